"""The microphone and the speakers, as signals."""

from typing import Literal

import numpy as np
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from zhengyin.engine.scorer import MAX_SECONDS
from zhengyin.tutor.audio import playback
from zhengyin.tutor.audio.devices import DeviceError, NoMicrophoneError, rescan_devices
from zhengyin.tutor.audio.microphone import Microphone
from zhengyin.tutor.audio.recorder import LEAD_IN_SECONDS, Recorder, meter_level
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import Worker

MicrophoneState = Literal["opening", "ready", "recording", "unavailable"]

_POLL_MS = 40
_STALL_MS = 10_000
_ECHO_SECONDS = 0.5  # from asking for playback to the last of it reaching the microphone, beyond its length
_LAST_BLOCKS_MS = 250  # what was said just before Stop is still on its way


class Sound(QObject):
    """The microphone stays open, so that a recording can begin just before the learner asks for it."""

    state_changed = Signal()
    level_changed = Signal(float)
    recorded = Signal(Recording)
    recording_failed = Signal(Exception)
    microphone_failed = Signal(Exception)
    playback_failed = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state: MicrophoneState = "unavailable"
        self._worker = Worker(self)
        self._microphone: Microphone | None = None
        self._recorder: Recorder | None = None
        self._stalled = QDeadlineTimer()
        self._speakers_quiet = QDeadlineTimer()
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._poll_timer.timeout.connect(self._poll)
        self._stop_timer = QTimer(self, singleShot=True, interval=_LAST_BLOCKS_MS)
        self._stop_timer.timeout.connect(self._finish)

    def open_microphone(self) -> None:
        if self.state == "unavailable":
            self._enter("opening")
            self._worker.run(self._open, done=self._listen, failed=self._lose_microphone)

    def start_recording(self, syllables: int) -> None:
        self._poll()
        if self._recorder and self.state == "ready":
            self._worker.run(playback.stop, failed=self.playback_failed.emit)
            self._recorder.start(syllables, lead_in=self._speakers_quiet.hasExpired())
            self._enter("recording")

    def stop_recording(self) -> None:
        if self.state == "recording" and not self._stop_timer.isActive():
            self._stop_timer.start()

    def cancel_recording(self) -> None:
        if self._recorder and self.state == "recording":
            self._recorder.cancel()
            self._enter("ready")

    def play(self, recording: Recording) -> None:
        self._speakers_quiet.setRemainingTime(
            round(1000 * (recording.seconds + _ECHO_SECONDS + LEAD_IN_SECONDS))
        )
        self._worker.run(lambda: playback.play(recording), failed=self.playback_failed.emit)

    def close(self) -> None:
        self._poll_timer.stop()
        self._stop_timer.stop()
        self._worker.run(self._close_streams, failed=self.microphone_failed.emit)
        self._worker.close()

    def _open(self) -> Microphone:
        self._close_streams()
        rescan_devices()
        self._microphone = Microphone()  # kept here, so that it is closed even if the window closes first
        return self._microphone

    def _close_streams(self) -> None:
        playback.stop()
        if self._microphone:
            self._microphone.close()
            self._microphone = None

    def _listen(self, microphone: Microphone) -> None:
        self._recorder = Recorder(microphone.rate, MAX_SECONDS)
        self._stalled.setRemainingTime(_STALL_MS)
        self._poll_timer.start()

    def _poll(self) -> None:
        if not (self._recorder and self._microphone):
            return
        blocks = self._microphone.read()
        if not blocks:
            if self._stalled.hasExpired() or not self._microphone.is_running:
                self._lose_microphone(NoMicrophoneError())
            return
        self._stalled.setRemainingTime(_STALL_MS)
        for block in blocks:
            self._recorder.feed(block)
        self.level_changed.emit(meter_level(np.concatenate([block.samples for block in blocks])))
        if self.state == "opening":
            self._enter("ready")
        elif self._recorder.is_finished():
            self._finish()

    def _finish(self) -> None:
        if not self._recorder:
            return
        self._enter("ready")
        try:
            recording = self._recorder.finish()
        except DeviceError as error:
            self.recording_failed.emit(error)
        else:
            self.recorded.emit(recording)

    def _lose_microphone(self, error: Exception) -> None:
        was_recording = self.state == "recording"
        self._poll_timer.stop()
        self._recorder = None
        self._enter("unavailable")
        self.microphone_failed.emit(error)
        if was_recording:
            self.recording_failed.emit(error)

    def _enter(self, state: MicrophoneState) -> None:
        self._stop_timer.stop()
        self.state = state
        self.state_changed.emit()
