"""Changing the sample rate a block at a time, so that a long recording is never copied whole."""

import math
from collections.abc import Iterator

import numpy as np
import soxr

from zhengyin.engine.arrays import Floats, off_heap
from zhengyin.engine.timing import RATE

_BLOCK = 2**16
_LOUDEST = 1e5


def resampled(samples: Floats, rate: float, offset: float = 0, *, to: int = RATE, tail: int = 0) -> Floats:
    """Less `offset`, with silence in place of whatever is not a number, and for `tail` samples more."""
    result, length = off_heap(math.ceil(len(samples) * to / rate) + 1 + tail), 0
    stream = soxr.ResampleStream(rate, to, 1)
    for start, block in _finite_blocks(samples):
        block -= offset
        is_last = start + _BLOCK >= len(samples)
        done = block if rate == to else stream.resample_chunk(block, last=is_last)
        result[length : length + len(done)] = done
        length += len(done)
    return result[: length + tail]


def offset_of(samples: Floats) -> float:
    return sum(float(block.sum()) for _, block in _finite_blocks(samples)) / max(len(samples), 1)


def _finite_blocks(samples: Floats) -> Iterator[tuple[int, Floats]]:
    for start in range(0, len(samples), _BLOCK):
        block = samples[start : start + _BLOCK].astype(np.float32)
        block[~np.isfinite(block)] = 0
        yield start, block.clip(-_LOUDEST, _LOUDEST, out=block)
