"""The drills that are spoken, as one detour after another on the practice page."""

import time
from random import Random

from PySide6.QtCore import QObject, Signal

from zhengyin.tutor.coaching.drills import Drill, next_drill, placement_check
from zhengyin.tutor.coaching.repertoire import Exercise
from zhengyin.tutor.window.background import OnFailure
from zhengyin.tutor.window.practice.selection import Detour, Onward
from zhengyin.tutor.window.services import Services, repertoire
from zhengyin.tutor.window.wording import lone_sound_name

PLACEMENT_LESSON = "Placement check"
"""What its attempts are stored under, which is how the tutor knows that it was taken."""


class SpeakingDrills(QObject):
    chosen = Signal(Detour)
    ended = Signal()

    def __init__(self, services: Services, failed: OnFailure, parent: QObject) -> None:
        super().__init__(parent)
        self._services = services
        self._failed = failed
        self._random = Random()

    def begin_placement(self) -> None:
        lessons, standard = self._services.shelf.lessons, self._services.preferences.settings.standard
        self._services.coach.run(
            lambda: placement_check(repertoire(lessons, standard)),
            done=lambda exercises: self._place(exercises, 0),
            failed=self._failed,
            topic=self,
        )

    def practise_weak_sound(self) -> None:
        lessons, standard = self._services.shelf.lessons, self._services.preferences.settings.standard
        attempts, strictness = self._services.learner.attempts, self._services.learner.strictness
        self._services.coach.run(
            lambda: next_drill(
                repertoire(lessons, standard), attempts, strictness, time.time(), self._random
            ),
            done=self._drill,
            failed=self._failed,
            topic=self,
        )

    def _place(self, exercises: list[Exercise], index: int) -> None:
        if index == len(exercises):
            self._end()
            return
        caption = self.tr("Placement check: {} of {}").format(index + 1, len(exercises))
        text = self.tr("Next") if index + 1 < len(exercises) else self.tr("See my weak sounds")
        onward = Onward(text, lambda: self._place(exercises, index + 1))
        self._visit(exercises[index], caption, onward, PLACEMENT_LESSON)

    def _drill(self, drill: Drill | None) -> None:
        if not drill:
            self._end()
            return
        caption = self.tr("Looking for weak sounds")
        if drill.sound:
            pattern = self.tr("Weak sound: {}") if drill.reason == "weak" else self.tr("Review: {}")
            caption = pattern.format(
                lone_sound_name(drill.sound, self._services.preferences.settings.standard)
            )
        onward = Onward(self.tr("Next"), self.practise_weak_sound)
        self._visit(drill.exercise, caption, onward, drill.exercise.lesson.name)

    def _visit(self, exercise: Exercise, caption: str, onward: Onward, lesson: str) -> None:
        self.chosen.emit(
            Detour(exercise.prompt, caption, onward, exercise.entry.meaning, lesson, leave=self._end)
        )

    def _end(self) -> None:
        self._services.coach.forget(self)
        self.ended.emit()
