"""Choosing what to say next: the placement check, and practice of weak sounds with spaced review."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum
from random import Random
from typing import Literal

from zhengyin.tutor.coaching.repertoire import Exercise, Repertoire
from zhengyin.tutor.coaching.weaknesses import Standing, standings_of
from zhengyin.tutor.records.attempt import Attempt, Strictness
from zhengyin.tutor.records.work import Sound

PLACEMENT_LENGTH = 14
_LONGEST_CHECK = 4
_OFTEN_HARD = frozenset(
    [Sound("initial", name) for name in ("zh", "ch", "sh", "r", "j", "q", "x", "z", "c", "p", "t", "k", "l")]
    + [Sound("final", name) for name in ("v", "ve", "van", "vn", "e", "an", "en", "in", "ang", "eng", "ing")]
)
_RECENT_ATTEMPTS = 30
_SHORT_PROMPT, _SHORT_PROMPT_NEED = 2, 0.4
_REVIEW_WEIGHT, _CHECK_WEIGHT = 0.2, 0.04
"""Against the square of a weak sound's need."""


@dataclass(frozen=True, slots=True)
class Drill:
    exercise: Exercise
    reason: Literal["weak", "review", "check"]
    """A check looks for weaknesses among the sounds tried least, and aims at no one sound."""
    sound: Sound | None = None
    confused_with: str | None = None


def placement_check(repertoire: Repertoire) -> list[Exercise]:
    """A few short prompts that between them try as many sounds as they can, the hard ones above all."""
    tries: Counter[Sound] = Counter()
    chosen: list[Exercise] = []
    left = _checks(repertoire)
    while left and len(chosen) < PLACEMENT_LENGTH:
        chosen.append(max(left, key=_news(repertoire, tries)))
        left.remove(chosen[-1])
        tries.update(chosen[-1].sounds)
    return sorted(chosen, key=lambda exercise: len(exercise.prompt.syllables))


def next_drill(
    repertoire: Repertoire, attempts: Sequence[Attempt], strictness: Strictness, now: float, random: Random
) -> Drill | None:
    """The next prompt for the learner who made `attempts`, oldest first. None if there are no prompts."""
    if not repertoire.exercises:
        return None
    standings = standings_of(attempts, strictness)
    weights = {
        sound: _weight(each, now) for sound, each in standings.items() if sound in repertoire.containing
    }
    untried = 1 - len(weights) / len(repertoire.containing)
    sounds: list[Sound | None] = [None, *weights]
    sound = random.choices(sounds, [_CHECK_WEIGHT + untried**4, *weights.values()])[0]
    recent = Counter((attempt.text, attempt.pinyin) for attempt in attempts[-_RECENT_ATTEMPTS:])
    news = _news(repertoire, Counter({each: standing.mastery.tries for each, standing in standings.items()}))
    if sound is None:
        return Drill(max(_checks(repertoire), key=lambda each: (-recent[each.key], news(each))), "check")
    standing = standings[sound]
    # A shaky sound is practised in short words, where the confusion makes another word. Then in longer ones.
    shaky = standing.mastery.need >= _SHORT_PROMPT_NEED
    paired = {one for one, _ in repertoire.pairs.get((sound, standing.confused_with or ""), ())}
    exercise = min(
        repertoire.containing[sound],
        key=lambda each: (
            recent[each.key],
            (len(each.prompt.syllables) <= _SHORT_PROMPT) != shaky,
            shaky and each not in paired,
            -news(each) / len(each.prompt.syllables),
        ),
    )
    reason: Literal["weak", "review"] = "weak" if standing.mastery.level == "weak" else "review"
    return Drill(exercise, reason, sound, standing.confused_with)


def _weight(standing: Standing, now: float) -> float:
    if standing.mastery.level == "weak":
        return standing.mastery.need**2
    return _REVIEW_WEIGHT * standing.is_due(now)


def _checks(repertoire: Repertoire) -> list[Exercise]:
    exercises = repertoire.exercises
    short = [each for each in exercises if len(each.prompt.syllables) <= _LONGEST_CHECK]
    return [each for each in short if each.lesson.built_in] or short or list(exercises)


def _news(repertoire: Repertoire, tries: Counter[Sound]) -> Callable[[Exercise], float]:
    """How much an attempt at an exercise would tell, after so many tries at each sound."""
    worth = {
        sound: (1 + 2 * (sound in _OFTEN_HARD)) / (1 + tries[sound]) ** 2 for sound in repertoire.containing
    }
    return lambda exercise: fsum(map(worth.__getitem__, exercise.sounds))
