"""Fitting a tuning to a teacher's verdicts, held near the shipped model."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.softmax import CLASSES, TONE_COLUMNS, SoftmaxLayer
from zhengyin.engine.tuning.mfc import Schedule, ascend
from zhengyin.engine.tuning.parts import JudgedRecording, Pair, Part, score_margins
from zhengyin.engine.tuning.records import Tuning

# Chosen on dev speakers, with benchmarks/tuning.py.
_STEPS, _RATE = 20, 1e-3
_SLOPE = 2.0
"""Of the sigmoid, for each unit of log odds."""
_LAYER_PENALTY, _THRESHOLD_PENALTIES = 100.0, (0.05, 0.5, 0.001)
"""In verdicts, so that more of them move the model further. The thresholds are those of `_groups`."""
_ANCHOR_WEIGHT = 0.3
_CATCH_WEIGHT, _PASS_WEIGHT = 4.0, 1.5
"""For the shipped model's true verdicts. F1 alone would trade its catches for fewer false alarms."""
_LEAST_OVERRULED_SOUNDS, _LEAST_OVERRULED_TONES, _COST_OF_UPHOLDING = 2, 3, 4
_MOST_PARTS = 3000


def fit(scorer: Scorer, recordings: Sequence[JudgedRecording]) -> Tuning:
    habits = habits_of(recordings)
    judged = [part for each in recordings for part in each.judged]
    parts, weights = _drawn(judged + anchors_of(recordings, habits))
    wrong, margins_of = np.array([part.wrong for part in parts]), score_margins(parts, scorer.templates)

    def steeper(layer: SoftmaxLayer) -> tuple[Floats, Callable[[Floats], SoftmaxLayer]]:
        margins, backward = margins_of(layer)
        return _SLOPE * margins, lambda gradient: backward(_SLOPE * gradient)

    verdict = 1 / (2 * float(weights[wrong].sum()) + 1)  # about what one more agreement adds to F1
    penalties = tuple(each * verdict for each in _THRESHOLD_PENALTIES)
    schedule = Schedule(_STEPS, _RATE, _LAYER_PENALTY * verdict, penalties)
    groups, (expected, rivals) = _groups(habits), np.transpose([part.pair for part in parts])
    steps = ascend(steeper, wrong, groups[:, expected, rivals], scorer.softmax, schedule, weights)
    layer, shifts = deque(steps, maxlen=1).pop()
    shifts = np.pad(shifts, ((0, 0), (0, len(habits))))  # for a habit of which no part was drawn
    return Tuning(layer, np.sum([own[row] for own, row in zip(shifts, groups, strict=True)], axis=0) / _SLOPE)


def habits_only(scorer: Scorer, tuning: Tuning, recordings: Sequence[JudgedRecording]) -> Tuning:
    """The shipped model, with the tuning's thresholds for the teacher's habits and no others."""
    shifts = np.zeros_like(tuning.shifts)
    for pair in habits_of(recordings):
        shifts[pair] = tuning.shifts[pair]
    return Tuning(scorer.softmax, shifts)


def habits_of(recordings: Sequence[JudgedRecording]) -> set[Pair]:
    """The pairs on which the teacher has overruled the shipped model more than once, and seldom upheld it."""
    balance: Counter[Pair] = Counter()
    for part in (part for each in recordings for part in each.judged if part.wrong or part.marked):
        balance[part.pair] += -_COST_OF_UPHOLDING if part.wrong == part.marked else 1
    return {
        pair
        for pair, count in balance.items()
        if count >= (_LEAST_OVERRULED_SOUNDS if pair[0] < TONE_COLUMNS.start else _LEAST_OVERRULED_TONES)
    }


def anchors_of(recordings: Sequence[JudgedRecording], habits: set[Pair]) -> list[Part]:
    """Less the errors that the teacher may well accept."""
    return [part for each in recordings for part in each.anchors if not (part.wrong and part.pair in habits)]


def _groups(habits: set[Pair]) -> Indices:
    """(3, expected, rival): the threshold of all sounds or all tones, the phone's own, and each habit's."""
    expected, _ = np.indices((len(CLASSES), len(CLASSES)))
    kinds = (expected >= TONE_COLUMNS.start).astype(np.intp)
    by_habit = kinds.copy()
    for number, pair in enumerate(sorted(habits), 2):
        by_habit[pair] = number
    return np.stack([kinds, expected, by_habit])


def _drawn(parts: list[Part]) -> tuple[list[Part], Floats]:
    """A weighted sample. Most parts lie far on the agreed side, where a few stand for all."""
    weights = np.array([_ANCHOR_WEIGHT if part.verdict is None else 1 for part in parts], dtype=np.float32)
    weights[[part.wrong and part.marked for part in parts]] *= _CATCH_WEIGHT
    weights[[not (part.wrong or part.marked) for part in parts]] *= _PASS_WEIGHT
    if len(parts) <= _MOST_PARTS:
        return parts, weights
    agreement = np.array([part.margin if part.wrong else -part.margin for part in parts], dtype=np.float32)
    interest = weights / (1 + np.maximum(agreement, 0) ** 2)
    chances = np.minimum(interest * _MOST_PARTS / interest.sum(), 1)
    drawn = np.flatnonzero(np.random.default_rng(0).random(len(parts)) < chances)
    return [parts[index] for index in drawn], (weights / chances)[drawn]
