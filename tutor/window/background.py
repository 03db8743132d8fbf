"""The one way in which the window runs slow work."""

from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from zhengyin.tutor.error_log import log_error

_Result = TypeVar("_Result")
OnFailure = Callable[[Exception], object]


class Worker(QObject):
    """Runs jobs in order on one thread, and reports on the window's. A job must not touch a widget."""

    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._is_open = True
        self._latest: dict[Hashable, object] = {}
        self._ended.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[], _Result],
        *,
        failed: OnFailure,
        done: Callable[[_Result], object] | None = None,
        topic: Hashable = None,
    ) -> None:
        """A job with a `topic` replaces the earlier ones on that topic, which then report nothing."""
        ticket = self._latest[topic] = object()

        def is_wanted() -> bool:
            return topic is None or self._latest.get(topic) is ticket

        def attempt() -> None:
            if not is_wanted():
                return
            try:
                result = job()
            except Exception as error:
                log_error(error)
                self._ended.emit(lambda error=error: is_wanted() and failed(error))
            else:
                self._ended.emit(lambda: done and is_wanted() and done(result))

        if self._is_open:
            self._executor.submit(attempt)

    def forget(self, topic: Hashable) -> None:
        self._latest.pop(topic, None)

    def close(self) -> None:
        """Wait for the jobs without a topic, which may be saving something, and report on none."""
        self._is_open = False
        self._latest.clear()
        self._executor.shutdown()

    def _report(self, report: Callable[[], object]) -> None:
        if self._is_open:
            report()
