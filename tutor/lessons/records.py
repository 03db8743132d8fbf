"""What a lesson is, and what reading a lesson file gives."""

from dataclasses import dataclass, field, replace
from typing import Self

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
    recordings: tuple[tuple[Standard, bytes], ...] = field(default=(), repr=False)
    """A teacher's, for each standard's reading. Set only on the way between machines."""

    def prompt(self, standard: Standard = "mainland") -> Prompt:
        return read_prompt(self.text, self.correction or self.pinyin, standard)

    def checked(self) -> Self:
        """With its pinyin in one spelling, so that equal prompts compare equal. Raises PromptError."""
        prompt = read_prompt(self.text, self.pinyin)
        return replace(self, pinyin=self.pinyin and stored_pinyin(self.text, prompt))


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    entries: tuple[Entry, ...] = ()
    built_in: bool = False
    """It ships with the tutor, so deleting it only undoes the changes made to it."""
    chinese_name: str = ""
    """The title of a built-in lesson in the Chinese interface. `name` still identifies it."""


@dataclass(frozen=True, slots=True)
class Row:
    """A line of a lesson file that was meant as a prompt."""

    line: int
    lesson: str
    entry: Entry
    problem: str = ""
    """Why it cannot be imported, or empty."""
    sheet: str = ""
    """Set only if the prompts are on several sheets."""

    @property
    def place(self) -> str:
        return f"sheet “{self.sheet}”, line {self.line}" if self.sheet else f"line {self.line}"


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


def stored_pinyin(text: str, prompt: Prompt) -> str:
    """Numbered pinyin. With no `text` to carry them, it also keeps the words and the punctuation."""
    if text:
        return numbered_pinyin(prompt)
    pieces = (
        f"{syllable.pinyin} {syllable.after} "
        if syllable.ends_word or syllable.after
        else str(syllable.pinyin)
        for syllable in prompt.syllables
    )
    return " ".join(f"{prompt.before} {''.join(pieces)}".split())
