"""Which prompt is being practised: the lesson's, or one that was typed."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Prompt, Reading
from zhengyin.engine.prompt.pinyin import is_pinyin, parse_reading
from zhengyin.tutor.lessons.records import Entry, stored_pinyin
from zhengyin.tutor.window.practice.picker import PromptPicker
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.shelf import Shelf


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
        picker.picked.connect(lambda: self._select(picker.entry, is_typed=False))
        picker.refreshed.connect(self._reread)
        preferences.standard_changed.connect(self._reread)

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
            self.entry, self.prompt, self.is_typed = entry, prompt, True
            self.changed.emit(same_words)

    def _reread(self) -> None:
        entry = self.entry if self.is_typed else self._picker.entry
        same_words = bool(
            entry and self.entry and replace(entry, correction=self.entry.correction) == self.entry
        )
        self._select(entry, self.is_typed, same_words)

    def _select(self, entry: Entry | None, is_typed: bool, same_words: bool = False) -> None:
        self.entry, self.prompt, self.is_typed = entry, None, is_typed
        try:
            self.prompt = entry.prompt(self._preferences.settings.standard) if entry else None
        except PromptError as error:
            self.changed.emit(False)
            self.failed.emit(error)
        else:
            self.changed.emit(same_words)
