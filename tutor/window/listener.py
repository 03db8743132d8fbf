"""Recording a prompt, with the engine saying when it has all been read."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.completion import is_complete
from zhengyin.tutor.audio.dropouts import is_cut_out
from zhengyin.tutor.audio.ear import Ear
from zhengyin.tutor.audio.faults import CutOutError
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import OnFailure
from zhengyin.tutor.window.scoring import Scoring
from zhengyin.tutor.window.sound import Sound

_UNBROKEN_MS = 3000  # of reading with no pause, after which the engine catches up all the same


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
        self._ear: Ear | None = None
        self._unbroken = QTimer(self, interval=_UNBROKEN_MS)
        self._unbroken.timeout.connect(self._catch_up)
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
        self._ear = Ear()
        self._unbroken.start()

    def score(self, source: Callable[[], Recording], prompt: Prompt) -> None:
        self._score(source, prompt, partial(self.scored.emit, prompt), self.failed.emit)

    def cancel(self) -> None:
        self._scoring.cancel()
        self._ear = None
        if self._prompt:
            self._prompt = None
            self._sound.cancel_recording()

    def _catch_up(self) -> None:
        if self._prompt and self._ear and (heard := self._sound.so_far()):
            self._scoring.listen_ahead(heard, self._ear)
        else:
            self._unbroken.stop()

    def _check(self, heard: Recording, pause: int) -> None:
        def finish(prompt: Prompt, recording: Recording, scores: Scores) -> None:
            if is_complete(scores) and self._sound.is_in_pause(pause) and self._sound.finish_recording():
                self._prompt = self._ear = None
                self.stopped_by_itself.emit()
                self._vouch(prompt, self._sound.is_first_sound, recording, scores)

        if prompt := self._prompt:
            # A refusal now means only that there is more to come.
            done = partial(finish, prompt)
            self._scoring.score(lambda: heard, prompt, done=done, failed=lambda _: None, ear=self._ear)
            self._unbroken.start()

    def _score_recorded(self, recording: Recording) -> None:
        is_first_sound = self._sound.is_first_sound

        def refuse(error: Exception) -> None:
            is_cut = is_cut_out(recording, None, is_first_sound=is_first_sound)
            self.failed.emit(CutOutError() if is_cut else error)

        if prompt := self._prompt:
            vouch = partial(self._vouch, prompt, is_first_sound)
            self._score(lambda: recording, prompt, vouch, refuse, self._ear)

    def _score(
        self,
        source: Callable[[], Recording],
        prompt: Prompt,
        done: Callable[[Recording, Scores], object],
        failed: OnFailure,
        ear: Ear | None = None,
    ) -> None:
        self.cancel()
        self.scoring_began.emit()
        self._scoring.score(source, prompt, done=done, failed=failed, ear=ear)

    def _vouch(self, prompt: Prompt, is_first_sound: bool, recording: Recording, scores: Scores) -> None:
        if is_cut_out(recording, scores, is_first_sound=is_first_sound):
            self.failed.emit(CutOutError())
        else:
            self.scored.emit(prompt, recording, scores)

    def _fail(self, error: Exception) -> None:
        if self._prompt:
            self.cancel()
            self.failed.emit(error)
