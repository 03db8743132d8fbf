"""Hearing the model voice of the chosen prompt, and recording a teacher's own in its place."""

from contextlib import suppress

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.excerpts import speech_of
from zhengyin.tutor.lessons.records import Entry
from zhengyin.tutor.voice.clips import TeacherClips
from zhengyin.tutor.window.controls import button, label, row
from zhengyin.tutor.window.listener import Listener
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services


class VoiceBar(QFrame):
    def __init__(self, services: Services, notice: Notice) -> None:
        super().__init__()
        self._services = services
        self._notice = notice
        self._clips = TeacherClips(services.home)
        self._prompt: Prompt | None = None
        self._listener = Listener(services.sound, services.scoring, self)
        self.status = label(role="muted", wrap=True)
        self.listen = button(self.tr("Listen"), self._play, "quiet", "speaker")
        self.record = button(self.tr("Record my own"), self._toggle_recording, "quiet", "microphone")
        self.remove = button(self.tr("Remove mine"), self._remove, "quiet", "delete")
        layout = row(self.status, self.listen, self.record, self.remove, spacing=2, grow=self.status)
        layout.setContentsMargins(12, 4, 4, 4)
        self.setLayout(layout)
        self.setProperty("role", "inset")
        self._listener.scored.connect(self._save)
        self._listener.failed.connect(notice.show_failure)
        services.sound.state_changed.connect(self._refresh)

    def show_entry(self, entry: Entry | None) -> None:
        self._abandon()
        self._prompt = None
        with suppress(PromptError):
            self._prompt = entry.prompt(self._services.preferences.settings.standard) if entry else None
        self._refresh()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._abandon()

    def _abandon(self) -> None:
        if self._listener.is_recording:
            self._listener.cancel()

    def _refresh(self) -> None:
        prompt, state = self._prompt, self._services.sound.state
        is_own = bool(prompt and self._clips.path(prompt))
        if not prompt:
            status = self.tr("Select a prompt to hear or record its model voice.")
        elif state == "recording":
            status = self.tr("Read the prompt aloud…")
        elif is_own:
            status = self.tr("Model voice: your own recording")
        elif self._services.voice.has_clip(prompt):
            status = self.tr("Model voice: built in, synthetic")
        else:
            status = self.tr("Model voice: none recorded")
        self.status.setText(status)
        self.listen.setEnabled(bool(prompt) and state != "recording")
        self.record.setEnabled(bool(prompt) and state in ("ready", "recording"))
        self.record.setText(self.tr("Stop") if state == "recording" else self.tr("Record my own"))
        self.remove.setEnabled(is_own)

    def _play(self) -> None:
        if self._prompt:
            self._services.voice.play(self._prompt, failed=self._notice.show_failure)

    def _toggle_recording(self) -> None:
        self._notice.hide()
        if self._listener.is_recording:
            self._services.sound.stop_recording()
        elif self._prompt:
            self._listener.record(self._prompt)

    def _save(self, prompt: Prompt, recording: Recording, scores: Scores) -> None:
        def saved(_path: object) -> None:
            self._refresh()
            self._play()

        self._services.shelf.run(
            lambda library: library.recordings.save(prompt, speech_of(recording, scores)),
            done=saved,
            failed=self._notice.show_failure,
        )

    def _remove(self) -> None:
        if prompt := self._prompt:
            self._services.shelf.run(
                lambda library: library.recordings.remove(prompt),
                done=lambda _: self._refresh(),
                failed=self._notice.show_failure,
            )
