"""Showing an attempt at the current strictness, and replaying it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame

from zhengyin.engine.anchors import LONGEST_SENTENCE
from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.excerpts import speech_of, syllables_of
from zhengyin.tutor.coaching.feedback import corrected_voice, feedback, tones_to_correct
from zhengyin.tutor.records.attempt import Place
from zhengyin.tutor.window.background import OnFailure
from zhengyin.tutor.window.controls import announce, button, column, row, scrolling, with_key
from zhengyin.tutor.window.messages import explain
from zhengyin.tutor.window.practice.mark_view import MarkView
from zhengyin.tutor.window.practice.part_detail import PartDetail
from zhengyin.tutor.window.practice.pitch_panel import PitchPanel
from zhengyin.tutor.window.practice.prompt_view import PromptView
from zhengyin.tutor.window.practice.summary import Summary
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.take import Take

_SLIDER_REST_MS = 120


class Results(QFrame):
    """The card under the prompt. It also colours the prompt, so that the two always agree."""

    model_requested = Signal(int)
    retry_requested = Signal(int)
    """Each with a syllable's index."""

    def __init__(self, view: PromptView, services: Services, failed: OnFailure) -> None:
        super().__init__()
        self._view = view
        self._services = services
        self._failed = failed
        self.take: Take | None = None
        self._clicked: Place | None = None
        self._syllable = 0
        self._invitation: tuple[Prompt | None, bool] | None = None
        self._slider_rests = QTimer(self, singleShot=True, interval=_SLIDER_REST_MS)
        self._slider_rests.timeout.connect(self._refresh)
        self.mark = MarkView()
        self.detail = PartDetail(services.preferences)
        self.summary = Summary(services.preferences)
        self.pitch = PitchPanel(services.coach, failed)
        self.replay = with_key(button(self.tr("My voice"), self._play_speech, drawing="play"), "M")
        self.corrected = with_key(
            button(self.tr("With right tones"), self._play_corrected, drawing="play"), "T"
        )
        self.corrected.setAccessibleName(self.tr("My voice with the right tones"))
        words = scrolling(column(None, self.detail, self.summary, None, spacing=4))
        layout = row(self.mark, words, self.pitch, spacing=10, grow=words)
        layout.setStretchFactor(self.pitch, 1)
        layout.setContentsMargins(18, 10, 10, 8)
        self.setLayout(layout)
        self.setProperty("role", "card")
        self.setFixedHeight(196)  # whatever it holds, so that the prompt does not jump
        view.part_clicked.connect(self._click_part)
        self.detail.model_clicked.connect(lambda: self.model_requested.emit(self._syllable))
        self.detail.retry_clicked.connect(lambda: self.retry_requested.emit(self._syllable))
        self.detail.replay_clicked.connect(self._play_syllable)
        services.learner.strictness_changed.connect(self._follow_slider)
        services.learner.attempts_changed.connect(self._repeat_invitation)
        services.preferences.pinyin_toggled.connect(self._repeat_invitation)

    def say(self, headline: str, details: str = "") -> None:
        self.show_take(None)
        self.summary.say(headline, details)

    def invite(self, prompt: Prompt | None, *, suggests_placement: bool) -> None:
        self.show_take(None)
        self._invitation = prompt, suggests_placement
        self._repeat_invitation()

    def show_refusal(self, error: Exception) -> None:
        self.say(self.tr("That could not be scored"), explain(error))
        announce(self, explain(error))

    def show_take(self, take: Take | None) -> None:
        self.take, self._clicked, self._invitation = take, None, None
        self._services.coach.forget(self)
        self._refresh()
        if take:
            self._view.reveal(self._syllable)
            lead = self.summary.headline.text() or f"{self.detail.title.text()}. {self.detail.advice.text()}"
            announce(self, f"{self.mark.overall.accessibleName()}. {lead}")

    def _repeat_invitation(self) -> None:
        if self._invitation:
            prompt, suggests_placement = self._invitation
            self.summary.invite(prompt, is_new=suggests_placement and self._services.learner.is_new)

    def _follow_slider(self) -> None:
        """A passage's mark and advice take more than a frame, so they wait until the slider rests."""
        if self.take and len(self.take.prompt.syllables) > LONGEST_SENTENCE:
            self._view.recolour_in_view(self._services.learner.strictness)
            self._slider_rests.start()
        else:
            self._refresh()

    def _refresh(self) -> None:
        take, strictness, place = self.take, self._services.learner.strictness, self._clicked
        if take:
            found = feedback(take.attempt, strictness, self._services.preferences.language, take.prompt)
            place = place or next(((fault.syllable, fault.part.kind) for fault in found.faults), None)
            self.mark.show_feedback(found)
            self.summary.show_feedback(take, found)
            if place:
                self.detail.show_part(take, place, strictness)
        self._syllable = place[0] if place else 0
        self._view.show_attempt(take.attempt if take else None, strictness, place)
        self.mark.setVisible(take is not None)
        self.detail.setVisible(place is not None)
        self.pitch.show_take(take, strictness, self._syllable)
        self.replay.setEnabled(bool(take and take.recording))
        self.corrected.setEnabled(
            bool(take and take.recording and tones_to_correct(take.attempt, strictness))
        )

    def _click_part(self, place: Place) -> None:
        if self.take:
            self._clicked = place
            self._refresh()
            self._play_syllable()
        else:
            self.model_requested.emit(place[0])

    def _play_syllable(self) -> None:
        take, index = self.take, self._syllable
        if take and take.recording and index not in take.left_out():
            self._services.sound.play(
                syllables_of(take.recording, take.attempt.scores, range(index, index + 1))
            )

    def _play_speech(self) -> None:
        if self.take and self.take.recording:
            self._services.sound.play(speech_of(self.take.recording, self.take.attempt.scores))

    def _play_corrected(self) -> None:
        if not (self.take and (recording := self.take.recording)):
            return
        attempt, strictness = self.take.attempt, self._services.learner.strictness

        def correct() -> Recording:
            whole = corrected_voice(attempt, recording, strictness)
            return speech_of(whole, attempt.scores, longer_by=max(whole.seconds - recording.seconds, 0))

        self._services.coach.run(correct, done=self._services.sound.play, failed=self._failed, topic=self)
