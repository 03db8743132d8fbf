"""Recording a prompt, with the engine saying when it has all been read."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.completion import is_complete
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.scoring import Scoring
from zhengyin.tutor.window.sound import Sound


class Listener(QObject):
    """What has been heard is scored in every pause, so the scores are ready when the last one comes."""

    stopped_by_itself = Signal()
    scoring_began = Signal()
    scored = Signal(Prompt, Recording, Scores)
    failed = Signal(Exception)

    def __init__(self, sound: Sound, scoring: Scoring, parent: QObject) -> None:
        super().__init__(parent)
        self._sound = sound
        self._scoring = scoring
        self._prompt: Prompt | None = None
        sound.paused.connect(self._check)
        sound.recorded.connect(self._score_recorded)
        sound.recording_failed.connect(self._fail)

    @property
    def is_recording(self) -> bool:
        """The microphone is shared, and may be recording for another page."""
        return self._prompt is not None

    def record(self, prompt: Prompt) -> None:
        self.cancel()
        self._sound.start_recording(len(prompt.syllables))
        self._prompt = prompt if self._sound.state == "recording" else None

    def score(self, source: Callable[[], Recording], prompt: Prompt) -> None:
        self.cancel()
        self.scoring_began.emit()
        self._scoring.score(
            source, prompt, done=lambda *result: self.scored.emit(prompt, *result), failed=self.failed.emit
        )

    def cancel(self) -> None:
        self._scoring.cancel()
        if self._prompt:
            self._prompt = None
            self._sound.cancel_recording()

    def _check(self, heard: Recording, pause: int) -> None:
        def finish(recording: Recording, scores: Scores) -> None:
            if is_complete(scores) and self._sound.is_in_pause(pause) and self._sound.finish_recording():
                self._prompt = None
                self.stopped_by_itself.emit()
                self.scored.emit(prompt, recording, scores)

        if prompt := self._prompt:
            # A refusal now means only that there is more to come.
            self._scoring.score(lambda: heard, prompt, done=finish, failed=lambda _: None)

    def _score_recorded(self, recording: Recording) -> None:
        if self._prompt:
            self.score(lambda: recording, self._prompt)

    def _fail(self, error: Exception) -> None:
        if self._prompt:
            self.cancel()
            self.failed.emit(error)
