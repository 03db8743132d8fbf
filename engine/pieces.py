"""Cutting long speech into pieces like the sentences that the encoder was trained on.

A cut depends only on the few seconds around it, so a passage can be heard while it is still being read.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Floats, Indices

_LONGEST, _SHORTEST = 450, 100
"""In frames, like all lengths here."""
_REFERENCE = 300
"""Level and middle pitch are taken over at least this much, as they would be over a sentence."""
_CONTEXT = 25
"""Heard beyond a cut that is not in a plain silence."""
_LULL = 8
_UNSETTLED = 60


class Piece(NamedTuple):
    """Features run from `reference` to `last`, the encoder from `first`, and `start` to `end` is kept."""

    reference: int
    first: int
    start: int
    end: int
    last: int


def pieces_of(levels: Floats, places: Indices, start: int = 0) -> Iterator[Piece]:
    """`levels` is in dB for each audible frame, and `places` is where each lies in the recording."""

    def context(cut: int) -> int:
        return _CONTEXT if 0 < cut < len(places) and places[cut] - places[cut - 1] == 1 else 0

    while start < len(places):
        end = len(places)
        if end - start > _LONGEST:
            end = _best_cut(levels, places, start + _SHORTEST, min(start + _LONGEST, end - _SHORTEST))
        first = max(min(start - context(start), end - _SHORTEST), 0)
        yield Piece(max(min(first, end - _REFERENCE), 0), first, start, end, end + context(end))
        start = end


def settled_frames(levels: Floats, places: Indices) -> int:
    """How many need not be heard again if more is said. A sentence is always heard whole."""
    count = len(places)
    return _best_cut(levels, places, count - _UNSETTLED, count - _CONTEXT) if count > _LONGEST else 0


def _best_cut(levels: Floats, places: Indices, earliest: int, latest: int) -> int:
    """The longest silence, or with none the quietest moment."""
    silences = np.diff(places[earliest - 1 : latest]) - 1
    if silences.any():
        return earliest + int(silences.argmax())
    near = levels[earliest - _LULL // 2 : latest + _LULL // 2]
    return earliest + int(np.convolve(near, np.ones(_LULL), "valid").argmin())
