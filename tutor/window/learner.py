"""Whoever is practising: their attempts, and the strictness that they are judged at."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.assignments import Assignment, assignments
from zhengyin.tutor.records.attempt import HOME_LEARNER, Attempt, Strictness
from zhengyin.tutor.records.recordings import apply_retention
from zhengyin.tutor.records.roster import find_learner
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import strictness_for
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.take import Take

_Records = tuple[tuple[Attempt, ...], Strictness | None, str, list[Assignment]]
_FULL_RATE_SECONDS = 30
"""A longer take is held only as it is stored, in a third of the memory."""


class Learner(QObject):
    attempts_changed = Signal()
    strictness_changed = Signal()
    loaded = Signal()

    def __init__(
        self, identity: str, store: Callable[[], Store], preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.id = identity
        self.attempts: tuple[Attempt, ...] = ()
        """Oldest first."""
        self.label = ""
        """Empty at home."""
        self.assignments: list[Assignment] = []
        self._is_loaded = False
        self._preferences = preferences
        self._store = store
        self._worker = Worker(self)
        self.strictness = self._usual_strictness()

    @property
    def is_new(self) -> bool:
        return self._is_loaded and not self.attempts

    def load(self, failed: OnFailure) -> None:
        """Call it again when a teacher has changed the records or the strictness."""

        def read() -> _Records:
            store, name, given = self._store(), "", []
            if self.id != HOME_LEARNER:
                enrolled = find_learner(store, self.id)
                name, given = enrolled.label, assignments(store, enrolled.group)
            return tuple(store.attempts(self.id)), strictness_for(store, self.id), name, given

        def loaded(found: _Records) -> None:
            self.attempts, teachers, self.label, self.assignments = found
            self.strictness = teachers or self._usual_strictness()
            self._is_loaded = True
            self.attempts_changed.emit()
            self.strictness_changed.emit()
            self.loaded.emit()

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
        replaces: str | None = None,
        done: Callable[[Take], object],
        failed: OnFailure,
    ) -> None:
        standard = self._preferences.settings.standard

        def write() -> Take:
            kept = recording.at_engine_rate() if recording.seconds > _FULL_RATE_SECONDS else recording
            attempt = self._store().save_attempt(
                prompt, scores, kept, learner=self.id, lesson=lesson, standard=standard, replaces=replaces
            )
            return Take(attempt, prompt, kept)

        def saved(take: Take) -> None:
            self.attempts = (*(kept for kept in self.attempts if kept.id != replaces), take.attempt)
            done(take)
            self.attempts_changed.emit()

        self._worker.run(write, done=saved, failed=failed)

    def recall(self, attempt: Attempt, *, done: Callable[[Take], object], failed: OnFailure) -> None:
        self._worker.run(
            lambda: Take(attempt, attempt.prompt(), self._store().recording(attempt.id)),
            done=done,
            failed=failed,
            topic=self,
        )

    def _usual_strictness(self) -> Strictness:
        chosen = self._preferences.settings.strictness
        return Strictness(chosen, chosen) if self.id == HOME_LEARNER else Strictness()
