"""Choosing a lesson, and a prompt in it."""

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QListView

from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.window.controls import column, label
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.shelf import Shelf
from zhengyin.tutor.window.theme import font


class PromptPicker(QFrame):
    """Its place is the one in the settings, so that the tutor reopens where it was left."""

    picked = Signal()
    """The learner chose a prompt."""
    refreshed = Signal()
    """The lessons changed, and the prompt at this place may have."""

    def __init__(self, preferences: Preferences, shelf: Shelf) -> None:
        super().__init__()
        self._preferences = preferences
        self._shelf = shelf
        self.lesson = Lesson("")
        self.index = 0
        self.lessons = QComboBox()
        self.lessons.setAccessibleName(self.tr("Lesson"))
        self.lessons.activated.connect(lambda: self.select(self.lessons.currentText(), 0))
        self._texts = QStringListModel(self)
        self.prompts = QListView(uniformItemSizes=True)
        self.prompts.setAccessibleName(self.tr("Prompts"))
        self.prompts.setModel(self._texts)
        self.prompts.setFont(font(17))
        self.prompts.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.prompts.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.prompts.selectionModel().selectionChanged.connect(self._follow_selection)
        self._is_showing = False
        self.setLayout(column(label(self.tr("Lesson"), "caption"), self.lessons, self.prompts, margin=12))
        self.setProperty("role", "card")
        self.setFixedWidth(236)
        shelf.changed.connect(self._refresh)

    @property
    def entry(self) -> Entry | None:
        return self.lesson.entries[self.index] if self.lesson.entries else None

    def select(self, lesson: str, index: int) -> None:
        if self._shelf.lessons:
            self._show(lesson, index)
            self.picked.emit()

    def step(self, by: int) -> None:
        self.select(self.lesson.name, self.index + by)

    def _refresh(self) -> None:
        self.lessons.clear()
        self.lessons.addItems([lesson.name for lesson in self._shelf.lessons])
        settings = self._preferences.settings
        self._show(settings.last_lesson, settings.last_prompt)
        self.refreshed.emit()

    def _show(self, name: str, index: int) -> None:
        self._is_showing = True
        position = self._shelf.position_of(name)
        lesson = self._shelf.lessons[position]
        if lesson != self.lesson:
            self._texts.setStringList(
                [" ".join((entry.text or entry.pinyin).split()) for entry in lesson.entries]
            )
        self.lesson, self.index = lesson, max(0, min(index, len(lesson.entries) - 1))
        self.lessons.setCurrentIndex(position)
        self.prompts.setCurrentIndex(self._texts.index(self.index))
        self._preferences.change(last_lesson=lesson.name, last_prompt=self.index)
        self._is_showing = False

    def _follow_selection(self) -> None:
        if not self._is_showing and (selected := self.prompts.selectionModel().selectedRows()):
            self.select(self.lesson.name, selected[0].row())
