"""The pace of a sentence, and pauses where a native speaker would make none."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.scores import Scores

Pace = Literal["slow", "steady", "fast"]
_SENTENCE_SYLLABLES = 5
_SLOW, _FAST = 2.0, 7.0
_PAUSE_SECONDS = 0.35


@dataclass(frozen=True, slots=True)
class Fluency:
    rate: float
    """Syllables a second, not counting the pauses at punctuation."""
    pace: Pace
    pauses_after: tuple[int, ...]
    """The syllables after which the speaker paused inside a word."""


def fluency_of(prompt: Prompt, scores: Scores) -> Fluency | None:
    """None if too little was said to be a sentence."""
    said = [(index, each.span) for index, each in enumerate(scores.syllables) if each.final.heard is not None]
    seconds = sum(span.end - span.start for _, span in said)
    if len(said) < _SENTENCE_SYLLABLES or seconds <= 0:
        return None
    misplaced = []
    for (index, span), (next_index, next_span) in pairwise(said):
        syllable, gap = prompt.syllables[index], next_span.start - span.end
        if next_index == index + 1 and not syllable.after:
            seconds += gap
            if gap >= _PAUSE_SECONDS and not syllable.ends_word:
                misplaced.append(index)
    rate = len(said) / seconds
    return Fluency(rate, "slow" if rate < _SLOW else "fast" if rate > _FAST else "steady", tuple(misplaced))
