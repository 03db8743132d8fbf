"""Whoever is practising: their attempts, and the strictness that they are judged at."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.attempt import HOME_LEARNER, Attempt, Strictness
from zhengyin.tutor.records.recordings import apply_retention
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import strictness_for
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.take import Take


class Learner(QObject):
    attempts_changed = Signal()
    strictness_changed = Signal()

    def __init__(self, identity: str, home: Path, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.id = identity
        self.attempts: tuple[Attempt, ...] = ()
        """Oldest first."""
        self.strictness = Strictness(preferences.settings.strictness, preferences.settings.strictness)
        self._is_loaded = False
        self._preferences = preferences
        self._store = cache(lambda: Store(home))
        self._worker = Worker(self)

    @property
    def is_new(self) -> bool:
        return self._is_loaded and not self.attempts

    def load(self, failed: OnFailure) -> None:
        """Call it again when a teacher has changed the records or the strictness."""

        def read() -> tuple[list[Attempt], Strictness | None]:
            return self._store().attempts(self.id), strictness_for(self._store(), self.id)

        def loaded(found: tuple[list[Attempt], Strictness | None]) -> None:
            self.attempts, self.strictness = tuple(found[0]), found[1] or self.strictness
            self._is_loaded = True
            self.attempts_changed.emit()
            self.strictness_changed.emit()

        self._worker.run(lambda: apply_retention(self._store()), failed=failed)
        self._worker.run(read, done=loaded, failed=failed)

    def choose_strictness(self, value: int) -> None:
        """Only a learner at home has the choice remembered: the settings are the whole machine's."""
        if not self.strictness.locked:
            self.strictness = Strictness(value, value)
            if self.id == HOME_LEARNER:
                self._preferences.change(strictness=value)
            self.strictness_changed.emit()

    def save(
        self,
        prompt: Prompt,
        recording: Recording,
        scores: Scores,
        lesson: str,
        *,
        done: Callable[[Take], object],
        failed: OnFailure,
    ) -> None:
        standard = self._preferences.settings.standard

        def write() -> Attempt:
            return self._store().save_attempt(
                prompt, scores, recording, learner=self.id, lesson=lesson, standard=standard
            )

        def saved(attempt: Attempt) -> None:
            self.attempts += (attempt,)
            done(Take(attempt, prompt, recording))
            self.attempts_changed.emit()

        self._worker.run(write, done=saved, failed=failed)

    def recall(self, attempt: Attempt, *, done: Callable[[Take], object], failed: OnFailure) -> None:
        self._worker.run(
            lambda: Take(attempt, attempt.prompt(), self._store().recording(attempt.id)),
            done=done,
            failed=failed,
            topic=self,
        )
