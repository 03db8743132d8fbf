"""Native templates and default thresholds, from speakers unseen in training."""

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from zhengyin.engine.phones import PHONES, TONES, units_of
from zhengyin.engine.templates import TEMPLATES_FILE, Templates
from zhengyin.training.trials.figures import GROUPS, Examiner, Outcome

log = logging.getLogger(__name__)
_NAMES = (*PHONES, *map(str, TONES))
NO_TEMPLATES = Templates(dict.fromkeys(_NAMES, 1.0), dict.fromkeys(_NAMES, 1.0), 0.1, 0.1)
_FALSE_ALARMS = {"sounds": 0.011, "tones": 0.014}
"""The share of dev natives' parts that default strictness marks."""
_PRIOR_EXAMPLES = 10
"""A rare phone's template leans this many examples' worth toward the mean of all phones."""


def calibrate(examiner: Examiner, natives: Path) -> Templates:
    """Also hands the result to the examiner's scorer."""
    plain, by_class = (_means(list(examiner.outcomes(natives, method))) for method in ("gop", "gop1"))
    examiner.scorer.templates = replace(NO_TEMPLATES, gop=plain, gop1=by_class)
    outcomes = list(examiner.outcomes(natives, "gop3"))
    sound, tone = (
        round(float(np.quantile([p.score for each in outcomes for p in each.right(GROUPS[group])], share)), 4)
        for group, share in _FALSE_ALARMS.items()
    )
    log.info("Default thresholds from %d recordings: sounds %s, tones %s", len(outcomes), sound, tone)
    examiner.scorer.templates = Templates(plain, by_class, sound, tone)
    return examiner.scorer.templates


def save_templates(templates: Templates, folder: Path) -> None:
    (folder / TEMPLATES_FILE).write_text(json.dumps(asdict(templates), indent=1) + "\n", encoding="utf-8")


def _means(outcomes: Sequence[Outcome]) -> dict[str, float]:
    scores = defaultdict(list)
    for syllable in (each for outcome in outcomes if outcome.scores for each in outcome.scores.syllables):
        initial, final, *_ = (unit.phones[0] for unit in units_of(syllable.reading))
        for name, part in (
            (initial, syllable.initial),
            (final, syllable.final),
            (syllable.tone.expected, syllable.tone),
        ):
            if part and part.heard is not None:
                scores[name].append(part.score)
    prior = [float(np.mean([score for group in scores.values() for score in group]))] * _PRIOR_EXAMPLES
    return {name: round(float(np.mean(scores[name] + prior)), 4) for name in _NAMES}
