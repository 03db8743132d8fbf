"""Playing a prompt as it should be said."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.voice.clips import audio_path
from zhengyin.tutor.voice.model import ModelVoice
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.scoring import scorer
from zhengyin.tutor.window.sound import Sound


class ModelPlayer(QObject):
    def __init__(self, home: Path, sound: Sound, parent: QObject) -> None:
        super().__init__(parent)
        self._home = home
        self._sound = sound
        self._voice = ModelVoice(home, scorer)
        self._worker = Worker(self)

    def has_clip(self, prompt: Prompt) -> bool:
        """Safe to call from a job."""
        return audio_path(prompt, self._home) is not None

    def play(
        self, prompt: Prompt, syllables: range | None = None, *, slow: bool = False, failed: OnFailure
    ) -> None:
        speech = partial(self._voice.speech, prompt, slow=slow, syllables=syllables)
        self._worker.run(speech, done=self._sound.play, failed=failed, topic=self)

    def cancel(self) -> None:
        """Drop what has not yet begun to play."""
        self._worker.forget(self)
