"""Verdicts: a pure function of a score and the strictness."""

from typing import Literal

import numpy as np

from zhengyin.engine.scores import PartScore
from zhengyin.engine.templates import shipped_templates

Verdict = Literal["good", "doubtful", "wrong", "missing"]
DEFAULT_STRICTNESS = 50
LEVELS = {"Lenient": 25, "Standard": DEFAULT_STRICTNESS, "Strict": 75, "Exacting": 100}
_DOUBTFUL_ODDS = 2.0
"""A score is doubtful until its odds are this many times the threshold's."""


def verdict(part: PartScore, strictness: float) -> Verdict:
    if part.heard is None:
        return "missing"
    limit = threshold(strictness, tone=part.kind == "tone")
    if part.score < limit:
        return "wrong"
    return "doubtful" if part.score * (1 - limit) < _DOUBTFUL_ODDS * limit * (1 - part.score) else "good"


def threshold(strictness: float, *, tone: bool) -> float:
    """Rises with strictness from 0 to 100, in even steps of log odds either side of the default."""
    templates = shipped_templates()
    default = templates.tone_threshold if tone else templates.sound_threshold
    centre = np.log(default / (1 - default))
    log_odds = np.interp(strictness, [0, DEFAULT_STRICTNESS, 100], [centre - 3.5, centre, centre + 3.5])
    return float(1 / (1 + np.exp(-log_odds)))
