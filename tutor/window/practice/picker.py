"""The current lesson, and choosing a prompt in it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView

from zhengyin.tutor.coaching.course import LessonWork
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.window.controls import button, column, label
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.table import Column, TextTable, table_view
from zhengyin.tutor.window.theme import font


class PromptPicker(QFrame):
    """Its place is the one in the settings, so that the tutor reopens where it was left."""

    picked = Signal()
    """The learner chose a prompt."""
    refreshed = Signal()
    """The lessons changed, and the prompt at this place may have."""
    course_requested = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._preferences = services.preferences
        self._shelf = services.shelf
        self._learner = services.learner
        self._work = LessonWork(())
        self._is_showing = False
        self.lesson = Lesson("")
        self.index = 0
        self._title = label(role="strong", wrap=True)
        self._title.setIndent(8)
        self.change = button(self.tr("Choose a lesson"), self.course_requested.emit, drawing="map")
        columns: list[Column[Entry]] = [
            Column(self.tr("Prompts"), 140, self._text),
            Column(self.tr("Best mark"), 56, self._best_mark),
        ]
        self._table = TextTable(columns)
        self.prompts = table_view(self._table, self.tr("Prompts"))
        self.prompts.setFont(font(16))
        self.prompts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        header = self.prompts.horizontalHeader()
        header.hide()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.prompts.selectionModel().selectionChanged.connect(self._follow_selection)
        self.setLayout(column(self._title, self.prompts, self.change, margin=12))
        self.setProperty("role", "card")
        self.setFixedWidth(228)
        self._shelf.changed.connect(self._refresh)
        self._learner.attempts_changed.connect(self._show_marks)
        self._learner.strictness_changed.connect(self.prompts.viewport().update)

    @property
    def entry(self) -> Entry | None:
        return self.lesson.entries[self.index] if self.lesson.entries else None

    @property
    def next_lesson(self) -> Lesson | None:
        return next(iter(self._shelf.lessons[self._shelf.position_of(self.lesson.name) + 1 :]), None)

    def select(self, lesson: str, index: int) -> None:
        if self._shelf.lessons:
            self._show(lesson, index)
            self.picked.emit()

    def step(self, by: int) -> None:
        self.select(self.lesson.name, self.index + by)

    def _text(self, entry: Entry) -> str:
        return self._preferences.written(" ".join((entry.text or entry.pinyin).split()))

    def _best_mark(self, entry: Entry) -> str:
        mark = self._work.best_mark(self.lesson, entry, self._learner.strictness)
        return "" if mark is None else str(mark)

    def _show_marks(self) -> None:
        self._work = LessonWork(self._learner.attempts)
        self.prompts.viewport().update()

    def _refresh(self) -> None:
        settings = self._preferences.settings
        self._show(settings.last_lesson, settings.last_prompt)
        self.refreshed.emit()

    def _show(self, name: str, index: int) -> None:
        self._is_showing = True
        lesson = self._shelf.lessons[self._shelf.position_of(name)]
        if lesson != self.lesson:
            self._table.show_rows(lesson.entries)
        self.lesson, self.index = lesson, max(0, min(index, len(lesson.entries) - 1))
        self._title.setText(self._preferences.title(lesson))
        self.prompts.selectRow(self.index)
        self._preferences.change(last_lesson=lesson.name, last_prompt=self.index)
        self._is_showing = False

    def _follow_selection(self) -> None:
        if not self._is_showing and (selected := self.prompts.selectionModel().selectedRows()):
            self.select(self.lesson.name, selected[0].row())
