"""Bringing samples to the engine's rate a block at a time, so that a long recording is never copied whole."""

import math
from collections.abc import Iterator

import numpy as np
import soxr

from zhengyin.engine.arrays import Floats, off_heap
from zhengyin.engine.timing import RATE

_BLOCK = 2**19
_LOUDEST = 1e5


def resampled(samples: Floats, rate: float, offset: float = 0) -> Floats:
    """At RATE, less `offset`, with silence in place of whatever is not a number."""
    result, length = off_heap(math.ceil(len(samples) * RATE / rate) + 1), 0
    stream = soxr.ResampleStream(rate, RATE, 1)
    for start, block in _finite_blocks(samples):
        block -= offset
        is_last = start + _BLOCK >= len(samples)
        done = block if rate == RATE else stream.resample_chunk(block, last=is_last)
        result[length : length + len(done)] = done
        length += len(done)
    return result[:length]


def offset_of(samples: Floats) -> float:
    return sum(float(block.sum()) for _, block in _finite_blocks(samples)) / len(samples)


def _finite_blocks(samples: Floats) -> Iterator[tuple[int, Floats]]:
    for start in range(0, len(samples), _BLOCK):
        block = samples[start : start + _BLOCK].astype(np.float32)
        block[~np.isfinite(block)] = 0
        yield start, block.clip(-_LOUDEST, _LOUDEST, out=block)
