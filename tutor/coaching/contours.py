"""The pitch that a run of syllables should have, and the speaker's own voice given that pitch.

Pitch is in Chao's levels: 1 is the bottom of the speaker's range and 5 is the top.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from zhengyin.engine.arrays import Floats
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.scores import Scores, Span
from zhengyin.engine.timing import HOP, RATE
from zhengyin.engine.tones import PAUSE_SECONDS

Shape = tuple[float, ...]
"""Levels, evenly spaced over a syllable's voiced part."""

_BEFORE_PAUSE: dict[int, Shape] = {
    1: (4.7, 4.8, 4.8, 4.8, 4.8),
    2: (2.8, 2.7, 3.2, 4.1, 5.0),
    3: (2.4, 1.4, 1.0, 1.6, 3.0),
    4: (5.2, 5.0, 3.9, 2.5, 1.4),
}
_RUNNING: dict[int, Shape] = {
    1: _BEFORE_PAUSE[1],
    2: (2.8, 2.6, 3.0, 3.8, 4.5),
    3: (2.5, 1.8, 1.3, 1.0, 1.1),
    4: (5.1, 5.0, 4.3, 3.3, 2.6),
}
_NEUTRAL_AFTER: dict[int, Shape] = {1: (3.4, 2.0), 2: (3.9, 2.5), 3: (2.7, 3.6), 4: (2.0, 1.2), 5: (2.4, 1.8)}
_OCTAVES_PER_LEVEL = 0.2
_VOICED = 0.3
_JOIN_HOPS = 7


@dataclass(frozen=True, slots=True)
class Voice:
    """A speaker's range."""

    middle: float
    """Level 3, in hertz."""
    step: float = _OCTAVES_PER_LEVEL
    """From one level to the next, in octaves."""

    def levels(self, hertz: Floats) -> Floats:
        return np.asarray(3 + np.log2(hertz / self.middle) / self.step, dtype=np.float32)

    def hertz(self, levels: Floats) -> Floats:
        return np.asarray(self.middle * np.exp2((levels - 3) * self.step), dtype=np.float32)


def tone_shapes(tones: Sequence[int], pauses: Sequence[bool]) -> list[Shape]:
    """The shape of each spoken tone in its context. `pauses` tells which syllables end a phrase."""
    return [
        _NEUTRAL_AFTER[before] if tone == 5 else (_BEFORE_PAUSE if pause else _RUNNING)[tone]
        for before, tone, pause in zip((5, *tones), tones, pauses, strict=False)
    ]


def target_contour(track: PitchTrack, spans: Sequence[Span], tones: Sequence[int]) -> Floats:
    """The level of these spoken tones at each hop of `track`, and NaN outside the syllables' voiced parts."""
    pauses = [b.start - a.end >= PAUSE_SECONDS for a, b in zip(spans, spans[1:], strict=False)]
    levels = np.full(len(track.hertz), np.nan, dtype=np.float32)
    for span, shape in zip(spans, tone_shapes(tones, [*pauses, True]), strict=True):
        hops = _voiced_part(track, span)
        levels[hops] = np.interp(np.linspace(0, 1, len(hops)), np.linspace(0, 1, len(shape)), shape)
    return levels


def voice_of(track: PitchTrack, scores: Scores) -> Voice:
    """The range in which the tones that were heard fit the pitch best. One syllable is enough."""
    heard = [int(each.tone.heard or each.tone.expected) for each in scores.syllables]
    levels = target_contour(track, [each.span for each in scores.syllables], heard)
    sure = (track.trust > _VOICED) & ~np.isnan(levels)
    if not sure.any():
        return Voice(track.middle)
    return Voice(float(np.median(track.hertz[sure] / Voice(1).hertz(levels[sure]))))


def with_right_tones(
    samples: ArrayLike, rate: float, scores: Scores, only: Collection[int] | None = None
) -> Floats:
    """The recording at RATE, with the expected tone on the syllables numbered in `only`, or on all."""
    speech = checked_samples(samples, rate)
    track = track_pitch(speech)
    spans = [each.span for each in scores.syllables]
    target = voice_of(track, scores).hertz(
        target_contour(track, spans, [each.reading.tone for each in scores.syllables])
    )
    hertz = track.hertz.copy()
    for index in range(len(spans)) if only is None else only:
        hops = _voiced_part(track, spans[index])
        hertz[hops] = target[hops]
    window = np.hanning(_JOIN_HOPS + 2)[1:-1]
    padded = np.pad(np.log2(hertz), _JOIN_HOPS // 2, mode="edge")
    smooth = np.exp2(np.convolve(padded, window / window.sum(), "valid")).astype(np.float32)
    return resynthesise(speech, track, smooth)


def _voiced_part(track: PitchTrack, span: Span) -> np.ndarray:
    hops = np.arange(round(span.start * RATE / HOP), min(round(span.end * RATE / HOP), len(track.hertz)))
    voiced = hops[track.trust[hops] > _VOICED]
    return np.arange(voiced[0], voiced[-1] + 1) if len(voiced) else hops
