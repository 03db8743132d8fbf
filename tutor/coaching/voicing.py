"""The part of a syllable whose pitch can be believed."""

import numpy as np

from zhengyin.engine.arrays import Indices
from zhengyin.engine.pitch import PitchTrack
from zhengyin.engine.scores import SyllableScore
from zhengyin.engine.timing import HOP, RATE

_VOICED = 0.3
_LEAST_HOPS = 4
_OVERHANG = 4
_GLIDE, _LEAP, _REACH = 0.2, 0.55, 1.2
"""In octaves, the most that a voice moves: in a hop, over a gap in a syllable, and from its middle."""


def sure_hops(
    track: PitchTrack, syllable: SyllableScore, *, first: bool = False, last: bool = False
) -> Indices:
    """The voiced hops of a syllable, without blips, creak or runs tracked in the wrong octave.

    The voice of the `first` or `last` syllable of a phrase may reach a little outside its span.
    """
    octaves = np.log2(track.hertz)
    start, end = (round(time * RATE / HOP) for time in (syllable.span.start, syllable.span.end))
    if start < end:
        start, end = max(start - _OVERHANG * first, 0), end + _OVERHANG * last
    hops = np.arange(start, min(end, len(octaves)))
    hops = hops[track.trust[hops] > _VOICED]
    breaks = np.flatnonzero((np.diff(hops) > 1) | (np.abs(np.diff(octaves[hops])) > _GLIDE))
    runs = [run for run in np.split(hops, breaks + 1) if len(run) >= _LEAST_HOPS]
    voiceless = syllable.reading.initial not in ("", "m", "n", "l", "r")
    if voiceless and len(runs) > 1 and runs[0][0] == start and runs[0][-1] < (start + end) / 2:
        del runs[0]  # the last syllable's voice, dying away in this one's consonant
    sure, middle = hops[:0], np.log2(track.middle)
    for run in sorted(runs, key=lambda run: -float(np.exp2(track.decibels[run] / 12).sum())):
        joined = np.union1d(sure, run)
        in_reach = abs(np.median(octaves[run]) - middle) < _REACH
        if in_reach and np.abs(np.diff(octaves[joined])).max() < _LEAP:
            sure = joined
    return sure
