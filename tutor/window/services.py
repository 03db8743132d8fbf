"""What the pages share."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QObject

from zhengyin.tutor.coaching.repertoire import Repertoire
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.learner import Learner
from zhengyin.tutor.window.model_voice import ModelPlayer
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.scoring import Scoring
from zhengyin.tutor.window.shelf import Shelf
from zhengyin.tutor.window.sound import Sound

repertoire = lru_cache(maxsize=1)(Repertoire)
"""For jobs only: it reads every prompt whenever the lessons or the standard have changed."""


class Services(QObject):
    def __init__(
        self, home: Path, preferences: Preferences, learner: str, is_locked: bool, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.home = home
        self.is_locked = is_locked
        """For a learner at a kiosk, who may reach no file and change nothing that others share."""
        self.store = cache(lambda: Store(home))
        """For jobs only."""
        self.preferences = preferences
        self.shelf = Shelf(Library(home), self)
        self.sound = Sound(preferences, self)
        self.scoring = Scoring(home, self)
        self.voice = ModelPlayer(home, self.sound, self)
        self.learner = Learner(learner, self.store, preferences, self)
        self.coach = Worker(self)
        """For drills, progress, the class and every plot: matplotlib must stay on one thread."""

    def start(self, failed: OnFailure) -> None:
        self.learner.load(failed)
        self.shelf.load(self.preferences.settings.standard, failed)
        self.sound.open_microphone()
        self.scoring.load(failed)

    def close(self) -> None:
        self.sound.close()
        for worker in self.findChildren(Worker):
            worker.close()
