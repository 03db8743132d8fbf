"""Whether a tuning is worth keeping, by cross-validation over recordings."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Literal

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.tuning.fitting import anchors_of, fit, habits_of, habits_only
from zhengyin.engine.tuning.parts import JudgedRecording, Part, tuned_margins
from zhengyin.engine.tuning.records import Tuning

Status = Literal["kept", "too few", "unclear", "no better", "inconsistent", "harmful"]
LEAST_VERDICTS, LEAST_RECORDINGS = 40, 20
_FOLDS = 5
_CLEARLY, _SURELY = 2.0, 2.5
"""Standard errors."""
_LEAST_AREA, _AMPLE_AREA, _LEAST_TO_RANK = 0.7, 0.9, 2
"""Under the ROC curve. An ample area will do where the errors are too few to be sure of."""
_MOST_HARM, _HARM_BY_CHANCE = 0.03, 2


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Status
    recordings: int
    verdicts: int
    more: int = 0
    """Verdicts still needed, each on another recording. An estimate if the gain is `unclear`."""
    before: float | None = None
    """The share of verdicts that the shipped model agrees with."""
    after: float | None = None
    """The same for a tuning that has not seen the recording."""
    tuning: Tuning | None = None


def tune(scorer: Scorer, recordings: Sequence[JudgedRecording]) -> Outcome:
    recordings = sorted((each for each in recordings if each.judged), key=lambda each: each.sound)
    numbers = {sound: number for number, sound in enumerate(dict.fromkeys(each.sound for each in recordings))}
    counted = Outcome("too few", len(numbers), sum(len(each.judged) for each in recordings))
    if (more := max(LEAST_VERDICTS - counted.verdicts, LEAST_RECORDINGS - counted.recordings)) > 0:
        return replace(counted, more=more)

    folds = [[each for each in recordings if numbers[each.sound] % _FOLDS == fold] for fold in range(_FOLDS)]
    trainings = [
        [each for each in recordings if numbers[each.sound] % _FOLDS != fold] for fold in range(_FOLDS)
    ]
    trainings.append(recordings)
    habits = habits_of(recordings)
    tested = [[part for each in fold for part in each.judged] + anchors_of(fold, habits) for fold in folds]
    owners = [numbers[each.sound] for fold in folds for each in fold for _ in each.judged]

    def outcome_of(tunings: list[Tuning]) -> Outcome:
        margins = [
            tuned_margins(parts, scorer.templates, t) for parts, t in zip(tested, tunings, strict=False)
        ]
        outcome = _assessed(counted, list(chain(*tested)), np.concatenate(margins), owners)
        return replace(outcome, tuning=tunings[-1]) if outcome.status == "kept" else outcome

    with ThreadPoolExecutor(2) as pool:
        tunings = list(pool.map(partial(fit, scorer), trainings))
    if (outcome := outcome_of(tunings)).status != "harmful":
        return outcome
    narrower = outcome_of(list(map(partial(habits_only, scorer), tunings, trainings)))
    return narrower if narrower.status == "kept" else outcome


def _assessed(counted: Outcome, parts: list[Part], margins: Floats, owners: list[int]) -> Outcome:
    """`owners` numbers the recording of each judged part."""
    is_judged = np.array([part.verdict is not None for part in parts])
    judged = [part for part in parts if part.verdict is not None]
    before = np.array([part.marked == part.wrong for part in judged])
    after = (margins[is_judged] > 0) == [part.wrong for part in judged]
    outcome = replace(counted, before=float(before.mean()), after=float(after.mean()))
    gains = np.bincount(owners, after.astype(float) - before)
    if not _follow_the_sound(parts, margins):
        return replace(outcome, status="inconsistent")
    if gains.sum() <= 0:
        return replace(outcome, status="no better")
    if _does_harm([part for part in parts if part.verdict is None], margins[~is_judged]):
        return replace(outcome, status="harmful")
    if (shortfall := _CLEARLY**2 * (gains**2).sum() / gains.sum() ** 2 - 1) > 0:
        return replace(outcome, status="unclear", more=math.ceil(counted.verdicts * shortfall))
    return replace(outcome, status="kept")


def _follow_the_sound(parts: list[Part], margins: Floats) -> bool:
    """Whether the teacher's errors score below right parts of the same kind, by the rank-sum test.

    Agreement is not enough: where verdicts are random, it rises just by accepting everything.
    """
    kinds = np.array([part.segment.kind for part in parts])
    wrong, right = np.array([(part.verdict is True, not part.wrong) for part in parts]).T
    if min(wrong.sum(), right.sum()) < _LEAST_TO_RANK:
        return True
    excess = pairs = variance = 0.0
    for kind in set(kinds):
        errors, others = margins[(kinds == kind) & wrong], np.sort(margins[(kinds == kind) & right])
        excess += np.searchsorted(others, errors).sum() - len(errors) * len(others) / 2
        pairs += len(errors) * len(others)
        variance += len(errors) * len(others) * (len(errors) + len(others) + 1) / 12
    least, ample = (_LEAST_AREA - 0.5) * pairs, (_AMPLE_AREA - 0.5) * pairs
    return bool(excess > np.clip(_SURELY * math.sqrt(variance), least, ample))


def _does_harm(anchors: list[Part], margins: Floats) -> bool:
    """Whether too many verdicts changed that the teacher never questioned, of any one sort."""
    sorts = np.array([2 * (part.segment.kind == "tone") + part.wrong for part in anchors], dtype=np.intp)
    changed = np.bincount(sorts, (margins > 0) != [part.wrong for part in anchors])
    return bool((changed > _MOST_HARM * np.bincount(sorts) + _HARM_BY_CHANCE).any())
