"""The listening drill: hear one of a minimal pair, and say which it was."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from zhengyin.engine.prompt.records import Prompt
from zhengyin.tutor.coaching.advice import is_known_confusion
from zhengyin.tutor.coaching.repertoire import Contrast, Exercise, Repertoire
from zhengyin.tutor.coaching.weaknesses import Standing, weak_sounds
from zhengyin.tutor.records.work import Sound

_OWN_WEIGHT, _SAME_SOUND_WEIGHT = 400, 10
"""Against 1 for a contrast that learners in general confuse."""
_AFTER_MISS, _AFTER_HIT = 30, 0.7


@dataclass(frozen=True, slots=True)
class Question:
    contrast: Contrast
    choices: tuple[Exercise, ...]
    played: Exercise


class ListeningDrill:
    """One sitting. It starts on the learner's own confusions, and comes back to pairs that they mishear."""

    def __init__(
        self,
        repertoire: Repertoire,
        standings: Mapping[Sound, Standing],
        has_audio: Callable[[Prompt], bool],
        random: Random,
    ) -> None:
        self.asked = self.right = 0
        self._pairs, self._has_audio, self._random = repertoire.pairs, has_audio, random
        self._weights: dict[Contrast, float] = {}
        weak = weak_sounds(standings)
        for sound, rival in self._pairs:
            if sound in weak and standings[sound].confused_with == rival:
                self._weights[sound, rival] = _OWN_WEIGHT * standings[sound].mastery.need
            elif is_known_confusion(sound.kind, sound.name, rival):
                self._weights[sound, rival] = _SAME_SOUND_WEIGHT if sound in weak else 1

    def question(self) -> Question | None:
        """None if no pair has a model voice for both of its prompts."""
        while self._weights:
            contrast = self._random.choices(list(self._weights), list(self._weights.values()))[0]
            pairs = self._pairs[contrast]
            for pair in self._random.sample(pairs, len(pairs)):
                if all(self._has_audio(each.prompt) for each in pair):
                    return Question(contrast, tuple(self._random.sample(pair, 2)), self._random.choice(pair))
            del self._weights[contrast]
        return None

    def answer(self, question: Question, choice: Exercise) -> bool:
        """Whether it was right."""
        right, weight = choice is question.played, self._weights[question.contrast]
        self.asked, self.right = self.asked + 1, self.right + right
        self._weights[question.contrast] = max(weight * _AFTER_HIT, 1) if right else weight + _AFTER_MISS
        return right
