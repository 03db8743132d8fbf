"""The engine's scorer, kept off the window's thread."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.ear import Ear
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.tuning.stored import tuning_in_use
from zhengyin.tutor.window.background import OnFailure, Worker


@cache
def scorer() -> Scorer:
    """For jobs only: the first call loads the model."""
    return Scorer(threads=2)


class Scoring(QObject):
    """Only the latest request is answered: the learner has moved on from the others."""

    def __init__(self, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._home = home
        self._worker = Worker(self)

    def load(self, failed: OnFailure) -> None:
        self._worker.run(scorer, failed=failed)
        self._worker.run(lambda: tuning_in_use(self._home), failed=failed)  # the first call digests the model

    def score(
        self,
        source: Callable[[], Recording],
        prompt: Prompt,
        *,
        done: Callable[[Recording, Scores], object],
        failed: OnFailure,
        ear: Ear | None = None,
    ) -> None:
        """`source` is called in the background too, since it may decode a file. `ear` heard its start."""

        def job() -> tuple[Recording, Scores]:
            recording = source()
            tuning, _ = tuning_in_use(self._home)  # a class file or a command may have changed it
            if ear:
                recording, hearing = ear.listen(scorer(), recording)
            else:
                hearing = scorer().listen(recording.samples, recording.rate)
            return recording, scorer().judge(hearing, prompt, tuning=tuning)

        self._worker.run(job, done=lambda result: done(*result), failed=failed, topic=self)

    def listen_ahead(self, recording: Recording, ear: Ear) -> None:
        """A refusal now means only that there is more to come."""
        self._worker.run(lambda: ear.listen(scorer(), recording), failed=lambda _: None, topic=self)

    def cancel(self) -> None:
        self._worker.forget(self)
