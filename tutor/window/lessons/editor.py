"""The prompts of one lesson: adding, reordering and deleting them."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.window.controls import button, column, label, row
from zhengyin.tutor.window.lessons.voice_bar import VoiceBar
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.table import Column, TextTable, reading_text, table_view


class EntryEditor(QWidget):
    practise_requested = Signal(str, int)

    def __init__(self, services: Services, notice: Notice) -> None:
        super().__init__()
        preferences = services.preferences
        self._shelf = services.shelf
        self._notice = notice
        self._lesson = Lesson("")
        columns: list[Column[Entry]] = [
            Column(self.tr("Characters"), 250, lambda entry: preferences.written(entry.text)),
            Column(self.tr("Reading"), 280, lambda entry: reading_text(entry, preferences.settings.standard)),
            Column(self.tr("Meaning"), 100, lambda entry: entry.meaning),
        ]
        self.table = TextTable(columns)
        self.view = table_view(self.table, self.tr("Prompts"))
        self.view.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.view.doubleClicked.connect(self._practise)

        self.practise = button(self.tr("Practise"), self._practise, "quiet", "microphone")
        self.up = button(self.tr("Move up"), lambda: self._move(-1), "quiet", "up")
        self.down = button(self.tr("Move down"), lambda: self._move(1), "quiet", "down")
        self.remove = button(self.tr("Delete prompt"), self._delete, "quiet", "delete")
        self._count = label(role="muted")
        self.characters = self._field(self.tr("Characters"))
        self.pinyin = self._field(self.tr("Pinyin (optional)"))
        self.meaning = self._field(self.tr("Meaning (optional)"))
        add = button(self.tr("Add prompt"), self._add, drawing="add")
        tools = row(self._count, None, self.practise, self.up, self.down, self.remove, spacing=2)
        self.voice_bar = VoiceBar(services, notice)
        adding = row(self.characters, self.pinyin, self.meaning, add)
        self.setLayout(column(tools, self.view, self.voice_bar, adding))

    def show_lesson(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self.table.show_rows(lesson.entries)
        self._count.setText(self.tr("Prompts: {}").format(len(lesson.entries)))
        self._enable_buttons()

    def _field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=name)
        field.setAccessibleName(name)
        field.returnPressed.connect(self._add)
        return field

    def _selected(self) -> int | None:
        return next((index.row() for index in self.view.selectionModel().selectedRows()), None)

    def _enable_buttons(self) -> None:
        index, count = self._selected(), len(self._lesson.entries)
        self.practise.setEnabled(count > 0)
        self.up.setEnabled(index is not None and index > 0)
        self.down.setEnabled(index is not None and index + 1 < count)
        self.remove.setEnabled(index is not None)
        self.voice_bar.show_entry(None if index is None else self._lesson.entries[index])

    def _practise(self) -> None:
        self.practise_requested.emit(self._lesson.name, self._selected() or 0)

    def _add(self) -> None:
        name, entry = (
            self._lesson.name,
            Entry(self.characters.text(), self.pinyin.text(), self.meaning.text()),
        )

        def added(lesson: Lesson) -> None:
            for field in (self.characters, self.pinyin, self.meaning):
                field.clear()
            self.view.selectRow(len(lesson.entries) - 1)
            self.characters.setFocus()

        self._edit(lambda library: library.add_entry(name, entry), added)

    def _move(self, by: int) -> None:
        name, index = self._lesson.name, self._selected()
        if index is not None:
            target = index + by
            self._edit(
                lambda library: library.move_entry(name, index, target), lambda _: self.view.selectRow(target)
            )

    def _delete(self) -> None:
        name, index = self._lesson.name, self._selected()
        if index is not None:
            self._edit(
                lambda library: library.delete_entry(name, index),
                lambda lesson: self.view.selectRow(min(index, len(lesson.entries) - 1)),
            )

    def _edit(self, job: Callable[[Library], Lesson], done: Callable[[Lesson], object]) -> None:
        if not self._shelf.is_busy:
            self._notice.hide()
            self._shelf.run(job, done=done, failed=self._notice.show_failure)
