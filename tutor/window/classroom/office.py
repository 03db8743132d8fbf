"""What the tabs of the Class page share: the records, the chosen class, and the work in the background."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from zhengyin.tutor.records.roster import EVERYONE
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.dialogs import ask_where_to_save
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services

_Result = TypeVar("_Result")


class Office(QObject):
    changed = Signal()
    """The records did, or the chosen class."""

    def __init__(self, services: Services, notice: Notice, parent: QObject) -> None:
        super().__init__(parent)
        self.services = services
        self.notice = notice
        self.group = EVERYONE
        self._pending = 0

    @property
    def is_busy(self) -> bool:
        return self._pending > 0

    def read(
        self, job: Callable[[Store], _Result], done: Callable[[_Result], object], topic: Hashable
    ) -> None:
        store = self.services.store
        self.services.coach.run(lambda: job(store()), done=done, failed=self.notice.show_failure, topic=topic)

    def write(self, job: Callable[[Store], _Result], done: Callable[[_Result], object]) -> None:
        """It is never dropped, and a kiosk does not sign out before it ends."""

        def succeed(result: _Result) -> None:
            self._pending -= 1
            done(result)

        def fail(error: Exception) -> None:
            self._pending -= 1
            self.notice.show_failure(error)

        self._pending += 1
        self.services.coach.run(lambda: job(self.services.store()), done=succeed, failed=fail)

    def change(self, job: Callable[[Store], object], message: str) -> None:
        self.write(job, lambda _: self.report(message))

    def report(self, message: str) -> None:
        """Say what has changed, and show it everywhere."""
        self.notice.show_success(message)
        self.changed.emit()

    def save_file(self, parent: QWidget, name: str, write: Callable[[Store, Path], object]) -> None:
        def save(path: Path) -> None:
            self.notice.show_progress(self.tr("Saving {}…").format(path))
            saved = self.tr("Saved {}").format(path)
            self.write(lambda store: write(store, path), lambda _: self.notice.show_success(saved))

        ask_where_to_save(parent, self.tr("Save"), name, save)

    def lesson_titles(self) -> dict[str, str]:
        """By name: the teacher's own, newest first, and then the course."""
        installed = self.services.shelf.lessons
        lessons = [one for one in installed[::-1] if not one.built_in] + [
            one for one in installed if one.built_in
        ]
        return {lesson.name: self.services.preferences.title(lesson) for lesson in lessons}

    def step_through(
        self,
        start: Callable[[Store], Iterator[_Result]],
        progress: str,
        done: Callable[[list[_Result]], object],
    ) -> None:
        """Long work, a job for each step, so that other jobs and closing wait for only one."""
        results: list[_Result] = []

        def step(steps: Iterator[_Result]) -> None:
            def note(result: _Result | None) -> None:
                if result is None:
                    done(results)
                else:
                    results.append(result)
                    step(steps)

            self.notice.show_progress(progress.format(len(results)))
            self.write(lambda _: next(steps, None), note)

        self.write(start, step)


class Tab(QWidget):
    """It reads the records only while it is seen."""

    def __init__(self, office: Office) -> None:
        super().__init__()
        self.office = office
        office.changed.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        """Read again what is shown."""

    def showEvent(self, _event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()
