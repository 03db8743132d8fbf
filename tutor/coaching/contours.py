"""The pitch that a run of syllables should have, and the speaker's own voice given that pitch.

Pitch is in Chao's levels: 1 is the bottom of the speaker's range and 5 is the top.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.scores import Scores
from zhengyin.engine.tones import PAUSE_SECONDS
from zhengyin.tutor.coaching.retouching import Retouch, retouched
from zhengyin.tutor.coaching.voicing import sure_hops

Shape = tuple[float, ...]
"""Levels, evenly spaced over a syllable's voiced part."""

_BEFORE_PAUSE: dict[int, Shape] = {
    1: (4.7, 4.8, 4.8, 4.8, 4.8),
    2: (2.7, 2.6, 3.2, 4.2, 5.0),
    3: (2.7, 1.5, 0.8, 1.1, 2.4),
    4: (5.1, 4.9, 3.9, 2.5, 1.4),
}
_RUNNING: dict[int, Shape] = {
    1: _BEFORE_PAUSE[1],
    2: (2.8, 2.5, 2.9, 3.8, 4.6),
    3: (2.5, 1.8, 1.3, 1.0, 1.0),
    4: (5.1, 5.0, 4.3, 3.3, 2.4),
}
_NEUTRAL_AFTER: dict[int, Shape] = {1: (3.4, 2.0), 2: (3.9, 2.5), 3: (2.7, 3.6), 4: (2.0, 1.2), 5: (2.4, 1.8)}
_USUAL_STEP, _LEAST_STEP, _MOST_STEP = 0.2, 0.18, 0.3
_DRIFT_HOPS = 80
_LEAST_HOPS = {True: 30, False: 14}
"""What a full tone needs to be heard, before a pause and elsewhere."""
_NEUTRAL_HOPS = 13
_MOST_STRETCH = 1.8
_LEAST_CLEAR_HOPS = 8
_ONSET_HOPS = 6
_JOLT = 0.35
"""Levels in one hop: steeper than the fall of a brisk fourth tone."""


@dataclass(frozen=True, slots=True)
class Voice:
    """A speaker's range."""

    middle: float
    """Level 3, in hertz."""
    step: float = _USUAL_STEP
    """From one level to the next, in octaves."""

    def levels(self, hertz: Floats) -> Floats:
        return np.asarray(3 + np.log2(hertz / self.middle) / self.step, dtype=np.float32)

    def hertz(self, levels: Floats) -> Floats:
        return np.asarray(self.middle * np.exp2((levels - 3) * self.step), dtype=np.float32)


