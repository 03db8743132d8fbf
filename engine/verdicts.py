"""Verdicts: a pure function of a score and the strictness."""

from typing import Literal

from zhengyin.engine.scores import PartKind, PartScore
from zhengyin.engine.templates import Templates, shipped_templates

Verdict = Literal["good", "doubtful", "wrong", "missing"]
DEFAULT_STRICTNESS = 50
LEVELS = {"Lenient": 25, "Standard": DEFAULT_STRICTNESS, "Strict": 75, "Exacting": 100}
_DOUBTFUL_ODDS = 6.0
"""A score is doubtful until its odds are this many times the threshold's."""


def verdict(part: PartScore, strictness: float, templates: Templates | None = None) -> Verdict:
    """`templates` are those of the model that gave the score, if that was not the shipped one."""
    if part.heard is None:
        return "missing"
    odds = _threshold_odds(part.kind, strictness, templates or shipped_templates())
    if part.score < odds * (1 - part.score):
        return "wrong"
    return "doubtful" if part.score < _DOUBTFUL_ODDS * odds * (1 - part.score) else "good"


def threshold(kind: PartKind, strictness: float, templates: Templates) -> float:
    """The score below which a part is wrong."""
    odds = _threshold_odds(kind, strictness, templates)
    return odds / (1 + odds)


def _threshold_odds(kind: PartKind, strictness: float, templates: Templates) -> float:
    default = templates.tone_threshold if kind == "tone" else templates.sound_threshold
    # Even steps of log odds, up to even odds at 100: there, anything likelier to be another sound is wrong.
    return float((default / (1 - default)) ** ((100 - strictness) / (100 - DEFAULT_STRICTNESS)))
