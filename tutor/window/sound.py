"""The microphone and the speakers, as signals."""

from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from zhengyin.engine.scorer import MAX_SECONDS
from zhengyin.tutor.audio import playback
from zhengyin.tutor.audio.faults import DeviceError, MutedError, NoSpeakersError, UnpluggedError
from zhengyin.tutor.audio.microphone import Block
from zhengyin.tutor.audio.recorder import Recorder, meter_level
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.feed import Feed
from zhengyin.tutor.window.plugs import watch_plugs
from zhengyin.tutor.window.preferences import Preferences

MicrophoneState = Literal["opening", "ready", "recording", "unavailable"]

_WATCH_DELAY_MS = 1000  # the window is ready to record first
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

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.state: MicrophoneState = "unavailable"
        self.failure: Exception | None = None
        """Why the microphone is unavailable."""
        self._preferences = preferences
        self._worker = Worker(self)
        self._recorder: Recorder | None = None
        self._speakers_quiet = QDeadlineTimer()
        self._plays = 0
        self._last_pause: int | None = None
        self._stop_at: QDeadlineTimer | None = None
        self.feed = Feed(self._worker, lambda: preferences.settings.microphone, self._is_busy, self)
        self.feed.opening.connect(self._await_microphone)
        self.feed.arrived.connect(self._hear)
        self.feed.lost.connect(self._lose_microphone)
        preferences.microphone_chosen.connect(self.open_microphone)
        self._watch_timer = QTimer(self, singleShot=True, interval=_WATCH_DELAY_MS)
        self._watch_timer.timeout.connect(self._watch_plugs)
        self._watch_timer.start()

    @property
    def is_first_sound(self) -> bool:
        return bool(self._recorder and self._recorder.is_first_sound)

    def open_microphone(self) -> None:
        """Looks for devices afresh."""
        self.failure = None
        self.feed.open()

    def start_recording(self, syllables: int) -> None:
        self.feed.poll()
        if self._recorder and self.state == "ready":
            if not self._speakers_quiet.hasExpired():
                self._worker.run(playback.stop, done=lambda _: self._cut_short(), failed=self._fail_to_play)
            self._last_pause = None
            self._recorder.start(syllables)
            self._enter("recording")

    def is_in_pause(self, pause: int) -> bool:
        """Whether the learner has said nothing since `paused` gave this number."""
        return self.state == "recording" and self._recorder is not None and self._recorder.pause() == pause

    def so_far(self) -> Recording | None:
        return self._recorder.so_far() if self._recorder and self.state == "recording" else None

    def stop_recording(self) -> None:
        """It ends with a block that arrives later, so a stream that has stalled is never scored."""
        if self.state == "recording" and self._stop_at is None:
            self._stop_at = QDeadlineTimer(_LAST_BLOCKS_MS)

    def cancel_recording(self) -> None:
        if self._recorder and self.state == "recording":
            self._recorder.cancel()
            self._enter("ready")

    def play(self, recording: Recording) -> None:
        """Does nothing while recording, or the speakers would be scored."""
        if self.state != "recording":
            self._expect_speakers()
            started = partial(self._count_down, self._plays, recording.seconds)
            job = partial(playback.play, recording, self._preferences.settings.speakers)
            self._worker.run(job, done=started, failed=self._fail_to_play)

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
            if isinstance(error, MutedError):  # a stream may stay silent after the cause has been put right
                self.feed.open_soon()
            self.recording_failed.emit(error)
            return None

    def close(self) -> None:
        self._watch_timer.stop()
        self.feed.close()
        self._worker.close()

    def _count_down(self, play: int, seconds: float, _device: str) -> None:
        if play == self._plays:
            self._expect_speakers(seconds)

    def _cut_short(self) -> None:
        if self._speakers_quiet.remainingTime() > _ECHO_MS:
            self._expect_speakers(0)

    def _fail_to_play(self, error: Exception) -> None:
        self._expect_speakers(0)
        if isinstance(error, NoSpeakersError):  # some may have been plugged in since the last look
            self.feed.open_soon()
        self.playback_failed.emit(error)

    def _is_busy(self) -> bool:
        return self.state == "recording" or not self._speakers_quiet.hasExpired()

    def _watch_plugs(self) -> None:
        watch_plugs(self, self._notice_new_inputs, self.feed.open_soon)

    def _notice_new_inputs(self) -> None:
        """A sound server moves the stream to another microphone without a word, and some sound is lost."""
        if self.state == "recording":
            self.feed.open()
        else:
            self.feed.open_soon()

    def _await_microphone(self) -> None:
        self._abandon("unavailable" if self.failure else "opening")

    def _hear(self, blocks: list[Block], rate: int) -> None:
        self._recorder = self._recorder or Recorder(rate, MAX_SECONDS)
        if self._speakers_quiet.hasExpired():
            for block in blocks:
                self._recorder.feed(block)
        else:
            self._recorder.skip()
        self.level_changed.emit(meter_level(np.concatenate([block.samples for block in blocks])))
        if self.state in ("opening", "unavailable"):
            self.failure = None
            self._enter("ready")
        elif self._recorder.is_finished() or (self._stop_at is not None and self._stop_at.hasExpired()):
            self._finish()
        elif (pause := self._recorder.pause()) not in (None, self._last_pause):
            self._last_pause = pause
            self.paused.emit(self._recorder.so_far(), pause)

    def _finish(self) -> None:
        if recording := self.finish_recording():
            self.recorded.emit(recording)

    def _lose_microphone(self, error: Exception) -> None:
        self._abandon("unavailable")
        is_news, self.failure = type(error) is not type(self.failure), error
        if is_news:  # or a screen reader would read it out at every retry
            self.microphone_failed.emit(error)

    def _abandon(self, state: MicrophoneState) -> None:
        was_recording = self.state == "recording"
        self._recorder = None
        self._enter(state)
        if was_recording:
            self.recording_failed.emit(UnpluggedError())

    def _enter(self, state: MicrophoneState) -> None:
        self._stop_at = None
        self.state = state
        self.state_changed.emit()
