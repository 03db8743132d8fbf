"""Whether what has been heard so far is the whole prompt."""

from zhengyin.engine.likeness import sound_likenesses
from zhengyin.engine.scores import Scores

_ENDING_SYLLABLES = 3
_MOST_LEFT_OUT = 1 / 6
_LEAST_SECONDS = 0.11
"""The aligner can squeeze an unsaid syllable into the tail of the one before."""


def is_complete(scores: Scores) -> bool:
    """In doubt it is not: waiting costs two seconds, but stopping early marks the rest as left out."""
    left_out = [syllable.final.heard is None for syllable in scores.syllables]
    if any(left_out[-_ENDING_SYLLABLES:]) or sum(left_out) > _MOST_LEFT_OUT * len(left_out):
        return False
    last = scores.syllables[-1]
    return any(sound_likenesses(last)) and last.span.end - last.span.start >= _LEAST_SECONDS
