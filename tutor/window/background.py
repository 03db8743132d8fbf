"""The one way in which the window runs slow work."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from zhengyin.engine.errors import ZhengyinError

_Result = TypeVar("_Result")
OnFailure = Callable[[Exception], object]


class Worker(QObject):
    """Runs jobs in order on one thread, and reports on the window's. A job must not touch a widget."""

    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._is_open = True
        self._ended.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        job: Callable[[], _Result],
        *,
        failed: OnFailure,
        done: Callable[[_Result], object] | None = None,
    ) -> None:
        def attempt() -> None:
            try:
                result = job()
            except Exception as error:
                if not isinstance(error, ZhengyinError):
                    logging.getLogger(__name__).exception("A background job failed")
                self._ended.emit(partial(failed, error))
            else:
                if done:
                    self._ended.emit(partial(done, result))

        if self._is_open:
            self._executor.submit(attempt)

    def close(self) -> None:
        """Wait for the jobs that are left, which may be saving something, and report on none of them."""
        self._is_open = False
        self._executor.shutdown()

    def _report(self, report: Callable[[], object]) -> None:
        if self._is_open:
            report()
