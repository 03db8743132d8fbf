"""Verdicts: a pure function of a score and the strictness."""

import math
from typing import Literal

from zhengyin.engine.scores import PartScore
from zhengyin.engine.templates import Templates, shipped_templates

Verdict = Literal["good", "doubtful", "wrong", "missing"]
DEFAULT_STRICTNESS = 50
LEVELS = {"Lenient": 25, "Standard": DEFAULT_STRICTNESS, "Strict": 75, "Exacting": 100}
_DOUBTFUL_ODDS = 2.0
"""A score is doubtful until its odds are this many times the threshold's."""
_REACH = 3.0
"""How far either end of the slider is from the default, in log odds."""


def verdict(part: PartScore, strictness: float, templates: Templates | None = None) -> Verdict:
    """`templates` are those of the model that gave the score, if that was not the shipped one."""
    if part.heard is None:
        return "missing"
    templates = templates or shipped_templates()
    default = templates.tone_threshold if part.kind == "tone" else templates.sound_threshold
    odds = default / (1 - default) * math.exp(_REACH * (strictness / DEFAULT_STRICTNESS - 1))
    if part.score < odds * (1 - part.score):
        return "wrong"
    return "doubtful" if part.score < _DOUBTFUL_ODDS * odds * (1 - part.score) else "good"
