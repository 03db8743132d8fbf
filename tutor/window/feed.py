"""Keeping the chosen microphone open, as devices come and go."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from zhengyin.tutor.audio.faults import DeviceError, NoMicrophoneError, NoPortAudioError
from zhengyin.tutor.audio.microphone import Microphone
from zhengyin.tutor.audio.sound_system import SoundSystem
from zhengyin.tutor.window.background import Worker

_POLL_MS = 20
# Counted in polls, so that a window that was itself held up does not blame the microphone.
_POLLS_FOR_FIRST_BLOCK, _POLLS_FOR_NEXT_BLOCK = 500, 150
_FIRST_RETRY_MS, _LONGEST_RETRY_MS = 500, 15_000


class Feed(QObject):
    arrived = Signal(list, int)
    """With the new blocks, and their rate."""
    lost = Signal(Exception)
    """It will try again by itself, and `arrived` says when it has succeeded."""
    opening = Signal()
    scanned = Signal()
    """The lists of devices, or the microphone in use, may have changed."""

    def __init__(
        self, worker: Worker, chosen: Callable[[], str], is_busy: Callable[[], bool], parent: QObject
    ) -> None:
        """Opening stops all sound, so `open_soon` waits while `is_busy`."""
        super().__init__(parent)
        self.system = SoundSystem()
        self.microphone: Microphone | None = None
        self._worker, self._chosen, self._is_busy = worker, chosen, is_busy
        self._polls_left = 0
        self._retry_ms = _FIRST_RETRY_MS
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._poll_timer.timeout.connect(self.poll)
        self._open_timer = QTimer(self, singleShot=True)
        self._open_timer.timeout.connect(self._open_if_idle)

    def open(self) -> None:
        self._let_go()
        self.opening.emit()
        job = partial(self.system.reopen, self._chosen())
        self._worker.run(job, done=self._listen, failed=self._lose, topic=self)

    def open_soon(self) -> None:
        self._open_timer.start(_FIRST_RETRY_MS)  # one plug gives several changes

    def poll(self) -> None:
        if not self.microphone:
            return
        blocks = self.microphone.read()
        self._polls_left = _POLLS_FOR_NEXT_BLOCK if blocks else self._polls_left - 1
        if blocks:
            self._retry_ms = _FIRST_RETRY_MS
            self.arrived.emit(blocks, self.microphone.rate)
        elif not (self._polls_left and self.microphone.is_running):
            self._lose(NoMicrophoneError())

    def close(self) -> None:
        self._let_go()
        self._worker.run(self.system.close, failed=self.lost.emit)

    def _open_if_idle(self) -> None:
        if self._is_busy():
            self.open_soon()
        else:
            self.open()

    def _listen(self, microphone: Microphone) -> None:
        self.microphone, self._polls_left = microphone, _POLLS_FOR_FIRST_BLOCK
        self._poll_timer.start()
        self.scanned.emit()

    def _lose(self, error: Exception) -> None:
        self._let_go()
        if isinstance(error, DeviceError) and not isinstance(error, NoPortAudioError):
            self._open_timer.start(self._retry_ms)
            self._retry_ms = min(2 * self._retry_ms, _LONGEST_RETRY_MS)
        self.lost.emit(error)
        self.scanned.emit()

    def _let_go(self) -> None:
        self.microphone = None
        self._poll_timer.stop()
        self._open_timer.stop()
