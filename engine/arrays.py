"""The arrays that pass between the engine's stages."""

import math
import mmap

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


def off_heap(*shape: int) -> Floats:
    """Zeros that take memory only where they are written, and give it back to the system when dropped.

    A passage's arrays are made again, a little longer, in every pause, which would leave holes in the heap.
    """
    count = math.prod(shape)
    pages = mmap.mmap(-1, 4 * count + 1, access=mmap.ACCESS_COPY)
    return np.frombuffer(pages, np.float32, count).reshape(shape)


def lengthened(rows: Floats, length: int) -> Floats:
    """The same rows, with room for `length`. If this function gave them, they are seldom copied."""
    width, room = rows.shape[1], rows.base
    if not (isinstance(room, np.ndarray) and room.size >= length * width):
        room = off_heap(2 * length, width)
        room[: len(rows)] = rows
    return room.reshape(-1, width)[:length]
