"""Errors that nothing else caught, in a slot or on a thread. The window says so and carries on."""

import sys
import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from zhengyin.tutor.error_log import log_error


class SafetyNet(QObject):
    """Takes over Python's hooks, which PySide calls too."""

    _caught = Signal(Exception)

    def __init__(self, show: Callable[[Exception], object], parent: QObject) -> None:
        super().__init__(parent)
        self._show = show
        # Queued, since the error may come from another thread, or from the middle of painting.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _trace: self._catch(error)
        threading.excepthook = lambda failure: self._catch(failure.exc_value)

    def _catch(self, error: BaseException | None) -> None:
        if isinstance(error, Exception):
            log_error(error)
            self._caught.emit(error)

    def _report(self, error: Exception) -> None:
        try:
            self._show(error)
        except Exception as another:  # through the hook it would come back here for ever
            log_error(another)
