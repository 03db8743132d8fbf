"""Giving parts of a recording another pitch and length, and joining them smoothly to the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.arrays import Flags, Floats, Indices
from zhengyin.engine.pitch import PitchTrack
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.timing import HOP

_JOIN_HOPS = 6
_MOST_DECIBELS = 12
_RISE = np.linspace(0, 1, HOP, dtype=np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Retouch:
    hops: Indices
    """In order. Any that it skips between its first and its last are cut out."""
    hertz: Floats
    """For each of `hops`."""
    stretch: float


def retouched(speech: Floats, track: PitchTrack, retouches: Sequence[Retouch]) -> Floats:
    """Speech at RATE, with retouches that are in order and do not overlap."""
    kept, changed = np.ones(len(track.hertz), dtype=bool), np.zeros(len(track.hertz), dtype=bool)
    hertz, gain = track.hertz.copy(), np.zeros_like(track.decibels)
    for each in retouches:
        kept[each.hops[0] : each.hops[-1]] = False
        kept[each.hops] = changed[each.hops] = True
        hertz[each.hops] = each.hertz
        gain[each.hops] = _dips(track.decibels[each.hops])
    places = np.cumsum(kept) - 1
    stretches = [(places[each.hops], each.stretch) for each in retouches if abs(each.stretch - 1) > 0.1]
    speech, track = _spliced(speech, gain, kept), _part_of(track, kept)
    result = _rendered(speech, track, _joined(hertz[kept], track, changed[kept]), stretches)
    return result / max(1, float(np.abs(result).max()))


def _dips(decibels: Floats) -> Floats:
    """How far each hop lies below the peaks on both sides. Such a dip, too, suggests a third tone."""
    peaks = np.minimum(np.maximum.accumulate(decibels), np.maximum.accumulate(decibels[::-1])[::-1])
    return np.asarray(np.minimum(peaks - decibels, _MOST_DECIBELS))


def _spliced(speech: Floats, decibels: Floats, kept: Flags) -> Floats:
    """The kept hops, each louder by its `decibels`, cross-faded across each cut."""
    rows = np.pad(speech, (0, HOP))[: (len(kept) + 1) * HOP].reshape(-1, HOP)
    hops = np.flatnonzero(kept)
    runs_on = np.concatenate([hops[:1], hops[:-1] + 1])
    gain = 10 ** (np.append(decibels, 0) / 20)
    fading_in, fading_out = rows[hops] * gain[hops, None], rows[runs_on] * gain[runs_on - 1, None]
    return np.asarray(fading_in * _RISE + fading_out * (1 - _RISE), dtype=np.float32).ravel()


def _part_of(track: PitchTrack, hops: Flags | slice) -> PitchTrack:
    return PitchTrack(track.hertz[hops], track.periodicity[hops], track.decibels[hops])


def _joined(hertz: Floats, track: PitchTrack, changed: Flags) -> Floats:
    """The pitch with a glide wherever a changed part's voice runs on into its neighbour's."""

    def blurred(values: Floats | Flags) -> NDArray[np.floating]:
        return np.convolve(values, np.hanning(2 * _JOIN_HOPS + 1))[_JOIN_HOPS:-_JOIN_HOPS]

    weight = track.trust**2 + 1e-6
    smooth = np.exp2(blurred(np.log2(hertz) * weight) / blurred(weight))
    return np.where(blurred(changed) > 0, smooth, hertz).astype(np.float32)


def _rendered(
    speech: Floats, track: PitchTrack, hertz: Floats, stretches: Sequence[tuple[Indices, float]]
) -> Floats:
    """Each stretched run of hops and each run between them, resynthesised apart and cross-faded."""
    edges = [0, *(edge for hops, _ in stretches for edge in (hops[0], hops[-1] + 1)), len(hertz)]
    factors = [1, *(factor for _, stretch in stretches for factor in (stretch, 1))]
    result = speech[:0]
    for (start, end), factor in zip(pairwise(edges), factors, strict=True):
        if start < end:
            hops = slice(start, end + 1)
            piece = resynthesise(
                speech[start * HOP : (end + 1) * HOP], _part_of(track, hops), hertz[hops], factor
            )
            if len(result):
                piece[:HOP] = result[-HOP:] * (1 - _RISE) + piece[:HOP] * _RISE
            result = np.concatenate([result[:-HOP], piece])
    return result
