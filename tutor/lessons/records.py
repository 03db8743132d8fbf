"""What a lesson is, and what reading a lesson file gives."""

from dataclasses import dataclass

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.records import Prompt, Standard


@dataclass(frozen=True, slots=True)
class Entry:
    """One prompt of a lesson."""

    text: str
    """Characters, or empty for pinyin alone."""
    pinyin: str = ""
    """As the lesson's author gave it. Where it is empty, the dictionary decides."""
    meaning: str = ""
    correction: str = ""
    """Pinyin that a teacher chose afterwards. It wins over `pinyin` and outlives an import."""

    def prompt(self, standard: Standard = "mainland") -> Prompt:
        return read_prompt(self.text, self.correction or self.pinyin, standard)


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    entries: tuple[Entry, ...] = ()
    built_in: bool = False
    """It ships with the tutor, so deleting it only undoes the changes made to it."""


@dataclass(frozen=True, slots=True)
class Row:
    """A line of a lesson file that was meant as a prompt."""

    line: int
    lesson: str
    entry: Entry
    problem: str = ""
    """Why it cannot be imported, or empty."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What importing a file would bring."""

    rows: tuple[Row, ...]

    @property
    def problems(self) -> tuple[Row, ...]:
        return tuple(row for row in self.rows if row.problem)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        entries: dict[str, list[Entry]] = {}
        for row in self.rows:
            if not row.problem:
                entries.setdefault(row.lesson, []).append(row.entry)
        return tuple(Lesson(name, tuple(found)) for name, found in entries.items())


def numbered_pinyin(prompt: Prompt) -> str:
    """A prompt's dictionary pinyin, as `ni3 hao3`."""
    return " ".join(str(syllable.pinyin) for syllable in prompt.syllables)
