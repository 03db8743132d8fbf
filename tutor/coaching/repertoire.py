"""The installed prompts, found by the sounds in them and by the minimal pairs that they make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.records import Prompt, Reading, Standard
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.prompts import PromptKey, prompt_key
from zhengyin.tutor.records.work import Sound

Contrast = tuple[Sound, str]
"""A sound, and another of its kind."""
_LONGEST_PAIR = 3
_SIBILANTS = ("j", "q", "x", "zh", "ch", "sh", "z", "c", "s")


@dataclass(frozen=True, slots=True, eq=False)
class Exercise:
    lesson: Lesson
    entry: Entry
    prompt: Prompt
    key: PromptKey
    sounds: frozenset[Sound]


class Repertoire:
    """Build it once, and again when the lessons change."""

    def __init__(self, lessons: Iterable[Lesson], standard: Standard = "mainland") -> None:
        found: dict[PromptKey, Exercise] = {}
        for lesson in lessons:
            for entry in lesson.entries:
                with suppress(PromptError):
                    prompt = entry.prompt(standard)
                    key = prompt_key(prompt)
                    sounds = frozenset(sound for each in prompt.syllables for sound in sounds_of(each.spoken))
                    found.setdefault(key, Exercise(lesson, entry, prompt, key, sounds))
        self.exercises = list(found.values())
        self.containing: dict[Sound, list[Exercise]] = {}
        for exercise in self.exercises:
            for sound in sorted(exercise.sounds):
                self.containing.setdefault(sound, []).append(exercise)
        self.pairs = _minimal_pairs(self.exercises)
        """Prompts that differ only in a contrast, the one with its first sound first."""


def sounds_of(reading: Reading) -> list[Sound]:
    """Named as the engine names the parts that it expects."""
    sounds = [Sound("final", reading.final + "r" * reading.erhua), Sound("tone", str(reading.tone))]
    return [Sound("initial", reading.initial), *sounds] if reading.initial else sounds


def _minimal_pairs(exercises: Iterable[Exercise]) -> dict[Contrast, list[tuple[Exercise, Exercise]]]:
    frames: defaultdict[object, dict[Sound, Exercise]] = defaultdict(dict)
    for exercise in exercises:
        if len(exercise.prompt.syllables) <= _LONGEST_PAIR:
            for frame, sound in _frames([syllable.spoken for syllable in exercise.prompt.syllables]):
                frames[frame].setdefault(sound, exercise)
    pairs: dict[Contrast, list[tuple[Exercise, Exercise]]] = {}
    for fillers in frames.values():
        for (sound, one), (rival, other) in permutations(fillers.items(), 2):
            syllables = zip(one.prompt.syllables, other.prompt.syllables, strict=True)
            if any(set(a.accepted).isdisjoint(b.accepted) for a, b in syllables):
                pairs.setdefault((sound, rival.name), []).append((one, other))
    return {contrast: list(dict.fromkeys(found)) for contrast, found in pairs.items()}


def _frames(readings: list[Reading]) -> Iterator[tuple[object, Sound]]:
    """Each sound, with all that is left when it is blanked out."""
    for place, reading in enumerate(readings):
        before, after, sounds = tuple(readings[:place]), tuple(readings[place + 1 :]), sounds_of(reading)
        for sound in sounds:
            rest = [other.name for other in sounds if other != sound]
            yield (before, sound.kind, *rest, after), sound
            if sound.name in _SIBILANTS:
                # j, q and x force an i or ü on the final, so the nearest thing to jiao is zhao.
                final = rest[0].removeprefix("i").replace("v", "u")
                yield (before, "sibilant", final, *rest[1:], after), sound
