"""Whether what has been heard so far is the whole prompt."""

from zhengyin.engine.likeness import sound_likenesses
from zhengyin.engine.scores import Scores, SyllableScore

_ENDING_SYLLABLES = 3
_MOST_LEFT_OUT = 1 / 6
_LEAST_SECONDS = 0.11
"""The aligner can squeeze an unsaid syllable into the tail of the one before."""
_HESITANT_INITIALS, _HESITANT_FINALS = ("", "h", "m", "n"), ("a", "e", "ei", "en", "eng", "er")
"""Of "er", "um", a sigh or a cough."""


def is_complete(scores: Scores) -> bool:
    """In doubt it is not: waiting costs two seconds, but stopping early marks the rest as left out."""
    left_out = [syllable.final.heard is None for syllable in scores.syllables]
    if any(left_out[-_ENDING_SYLLABLES:]) or sum(left_out) > _MOST_LEFT_OUT * len(left_out):
        return False
    *before, last = scores.syllables[-2:]
    if last.span.end - last.span.start < _LEAST_SECONDS:
        return last.initial is not None and _is_right(last) and _is_another_syllable(last, before)
    return _is_like(last) or (all(map(_is_like, before)) and _is_another_syllable(last, before))


def _is_right(syllable: SyllableScore) -> bool:
    return all(part.heard == part.expected for part in syllable.parts[:-1])


def _is_like(syllable: SyllableScore) -> bool:
    return any(sound_likenesses(syllable))


def _is_another_syllable(last: SyllableScore, before: list[SyllableScore]) -> bool:
    """A try at the syllable, however wrong: not a hesitation, nor the one before, drawn out or said again."""
    initial = last.initial.heard if last.initial else ""
    if initial in _HESITANT_INITIALS and last.final.heard in _HESITANT_FINALS:
        return False
    return all(last.final.heard != each.final.heard for each in before)
