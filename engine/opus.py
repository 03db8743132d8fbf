"""The format of the model voice: Ogg Opus, with no long silence at either end."""

from io import BytesIO

import numpy as np
import soundfile
import soxr

from zhengyin.engine.arrays import Floats
from zhengyin.engine.features import audible_frames
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.timing import FRAME_SECONDS

_OPUS_RATE = 24_000
_PEAK = 0.8
_COMPRESSION = 0.88
"""About 36 kbit/s, which keeps the hiss that tells s, sh and x apart."""


def encode_clip(samples: Floats, rate: int) -> bytes:
    """One channel as the content of a file. Raises RecordingError if it is silent or too long."""
    audible = audible_frames(checked_samples(samples, rate))
    start, end = (round(int(frame) * FRAME_SECONDS * rate) for frame in (audible[0], audible[-1] + 1))
    speech = soxr.resample(np.nan_to_num(samples[start:end], posinf=0, neginf=0), rate, _OPUS_RATE)
    speech *= _PEAK / np.abs(speech).max()
    file = BytesIO()
    soundfile.write(file, speech, _OPUS_RATE, "OPUS", format="OGG", compression_level=_COMPRESSION)
    return file.getvalue()


def decode_clip(content: bytes) -> tuple[Floats, int]:
    """The samples of what `encode_clip` gave, and their rate."""
    samples, rate = soundfile.read(BytesIO(content), dtype="float32")
    return samples, rate
