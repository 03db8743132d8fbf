"""Showing an attempt at the current strictness, and replaying it."""

from PySide6.QtWidgets import QFrame

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.window.controls import button, row
from zhengyin.tutor.window.practice.attempt import Attempt, Place
from zhengyin.tutor.window.practice.part_detail import PartDetail
from zhengyin.tutor.window.practice.prompt_view import PromptView
from zhengyin.tutor.window.practice.summary import Summary
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.sound import Sound


class Results(QFrame):
    """The card under the prompt. It also colours the prompt, so that the two always agree."""

    def __init__(self, view: PromptView, preferences: Preferences, sound: Sound) -> None:
        super().__init__()
        self._view = view
        self._preferences = preferences
        self._sound = sound
        self.attempt: Attempt | None = None
        self._clicked: Place | None = None
        self.summary = Summary()
        self.detail = PartDetail()
        self.replay = button(self.tr("Listen back"), self._play_speech, drawing="play")
        layout = row(self.summary, self.detail, spacing=14, grow=self.summary)
        layout.setContentsMargins(18, 8, 8, 8)
        self.setLayout(layout)
        self.setProperty("role", "card")
        self.setMinimumHeight(114)  # the same with or without the detail, so that the prompt does not jump
        view.part_clicked.connect(self._click_part)
        self.detail.replay_clicked.connect(self._play_syllable)

    def say(self, headline: str, details: str = "") -> None:
        self.show_attempt(None)
        self.summary.say(headline, details)

    def invite(self, prompt: Prompt | None) -> None:
        self.show_attempt(None)
        self.summary.invite(prompt, self._preferences.settings.standard)

    def show_refusal(self, error: Exception) -> None:
        self.show_attempt(None)
        self.summary.show_refusal(error)

    def show_attempt(self, attempt: Attempt | None) -> None:
        self.attempt, self._clicked = attempt, None
        self.recolour()
        if place := self._selected():
            self._view.reveal(place.syllable)

    def recolour(self) -> None:
        settings, place = self._preferences.settings, self._selected()
        self._view.show_scores(self.attempt.scores if self.attempt else None, settings.strictness, place)
        self.replay.setEnabled(self.attempt is not None)
        self.detail.setVisible(place is not None)
        if self.attempt:
            self.summary.show_attempt(self.attempt, settings.strictness, settings.standard)
            if place:
                self.detail.show_part(self.attempt, place, settings.strictness, settings.standard)

    def _selected(self) -> Place | None:
        if not self.attempt:
            return None
        return self._clicked or self.attempt.worst_place(self._preferences.settings.strictness)

    def _click_part(self, place: Place) -> None:
        self._clicked = place
        self.recolour()
        self._play_syllable()

    def _play_syllable(self) -> None:
        place = self._selected()
        if self.attempt and place and place.syllable not in self.attempt.left_out():
            self._sound.play(self.attempt.syllable_sound(place.syllable))

    def _play_speech(self) -> None:
        if self.attempt:
            self._sound.play(self.attempt.speech())
