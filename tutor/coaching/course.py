"""The lessons in sections, and a learner's best mark at each prompt."""

from collections.abc import Iterable
from typing import Literal, get_args

from zhengyin.tutor.coaching.feedback import judged_parts
from zhengyin.tutor.coaching.marks import mark_of
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.attempt import Attempt, Strictness

Section = Literal["own", "Foundations", "Level 1", "Minimal pairs", "Level 2", "Level 3", "For"]
SECTIONS: tuple[Section, ...] = get_args(Section)


def section_of(lesson: Lesson) -> Section:
    """The name of a built-in lesson begins with its section's, unless it is a foundation."""
    if not lesson.built_in:
        return "own"
    return next((section for section in SECTIONS if lesson.name.startswith(section)), "Foundations")


def attempt_mark(attempt: Attempt, strictness: Strictness) -> int:
    return mark_of((part.kind, verdict) for _, part, verdict in judged_parts(attempt, strictness)).overall


class LessonWork:
    """Attempts by the lesson and prompt that they were made at."""

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self._attempts: dict[tuple[str, str], list[Attempt]] = {}
        for attempt in attempts:
            self._attempts.setdefault((attempt.lesson, attempt.text or attempt.pinyin), []).append(attempt)

    def best_mark(self, lesson: Lesson, entry: Entry, strictness: Strictness) -> int | None:
        return max((attempt_mark(each, strictness) for each in self._at(lesson, entry)), default=None)

    def tried(self, lesson: Lesson) -> list[bool]:
        """For each of its prompts."""
        return [bool(self._at(lesson, entry)) for entry in lesson.entries]

    def _at(self, lesson: Lesson, entry: Entry) -> list[Attempt]:
        return self._attempts.get((lesson.name, entry.text or entry.correction or entry.pinyin), [])