@dataclass(frozen=True, slots=True, eq=False)
class Contour:
    """The pitch of one syllable, from its first voiced hop to its last. Empty if it had no voice."""

    hops: Indices
    said: Floats
    """Levels, and NaN where the pitch is not sure."""
    target: Floats
    shape: Shape
    ends_phrase: bool

    def settled(self) -> Floats:
        """`said` without the jolt that a consonant gives the first few hops, which no ear takes for tone."""
        said = self.said.copy()
        sure = np.flatnonzero(~np.isnan(said))
        jolts = np.flatnonzero(np.abs(np.diff(said[sure])) > _JOLT)
        if len(early := jolts[jolts < min(_ONSET_HOPS, len(sure) // 3)]):
            said[: sure[early[-1] + 1]] = np.nan
        return said


def tone_shapes(tones: Sequence[int], pauses: Sequence[bool]) -> list[Shape]:
    """The shape of each spoken tone in its context. `pauses` tells which syllables end a phrase."""
    return [
        _NEUTRAL_AFTER[before] if tone == 5 else (_BEFORE_PAUSE if pause else _RUNNING)[tone]
        for before, tone, pause in zip((5, *tones), tones, pauses, strict=False)
    ]


def traced(shape: Shape, points: int) -> Floats:
    """A smooth curve through a shape, at so many points."""
    curve = np.polyfit(np.linspace(0, 1, len(shape)), shape, len(shape) - 1)
    return np.asarray(np.polyval(curve, np.linspace(0, 1, points)), dtype=np.float32)


def _resized(values: Floats, points: int) -> Floats:
    return np.interp(np.linspace(0, 1, points), np.linspace(0, 1, len(values)), values).astype(np.float32)


def contours_of(track: PitchTrack, scores: Scores) -> tuple[Voice, list[Contour]]:
    """The speaker's range, and each syllable's pitch beside the pitch of its expected tone."""
    syllables = scores.syllables
    pauses = [*(b.span.start - a.span.end >= PAUSE_SECONDS for a, b in pairwise(syllables)), True]
    sure = [
        sure_hops(track, each, first=first, last=last)
        for each, first, last in zip(syllables, [True, *pauses], pauses, strict=False)
    ]
    heard = tone_shapes([int(each.tone.heard or each.reading.tone) for each in syllables], pauses)
    # The tones that were heard tell where in the range the voice was, even in a single syllable.
    levels = np.concatenate([traced(shape, len(hops)) for shape, hops in zip(heard, sure, strict=True)])
    every_hop = np.concatenate(sure)
    voice = _fitted_voice(track.hertz[every_hop], levels) if len(levels) else Voice(track.middle)
    said = voice.levels(track.hertz)
    contours = []
    targets = tone_shapes([each.reading.tone for each in syllables], pauses)
    for own, shape, pause in zip(sure, targets, pauses, strict=True):
        hops = np.arange(own[0], own[-1] + 1) if len(own) else own
        target = traced(shape, len(hops))
        if len(hops):
            # Pitch sinks through a sentence, and the target sinks with it.
            near = np.exp(-0.5 * np.square((every_hop - hops.mean()) / _DRIFT_HOPS))
            target += np.average(np.clip(said[every_hop] - levels, -1.5, 1.5), weights=near)
        contours.append(Contour(hops, np.where(np.isin(hops, own), said[hops], np.nan), target, shape, pause))
    return voice, contours


def _fitted_voice(hertz: Floats, levels: Floats) -> Voice:
    """The range that matches their spreads. It leans to the usual one if the tones span little of it."""
    octaves, prior = np.log2(hertz), 30
    spread = (np.var(octaves) * len(levels) + prior * _USUAL_STEP**2) / (np.var(levels) * len(levels) + prior)
    step = float(np.clip(np.sqrt(spread), _LEAST_STEP, _MOST_STEP))
    return Voice(float(np.exp2(np.median(octaves - (levels - 3) * step))), step)


def with_right_tones(
    samples: ArrayLike, rate: float, scores: Scores, only: Collection[int] | None = None
) -> Floats:
    """The recording at RATE, with the expected tone on the syllables numbered in `only`, or on all.

    A syllable too short for its tone is lengthened, so the times in `scores` do not hold for the result.
    """
    speech = checked_samples(samples, rate)
    track = track_pitch(speech)
    voice, contours = contours_of(track, scores)
    retouches = []
    for index, (contour, scored) in enumerate(zip(contours, scores.syllables, strict=True)):
        if len(contour.hops) and (only is None or index in only):
            tone = scored.reading.tone
            hops = contour.hops if tone == 3 else _without_creak(contour)
            hertz = voice.hertz(_resized(contour.target, len(hops)))
            retouches.append(Retouch(hops, hertz, _stretch(len(hops), tone, contour.ends_phrase)))
    return retouched(speech, track, retouches) if retouches else speech


def _without_creak(contour: Contour) -> Indices:
    """Creak has no pitch to change, and is heard as a third tone whatever surrounds it."""
    near_creak = np.convolve(np.isnan(contour.said), np.ones(5))[2:-2] > 0
    clear = contour.hops[~near_creak]
    return clear if len(clear) >= _LEAST_CLEAR_HOPS else contour.hops


def _stretch(hops: int, tone: int, ends_phrase: bool) -> float:
    if tone == 5:
        return float(np.clip(_NEUTRAL_HOPS / hops, 1 / _MOST_STRETCH, 1))
    return float(np.clip(_LEAST_HOPS[ends_phrase] / hops, 1, _MOST_STRETCH))
