"""The acoustic model: samples in, posteriors out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from zhengyin.engine.arrays import Floats, Indices, lengthened, off_heap
from zhengyin.engine.features import (
    PROSODY_CHANNELS,
    audible_frames,
    features_of,
    frame_levels,
    frames_of,
    speech_level,
)
from zhengyin.engine.pieces import pieces_of, settled_frames
from zhengyin.engine.softmax import CLASSES, PHONE_COLUMNS, TONE_COLUMNS, SoftmaxLayer
from zhengyin.engine.timing import HOPS_PER_FRAME

ENCODER_FILE = "encoder.onnx"
Network = Callable[..., list[Floats]]
_MOST_LIFT_DB = 4
"""Of one piece against the whole. More would raise the chatter in a long pause to the reader's level."""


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
    settled: int = 0
    """How many of the frames would stay as they are if the recording went on."""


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


def listen(
    encoder: Network, softmax: SoftmaxLayer, samples: Floats, earlier: Hearing | None = None
) -> Hearing:
    """Samples at RATE. `earlier` is the hearing of their beginning, and is used up."""
    places, settled = audible_frames(samples), earlier.settled if earlier else 0
    if earlier and settled:
        places = np.concatenate([earlier.places[:settled], places[places > earlier.places[settled - 1]]])
    hidden = lengthened(earlier.hidden if earlier else off_heap(0, len(softmax.weights)), len(places))
    posteriors = off_heap(len(places), len(CLASSES))
    prosody = np.empty((HOPS_PER_FRAME * len(places), PROSODY_CHANNELS), np.float32)
    phones, tones = posteriors[:, PHONE_COLUMNS], posteriors[:, TONE_COLUMNS]
    if earlier:
        phones[:settled], tones[:settled] = earlier.phones[:settled], earlier.tones[:settled]
        prosody[_hops(0, settled)] = earlier.prosody[_hops(0, settled)]
    levels = frame_levels(samples)[places]
    least_level = speech_level(levels) - _MOST_LIFT_DB
    for reference, first, start, end, last in pieces_of(levels, places, settled):
        features = features_of(frames_of(samples)[places[reference:last]].ravel(), least_level)
        heard = _hops(first - reference, last - reference)
        (encoded,) = encoder(features.mel[heard], features.prosody[heard])
        hidden[start:end] = encoded[start - first : end - first]
        posteriors[start:end] = softmax.posteriors(hidden[start:end])
        prosody[_hops(start, end)] = features.prosody[_hops(start - reference, end - reference)]
    settled = max(settled, settled_frames(levels, places))
    return Hearing(phones, tones, prosody, places, hidden, settled)


def _hops(start: int, end: int) -> slice:
    return slice(HOPS_PER_FRAME * start, HOPS_PER_FRAME * end)
