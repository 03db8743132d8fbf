"""Which prompt is being practised: the lesson's, or a detour from it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Prompt, Reading
from zhengyin.engine.prompt.pinyin import is_pinyin, parse_reading
from zhengyin.tutor.lessons.records import Entry, stored_pinyin
from zhengyin.tutor.window.practice.picker import PromptPicker
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.shelf import Shelf
from zhengyin.tutor.window.take import Take


@dataclass(frozen=True, slots=True)
class Onward:
    text: str
    go: Callable[[], object]


@dataclass(frozen=True, slots=True)
class Detour:
    """A drill, a word on its own, or a past attempt. Its reading cannot be changed."""

    prompt: Prompt
    caption: str
    onward: Onward
    meaning: str = ""
    lesson: str = ""
    """What attempts at it are stored under."""
    take: Take | None = None
    """To show at once."""
    cut_from: tuple[Prompt, range] | None = None
    """The sentence whose model voice it borrows."""
    leave: Callable[[], object] | None = None
    """For one that was begun on another page, and so has nothing to do with the lesson on this one."""


class Selection(QObject):
    changed = Signal(bool)
    """True if the words are the same and only their reading changed."""
    failed = Signal(Exception)

    def __init__(self, picker: PromptPicker, preferences: Preferences, shelf: Shelf) -> None:
        super().__init__(picker)
        self._picker = picker
        self._preferences = preferences
        self._shelf = shelf
        self.is_typed = False
        self.entry: Entry | None = None
        self.prompt: Prompt | None = None
        self.detour: Detour | None = None
        picker.picked.connect(self.return_to_lesson)
        picker.refreshed.connect(self._reread)
        preferences.standard_changed.connect(self._reread)

    @property
    def lesson(self) -> str:
        """What an attempt is stored under."""
        if self.detour:
            return self.detour.lesson
        return "" if self.is_typed else self._picker.lesson.name

    def return_to_lesson(self) -> None:
        self._select(self._picker.entry, is_typed=False)

    def visit(self, detour: Detour) -> None:
        self.detour, self.prompt = detour, detour.prompt
        self.changed.emit(False)

    def resume(self, detour: Detour | None) -> None:
        """Go back to what was being practised when `detour` was the current one."""
        if detour:
            self.visit(detour)
        else:
            self._select(self.entry if self.is_typed else self._picker.entry, self.is_typed)

    def type_prompt(self, text: str) -> None:
        """Characters or pinyin. The old prompt stays if this one cannot be read."""
        self._try_typed(Entry("", text) if is_pinyin(text) else Entry(text), same_words=False)

    def type_reading(self, syllable: int, pinyin: str) -> None:
        try:
            reading = parse_reading(pinyin.strip())
        except PromptError as error:
            self.failed.emit(error)
        else:
            self.change_reading(syllable, reading)

    def change_reading(self, syllable: int, reading: Reading) -> None:
        """In a lesson, the change is saved, and comes back through the shelf."""
        if self.is_typed and self.entry and self.prompt:
            syllables = list(self.prompt.syllables)
            syllables[syllable] = replace(syllables[syllable], pinyin=reading)
            pinyin = stored_pinyin(self.entry.text, replace(self.prompt, syllables=tuple(syllables)))
            self._try_typed(replace(self.entry, correction=pinyin), same_words=True)
        else:
            name, index = self._picker.lesson.name, self._picker.index
            standard = self._preferences.settings.standard
            self._shelf.run(
                lambda library: library.correct_syllable(name, index, syllable, reading, standard),
                failed=self.failed.emit,
            )

    def undo_readings(self) -> None:
        if self.is_typed and self.entry:
            self._try_typed(replace(self.entry, correction=""), same_words=True)
        else:
            name, index = self._picker.lesson.name, self._picker.index
            self._shelf.run(lambda library: library.correct_entry(name, index, ""), failed=self.failed.emit)

    def _try_typed(self, entry: Entry, same_words: bool) -> None:
        try:
            prompt = entry.prompt(self._preferences.settings.standard)
        except PromptError as error:
            self.failed.emit(error)
        else:
            self.entry, self.prompt, self.is_typed, self.detour = entry, prompt, True, None
            self.changed.emit(same_words)

    def _reread(self) -> None:
        if self.detour:
            return
        entry = self.entry if self.is_typed else self._picker.entry
        same_words = bool(
            entry and self.entry and replace(entry, correction=self.entry.correction) == self.entry
        )
        self._select(entry, self.is_typed, same_words)

    def _select(self, entry: Entry | None, is_typed: bool, same_words: bool = False) -> None:
        self.entry, self.prompt, self.is_typed, self.detour = entry, None, is_typed, None
        try:
            self.prompt = entry.prompt(self._preferences.settings.standard) if entry else None
        except PromptError as error:
            self.changed.emit(False)
            self.failed.emit(error)
        else:
            self.changed.emit(same_words)
