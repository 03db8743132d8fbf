"""The listening drill: hear a word, and pick it from a pair."""

from functools import partial
from random import Random

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QPushButton

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.listening import ListeningDrill, Question
from zhengyin.tutor.coaching.weaknesses import standings_of
from zhengyin.tutor.spelling import spell_prompt
from zhengyin.tutor.window.background import OnFailure
from zhengyin.tutor.window.controls import announce, button, column, icon_button, label, row, with_key
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.services import Services, repertoire
from zhengyin.tutor.window.wording import verdict_name


class ListeningView(QFrame):
    left = Signal()

    def __init__(self, services: Services, failed: OnFailure) -> None:
        super().__init__()
        self._services = services
        self._failed = failed
        self._drill: ListeningDrill | None = None
        self.question: Question | None = None
        self._is_answered = False
        leave = with_key(icon_button("close", self.tr("Leave"), self.left.emit), "Esc")
        self.tally = label(role="muted")
        self.headline = label(role="title")
        self._hint = label(role="muted")
        self.choices = [
            with_key(button("", partial(self._choose, at), "choice"), str(at + 1)) for at in (0, 1)
        ]
        self._meanings = [label(role="muted", wrap=True) for _ in self.choices]
        self.again = with_key(button(self.tr("Hear it again"), self._play_question, drawing="speaker"), "L")
        self.next = with_key(button(self.tr("Next"), self._ask, "primary"), "PgDown")
        for text in (self.headline, self._hint, *self._meanings):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        pair = map(column, self.choices, self._meanings)
        top = row(leave, label(self.tr("Listening drill"), "muted"), None, self.tally)
        middle = row(None, *pair, None, spacing=24), row(None, self.again, self.next, None)
        self.setLayout(column(top, None, self.headline, self._hint, *middle, None, spacing=18, margin=14))
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def begin(self) -> None:
        services = self._services
        lessons, standard = services.shelf.lessons, services.preferences.settings.standard
        attempts, strictness = services.learner.attempts, services.learner.strictness

        def prepare() -> ListeningDrill:
            standings = standings_of(attempts, strictness)
            return ListeningDrill(repertoire(lessons, standard), standings, services.voice.has_clip, Random())

        def start(drill: ListeningDrill) -> None:
            self._drill = drill
            self._ask()

        self._show(None, self.tr("Choosing a pair…"))
        self.tally.clear()
        services.coach.run(prepare, done=start, failed=self._failed, topic=self)

    def _ask(self) -> None:
        def show(question: Question | None) -> None:
            if question:
                self._show(
                    question, self.tr("Which one did you hear?"), self.tr("Click it, or press 1 or 2.")
                )
                self._play_question()
            else:
                hint = self.tr(
                    "No pair of prompts has a model voice. A teacher can record them on the Lessons page."
                )
                self._show(None, self.tr("There is nothing to listen to"), hint)

        if self._drill:
            self._services.coach.run(self._drill.question, done=show, failed=self._failed, topic=self)

    def _show(self, question: Question | None, headline: str, hint: str = "") -> None:
        self.question, self._is_answered = question, False
        self.headline.setText(headline)
        self._hint.setText(hint)
        self.setFocus()
        self.next.setEnabled(False)
        for widget in (*self.choices, *self._meanings, self.again, self.next):
            widget.setVisible(question is not None)
        preferences = self._services.preferences
        for place, exercise in enumerate(question.choices if question else ()):
            reading = spell_prompt(exercise.prompt, preferences.settings.standard)
            text = f"  {reading}  \n  {preferences.written(exercise.entry.text)}  "  # clear of the mark
            self.choices[place].setText(text.replace("&", "&&"))
            _judge(self.choices[place], None)
            self._meanings[place].setText(exercise.entry.meaning)

    def _play_question(self) -> None:
        if self.question and self.isVisible():
            self._services.voice.play(self.question.played.prompt, failed=self._failed)

    def _choose(self, place: int) -> None:
        if not (self.question and self._drill):
            return
        choice = self.question.choices[place]
        if self._is_answered:
            self._services.voice.play(choice.prompt, failed=self._failed)
            return
        self._is_answered = True
        is_right = self._drill.answer(self.question, choice)
        _judge(self.choices[place], "wrong")
        _judge(self.choices[self.question.choices.index(self.question.played)], "good")
        self.headline.setText(self.tr("Right") if is_right else self.tr("It was the other one"))
        self._hint.setText(self.tr("Click either one to hear it."))
        self.tally.setText(self.tr("{} of {} right").format(self._drill.right, self._drill.asked))
        announce(self, self.headline.text())
        self.next.setEnabled(True)
        self.next.setFocus()


def _judge(choice: QPushButton, verdict: Verdict | None) -> None:
    choice.setIcon(verdict_mark(verdict) if verdict else QIcon())
    choice.setIconSize(QSize(28, 28))
    choice.setAccessibleDescription(verdict_name(verdict) if verdict else "")
    choice.setProperty("verdict", verdict or "")
    choice.style().polish(choice)
