"""Whether speech is fit to be imitated. A model that says the wrong tone is worse than none."""

from zhengyin.engine.scores import Scores
from zhengyin.engine.templates import Templates
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict


def faults(scores: Scores, templates: Templates) -> list[str]:
    """Each sound that is wrong or missing, each tone that is not good, and any extra speech."""
    found = [
        f"{syllable.reading}: {part.kind} {said}, heard {part.heard or 'none'}"
        for syllable in scores.syllables
        for part in syllable.parts
        if (said := verdict(part, DEFAULT_STRICTNESS, templates)) != "good"
        and (said != "doubtful" or part.kind == "tone")
    ]
    return found + ["extra speech"] * bool(scores.extra)
