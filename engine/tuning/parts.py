"""A judged recording, as the parts that tuning learns from."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.arrays import Floats
from zhengyin.engine.gop import Segment
from zhengyin.engine.phones import TONES, ZERO_INITIALS, confusable
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.refusals import require_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import DEFAULT_METHOD, PartKind
from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.templates import Templates
from zhengyin.engine.tuning.margins import ScoreMargins
from zhengyin.engine.tuning.records import Tuning

Pair = tuple[int, int]
"""The class expected, and its strongest rival."""
_MOST_COUNTERFEITS = 6
_BATCH = 1000


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    segment: Segment
    hidden: NDArray[np.float16]
    """The frames of the segment's stretch."""
    strictness: float
    margin: float
    """Under the shipped model, as is `rival`."""
    rival: int
    verdict: bool | None = None
    """Whether the teacher called it wrong, if they judged it."""

    @property
    def pair(self) -> Pair:
        return self.segment.right[0], self.rival

    @property
    def marked(self) -> bool:
        """Whether the shipped model calls it wrong."""
        return self.margin > 0

    @property
    def wrong(self) -> bool:
        """By the teacher, or else by the shipped model."""
        return self.marked if self.verdict is None else self.verdict


@dataclass(frozen=True, slots=True)
class JudgedRecording:
    sound: bytes
    """The same for copies of one recording, which must not be tested on each other."""
    judged: list[Part]
    anchors: list[Part]
    """Parts that keep the shipped model's verdict: those not judged, and counterfeit errors."""


def judged_recording(
    scorer: Scorer,
    hearing: Hearing,
    prompt: Prompt,
    verdicts: Mapping[tuple[int, PartKind], bool],
    strictness: Mapping[PartKind, float],
) -> JudgedRecording:
    """`verdicts` says which parts are wrong, by syllable. A syllable that was not found teaches nothing."""
    hidden, sound = hearing.hidden.astype(np.float16), hashlib.sha1(hearing.hidden[::16].tobytes()).digest()

    def measured(segments: Sequence[Segment]) -> list[Part]:
        levels = [strictness[each.kind] for each in segments]
        margins_of = ScoreMargins(hearing.hidden, segments, scorer.templates, levels)
        margins, _ = margins_of(scorer.softmax)
        frames = (hidden[each.stretch.start : each.stretch.end] for each in segments)
        return list(map(Part, segments, frames, levels, margins.tolist(), margins_of.rivals.tolist()))

    judge = scorer.align(hearing, prompt)
    require_prompt(judge.scores(DEFAULT_METHOD, scorer.templates))
    shown = [each for each in judge.segments if CLASSES[each.right[0]] not in ZERO_INITIALS]
    # Of an erhua final's two segments, the worse gives the score.
    by_margin = sorted(measured(shown), key=lambda part: part.margin)
    by_place = {(part.segment.syllable, part.segment.kind): part for part in by_margin}
    parts = [replace(part, verdict=verdicts.get(place)) for place, part in by_place.items()]
    right = [part.segment for part in parts if not (part.wrong or part.marked)]
    counterfeits = measured(_counterfeits(right, np.random.default_rng(list(sound))))
    return JudgedRecording(
        sound,
        [part for part in parts if part.verdict is not None],
        [part for part in parts if part.verdict is None] + [part for part in counterfeits if part.wrong],
    )


def score_margins(parts: Sequence[Part], templates: Templates) -> ScoreMargins:
    ends = np.cumsum([len(part.hidden) for part in parts]).tolist()
    segments = [
        replace(part.segment, stretch=part.segment.stretch._replace(start=end - len(part.hidden), end=end))
        for part, end in zip(parts, ends, strict=True)
    ]
    hidden = np.concatenate([part.hidden for part in parts], dtype=np.float32)
    return ScoreMargins(hidden, segments, templates, [part.strictness for part in parts])


def tuned_margins(parts: Sequence[Part], templates: Templates, tuning: Tuning) -> Floats:
    batches = (
        score_margins(parts[start : start + _BATCH], templates) for start in range(0, len(parts), _BATCH)
    )
    return np.concatenate(
        [np.zeros(0, np.float32), *(each(tuning.layer, tuning.shifts)[0] for each in batches)]
    )


def _counterfeits(right: list[Segment], random: np.random.Generator) -> list[Segment]:
    """Some right segments, as if the prompt had asked for a near miss of each."""
    made = []
    for index in random.permutation(len(right))[:_MOST_COUNTERFEITS]:
        segment: Segment = right[index]
        names = map(str, TONES[:4]) if segment.kind == "tone" else confusable(CLASSES[segment.right[0]])
        if others := [column for column in map(CLASSES.index, names) if column not in segment.right]:
            made.append(replace(segment, right=(int(random.choice(others)),)))
    return made
