"""The microphone and the speakers, as signals."""

from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from zhengyin.engine.scorer import MAX_SECONDS
from zhengyin.tutor.audio import playback
from zhengyin.tutor.audio.devices import DeviceError, NoMicrophoneError, rescan_devices
from zhengyin.tutor.audio.microphone import Microphone
from zhengyin.tutor.audio.recorder import Recorder, meter_level
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import Worker

MicrophoneState = Literal["opening", "ready", "recording", "unavailable"]

_POLL_MS = 20
_STALL_MS = 10_000
_ECHO_MS = 300  # from the end of playback to the last of it arriving from the microphone
_LAST_BLOCKS_MS = 250  # what was said just before Stop is still on its way


class Sound(QObject):
    """The microphone stays open, so that a recording can begin just before the learner asks for it."""

    state_changed = Signal()
    level_changed = Signal(float)
    paused = Signal(Recording, int)
    """With what has been heard so far, and the pause's number. The prompt may be complete."""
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
        self._plays = 0
        self._last_pause: int | None = None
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
            if not self._speakers_quiet.hasExpired():
                self._worker.run(playback.stop, done=lambda _: self._cut_short(), failed=self._fail_to_play)
            self._last_pause = None
            self._recorder.start(syllables)
            self._enter("recording")

    def is_in_pause(self, pause: int) -> bool:
        """Whether the learner has said nothing since `paused` gave this number."""
        return self.state == "recording" and self._recorder is not None and self._recorder.pause() == pause

    def stop_recording(self) -> None:
        if self.state == "recording" and not self._stop_timer.isActive():
            self._stop_timer.start()

    def cancel_recording(self) -> None:
        if self._recorder and self.state == "recording":
            self._recorder.cancel()
            self._enter("ready")

    def play(self, recording: Recording) -> None:
        """Does nothing while recording, or the speakers would be scored."""
        if self.state != "recording":
            self._expect_speakers()
            started = partial(self._count_down, self._plays, recording.seconds)
            self._worker.run(lambda: playback.play(recording), done=started, failed=self._fail_to_play)

    def _expect_speakers(self, seconds: float = MAX_SECONDS) -> None:
        """Nothing that the microphone hears for so long, or until this is called again, is recorded."""
        self._plays += 1
        self._speakers_quiet.setRemainingTime(round(1000 * seconds) + _ECHO_MS)

    def finish_recording(self) -> Recording | None:
        """End at once. None if the recording was spoilt, which `recording_failed` explains."""
        self._enter("ready")
        try:
            return self._recorder.finish() if self._recorder else None
        except DeviceError as error:
            self.recording_failed.emit(error)
            return None

    def close(self) -> None:
        self._poll_timer.stop()
        self._stop_timer.stop()
        self._worker.run(self._close_streams, failed=self.microphone_failed.emit)
        self._worker.close()

    def _count_down(self, play: int, seconds: float, _started: None) -> None:
        if play == self._plays:
            self._expect_speakers(seconds)

    def _cut_short(self) -> None:
        if self._speakers_quiet.remainingTime() > _ECHO_MS:
            self._expect_speakers(0)

    def _fail_to_play(self, error: Exception) -> None:
        self._expect_speakers(0)
        self.playback_failed.emit(error)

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
        if self._speakers_quiet.hasExpired():
            for block in blocks:
                self._recorder.feed(block)
        else:
            self._recorder.skip()
        self.level_changed.emit(meter_level(np.concatenate([block.samples for block in blocks])))
        if self.state == "opening":
            self._enter("ready")
        elif self._recorder.is_finished():
            self._finish()
        elif (pause := self._recorder.pause()) not in (None, self._last_pause):
            self._last_pause = pause
            self.paused.emit(self._recorder.so_far(), pause)

    def _finish(self) -> None:
        if recording := self.finish_recording():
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
