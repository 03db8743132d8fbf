"""Every lesson at a glance, with how much of it has been tried."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QProgressBar, QPushButton, QWidget

from zhengyin.tutor.coaching.course import SECTIONS, LessonWork, Section, section_of
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.window.controls import Item, button, column, label, row, scrolling
from zhengyin.tutor.window.services import Services

_COLUMNS = 4


class CoursePage(QWidget):
    practise_requested = Signal(str, int)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.tiles: dict[str, QPushButton] = {}
        self._sections = QWidget()
        self._layout = column(label(self.tr("Course"), "title"), self._sections, spacing=12)
        self.setLayout(self._layout)
        services.shelf.changed.connect(self._refresh)
        services.learner.attempts_changed.connect(self._refresh)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        work, self.tiles = LessonWork(self._services.learner.attempts), {}
        items: list[Item] = []
        others = {lesson.name: lesson for lesson in self._services.shelf.lessons}
        assigned = [
            others.pop(one.lesson) for one in self._services.learner.assignments if one.lesson in others
        ]
        sections = {(self.tr("Assigned to you"), self.tr("Read every prompt at least once")): assigned}
        for section in SECTIONS:
            sections[self._heading(section)] = [
                each for each in others.values() if section_of(each) == section
            ]
        for (title, purpose), lessons in sections.items():
            if lessons:
                heading = row(label(title, "heading"), label(purpose, "muted"), None, spacing=12)
                items += [heading, self._grid(lessons, work)]
        self._sections.hide()
        self._sections.deleteLater()
        area = self._sections = scrolling(column(*items, None))
        self._layout.addWidget(area, 1)
        area.show()
        if current := self.tiles.get(self._services.preferences.settings.last_lesson):
            self._layout.activate()
            current.setFocus()
            area.ensureWidgetVisible(current)

    def _grid(self, lessons: list[Lesson], work: LessonWork) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.setContentsMargins(0, 0, 6, 14)
        for place in range(_COLUMNS):
            grid.setColumnStretch(place, 1)
        for place, lesson in enumerate(lessons):
            grid.addWidget(self._tile(lesson, work.tried(lesson)), *divmod(place, _COLUMNS))
        return grid

    def _tile(self, lesson: Lesson, tried: list[bool]) -> QPushButton:
        first_untried = 0 if all(tried) else tried.index(False)
        title = self._services.preferences.title(lesson)
        tile = button("", partial(self.practise_requested.emit, lesson.name, first_untried), "tile")
        self.tiles[lesson.name] = tile
        count = self.tr("{} of {}").format(sum(tried), len(tried))
        dates = (one.due for one in self._services.learner.assignments if one.lesson == lesson.name)
        if due := next(dates, None):
            count = self.tr("{} · due {}").format(count, due)
        bar = QProgressBar(textVisible=False, maximum=max(len(tried), 1), value=sum(tried))
        bar.setAccessibleName(count)
        layout = column(label(title, wrap=True), row(bar, label(count, "caption")), spacing=2)
        layout.setContentsMargins(12, 6, 12, 6)
        tile.setLayout(layout)
        tile.setAccessibleName(f"{title}, {count}")
        return tile

    def _heading(self, section: Section) -> tuple[str, str]:
        return {
            "own": (self.tr("From your teacher"), "")
            if self._services.is_locked
            else (self.tr("Your lessons"), self.tr("Imported, or written on the Lessons page")),
            "Foundations": (self.tr("Foundations"), self.tr("Start here: every tone, initial and final")),
            "Level 1": (self.tr("Level 1"), self.tr("Everyday words and short sentences")),
            "Minimal pairs": (self.tr("Minimal pairs"), self.tr("Words that differ in one sound")),
            "Level 2": (self.tr("Level 2"), self.tr("Longer words and sentences")),
            "Level 3": (self.tr("Level 3"), self.tr("Idioms, long sentences and verse")),
            "For": (self.tr("For your first language"), self.tr("The sounds that its speakers find hard")),
        }[section]
