"""The acoustic model: samples in, posteriors out."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnxruntime

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.features import audible_frames, features_of, frames_of
from zhengyin.engine.softmax import PHONE_COLUMNS, TONE_COLUMNS, SoftmaxLayer
from zhengyin.engine.timing import HOPS_PER_FRAME

ENCODER_FILE = "encoder.onnx"
Network = Callable[..., list[Floats]]
_PIECE_FRAMES, _CONTEXT_FRAMES = 450, 25
"""About the longest speech that the encoder is trained on, and the overlap either side."""


@dataclass(frozen=True, slots=True)
class Hearing:
    """What was heard in a recording, whatever the prompt. Long silences have no frames here."""

    phones: Floats
    """(frames, phones) posteriors."""
    tones: Floats
    """(frames, tones) posteriors."""
    prosody: Floats
    """(hops, channels)"""
    places: Indices
    """Each frame's place among all the frames of the recording."""
    hidden: Floats
    """(frames, width): what the softmax layer was given."""


def load_network(path: Path, threads: int = 1) -> Network:
    onnxruntime.disable_telemetry_events()  # older builds for Windows ignore the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Spinning threads would take the second core from the window and the microphone.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # every recording has another length
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]
    return lambda *inputs: list(session.run(None, dict(zip(names, inputs, strict=True))))


def listen(encoder: Network, softmax: SoftmaxLayer, samples: Floats) -> Hearing:
    """Samples at RATE. Long recordings go through the encoder in overlapping pieces."""
    places = audible_frames(samples)
    features = features_of(frames_of(samples)[places].ravel())
    pieces = []
    cuts = np.linspace(0, len(places), math.ceil(len(places) / _PIECE_FRAMES) + 1).astype(int)
    for start, end in pairwise(cuts):
        first = max(start - _CONTEXT_FRAMES, 0)
        hops = slice(HOPS_PER_FRAME * first, HOPS_PER_FRAME * (end + _CONTEXT_FRAMES))
        (hidden,) = encoder(features.mel[hops], features.prosody[hops])
        pieces.append(hidden[start - first : end - first])
    hidden = np.concatenate(pieces)
    posteriors = softmax.posteriors(hidden)
    return Hearing(
        posteriors[:, PHONE_COLUMNS], posteriors[:, TONE_COLUMNS], features.prosody, places, hidden
    )
