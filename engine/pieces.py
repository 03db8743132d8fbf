"""Cutting long speech into pieces like the sentences that the encoder was trained on.

A cut depends only on the few seconds around it, so a passage can be heard while it is still being read.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.features import frame_levels

_LONGEST, _SHORTEST, _SHORTEST_LAST = 450, 150, 75
"""In frames. A piece takes its level and its middle pitch from itself, which needs a few syllables."""
_CONTEXT = 25
"""Heard beyond a cut that is not in a plain silence."""
_LULL = 8


class Piece(NamedTuple):
    """The frames from `first` to `last` are heard, and those from `start` to `end` are kept."""

    first: int
    start: int
    end: int
    last: int


def pieces_of(speech: Floats, places: Indices, start: int = 0) -> Iterator[Piece]:
    """`speech` is (frames, FRAME) samples with the long silences dropped, and `places` where each was."""

    def context(cut: int) -> int:
        return _CONTEXT if 0 < cut < len(places) and places[cut] - places[cut - 1] == 1 else 0

    while start < len(places):
        end = len(places)
        if end - start > _LONGEST:
            end = _best_cut(speech, places, start + _SHORTEST, min(start + _LONGEST, end - _SHORTEST_LAST))
        yield Piece(start - context(start), start, end, end + context(end))
        start = end


def _best_cut(speech: Floats, places: Indices, earliest: int, latest: int) -> int:
    """The longest silence, or with none the quietest moment."""
    silences = np.diff(places[earliest - 1 : latest]) - 1
    if silences.any():
        return earliest + int(silences.argmax())
    levels = frame_levels(speech[earliest - _LULL // 2 : latest + _LULL // 2].ravel())
    return earliest + int(np.convolve(levels, np.ones(_LULL), "valid").argmin())
