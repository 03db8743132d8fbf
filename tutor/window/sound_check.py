"""A test recording, which is played back and never stored."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from zhengyin.engine.refusals import require_speech
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.controls import button, column, row
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.scoring import scorer
from zhengyin.tutor.window.sound import Sound


class SoundCheck(QWidget):
    def __init__(self, sound: Sound, worker: Worker) -> None:
        super().__init__()
        self._sound, self._worker = sound, worker
        self._is_recording = False
        self.button = button("", self._toggle, drawing="microphone")
        self.button.setMinimumWidth(170)
        self.notice = Notice()
        meter = QProgressBar(textVisible=False, value=0)
        meter.setAccessibleName(self.tr("Microphone level"))
        self.setLayout(column(row(self.button, meter, spacing=14, grow=meter), self.notice))
        self._meter = meter
        sound.level_changed.connect(self._show_level)
        sound.state_changed.connect(self._refresh)
        sound.paused.connect(self._stop)
        sound.recorded.connect(self._judge)
        sound.recording_failed.connect(self._fail)
        self._refresh()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._worker.forget(self)
        self.notice.hide()
        if self._is_recording:
            self._is_recording = False
            self._sound.cancel_recording()

    def _toggle(self) -> None:
        if self._is_recording:
            self._stop()
            return
        self._worker.forget(self)
        self._sound.start_recording(syllables=0)
        self._is_recording = self._sound.state == "recording"
        if self._is_recording:
            self.notice.show_progress(self.tr("Say a few words, as loudly as you would read a prompt."))

    def _stop(self) -> None:
        if self._is_recording:
            self._sound.stop_recording()

    def _judge(self, recording: Recording) -> None:
        def check() -> None:
            require_speech(scorer().listen(recording.samples, recording.rate))

        if self._is_recording:
            self._is_recording = False
            self._sound.play(recording)
            works = self.tr("The microphone works. If you did not hear yourself, choose other speakers.")
            self._worker.run(
                check,
                done=lambda _: self.notice.show_success(works),
                failed=self.notice.show_failure,
                topic=self,
            )

    def _fail(self, error: Exception) -> None:
        if self._is_recording:
            self._is_recording = False
            self.notice.show_failure(error)

    def _show_level(self, level: float) -> None:
        self._meter.setValue(round(100 * level))

    def _refresh(self) -> None:
        state = self._sound.state
        self.button.setEnabled(state in ("ready", "recording"))
        self.button.setText(self.tr("Stop") if state == "recording" else self.tr("Test recording"))
        if not self.button.isEnabled():
            self._meter.reset()
