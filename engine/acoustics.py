"""The acoustic model: samples in, posteriors out."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.features import audible_frames, features_of, frame_levels, frames_of, speech_level
from zhengyin.engine.pieces import pieces_of, settled_frames
from zhengyin.engine.softmax import PHONE_COLUMNS, TONE_COLUMNS, SoftmaxLayer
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
    """Samples at RATE. `earlier` is the hearing of their beginning, whose settled frames are kept."""
    places, heard = audible_frames(samples), []
    settled = earlier.settled if earlier else 0
    if earlier and settled:
        heard.append(_first_frames(earlier, settled))
        places = np.concatenate([heard[0].places, places[places > heard[0].places[-1]]])
    speech = frames_of(samples)[places]
    least_level = speech_level(frame_levels(speech.ravel())) - _MOST_LIFT_DB
    for piece in pieces_of(speech, places, settled):
        features = features_of(speech[piece.reference : piece.last].ravel(), least_level)
        hops = slice(HOPS_PER_FRAME * (piece.first - piece.reference), None)
        (hidden,) = encoder(features.mel[hops], features.prosody[hops])
        start, end = piece.start - piece.first, piece.end - piece.first
        posteriors = softmax.posteriors(hidden[start:end])
        phones, tones = posteriors[:, PHONE_COLUMNS], posteriors[:, TONE_COLUMNS]
        prosody = features.prosody[hops][HOPS_PER_FRAME * start : HOPS_PER_FRAME * end]
        heard.append(Hearing(phones, tones, prosody, places[piece.start : piece.end], hidden[start:end]))
    return Hearing(
        np.concatenate([each.phones for each in heard]),
        np.concatenate([each.tones for each in heard]),
        np.concatenate([each.prosody for each in heard]),
        places,
        np.concatenate([each.hidden for each in heard]),
        max(settled, settled_frames(speech, places)),
    )


def _first_frames(hearing: Hearing, count: int) -> Hearing:
    prosody = hearing.prosody[: HOPS_PER_FRAME * count]
    return Hearing(
        hearing.phones[:count], hearing.tones[:count], prosody, hearing.places[:count], hearing.hidden[:count]
    )
