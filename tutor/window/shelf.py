"""The installed lessons, as the pages share them."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.prompt import Standard, read_prompt
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.window.background import OnFailure, Worker

_Result = TypeVar("_Result")


class Shelf(QObject):
    changed = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._worker = Worker(self)
        self._pending = 0
        self.lessons: tuple[Lesson, ...] = ()

    @property
    def is_busy(self) -> bool:
        """While it is, a row number on screen may not be that row's number in the library."""
        return self._pending > 0

    def load(self, standard: Standard, failed: OnFailure) -> None:
        # The first prompt loads the dictionaries. Later ones are quick enough for the window's thread.
        self.run(lambda _: read_prompt("你好", standard=standard), failed=failed)

    def run(
        self,
        job: Callable[[Library], _Result],
        *,
        failed: OnFailure,
        done: Callable[[_Result], object] | None = None,
    ) -> None:
        """Run `job` in the background. `lessons` is up to date again before `done` is called."""

        def succeed(outcome: tuple[_Result, tuple[Lesson, ...]]) -> None:
            self._pending -= 1
            result, lessons = outcome
            if lessons != self.lessons:
                self.lessons = lessons
                self.changed.emit()
            if done:
                done(result)

        def fail(error: Exception) -> None:
            self._pending -= 1
            failed(error)

        self._pending += 1
        self._worker.run(lambda: (job(self._library), self._library.lessons()), done=succeed, failed=fail)

    def position_of(self, name: str) -> int:
        """Where a lesson stands in `lessons`. The first stands in for one that is gone."""
        return next((index for index, lesson in enumerate(self.lessons) if lesson.name == name), 0)
