"""The engine's scorer, kept off the window's thread."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.background import OnFailure, Worker


@cache
def scorer() -> Scorer:
    """For jobs only: the first call loads the model."""
    return Scorer(threads=2)


class Scoring(QObject):
    """Only the latest request is answered: the learner has moved on from the others."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)

    def load(self, failed: OnFailure) -> None:
        self._worker.run(scorer, failed=failed)

    def score(
        self,
        source: Callable[[], Recording],
        prompt: Prompt,
        *,
        done: Callable[[Recording, Scores], object],
        failed: OnFailure,
    ) -> None:
        """`source` is called in the background too, since it may decode a file."""

        def job() -> tuple[Recording, Scores]:
            recording = source()
            return recording, scorer().score(recording.samples, recording.rate, prompt)

        self._worker.run(job, done=lambda result: done(*result), failed=failed, topic=self)

    def cancel(self) -> None:
        self._worker.forget(self)
