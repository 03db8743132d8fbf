"""The three drills, and the weak sounds that they have found."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QStackedWidget, QWidget

from zhengyin.tutor.coaching.weaknesses import Standing, standings_of, weak_sounds
from zhengyin.tutor.records.work import Sound
from zhengyin.tutor.window.controls import button, card, column, label, row, set_role
from zhengyin.tutor.window.drills.listening import ListeningView
from zhengyin.tutor.window.drills.speaking import PLACEMENT_LESSON, SpeakingDrills
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.wording import lone_sound_name

_MOST_NAMED = 6


class DrillsPage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self.notice = Notice()
        self.speaking = SpeakingDrills(services, self.notice.show_failure, self)
        self.listening = ListeningView(services, self.notice.show_failure)
        self.placement_button = button(self.tr("Take the check"), self.speaking.begin_placement)
        self.weak_button = button(self.tr("Practise my weak sounds"), self.speaking.practise_weak_sound)
        self.listening_button = button(self.tr("Start listening"), self._listen)
        self.weaknesses = label(wrap=True)
        placement = self.tr("Read a few short prompts, so that the tutor knows which sounds to work on.")
        weak = self.tr("Prompts picked for your own confusions, which come back for review as they improve.")
        listening = self.tr("Hear one of two words that differ in a single sound, and say which it was.")
        self._menu = QWidget()
        cards = (
            _offer(self.tr("Placement check"), placement, self.placement_button),
            _offer(self.tr("Weak sounds"), weak, self.weak_button, self.weaknesses),
            _offer(self.tr("Listening drill"), listening, self.listening_button),
        )
        self._menu.setLayout(column(label(self.tr("Drills"), "title"), *cards, None, spacing=12))
        self._views = QStackedWidget()
        self._views.addWidget(self._menu)
        self._views.addWidget(self.listening)
        self.setLayout(column(self.notice, self._views, spacing=12, grow=self._views))
        self.listening.left.connect(lambda: self._views.setCurrentWidget(self._menu))
        services.learner.attempts_changed.connect(self._refresh)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _listen(self) -> None:
        self._views.setCurrentWidget(self.listening)
        self.listening.begin()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        attempts, strictness = self._services.learner.attempts, self._services.learner.strictness
        is_placed = any(attempt.lesson == PLACEMENT_LESSON for attempt in attempts)
        set_role(self.placement_button, "" if is_placed else "primary")
        set_role(self.weak_button, "primary" if is_placed else "")
        self._services.coach.run(
            lambda: standings_of(attempts, strictness),
            done=self._show_weaknesses,
            failed=self.notice.show_failure,
            topic=self,
        )

    def _show_weaknesses(self, standings: dict[Sound, Standing]) -> None:
        standard, lines = self._services.preferences.settings.standard, []
        for sound in weak_sounds(standings)[:_MOST_NAMED]:
            line = lone_sound_name(sound, standard)
            if rival := standings[sound].confused_with:
                heard = lone_sound_name(Sound(sound.kind, rival), standard)
                line = self.tr("{}, heard as {}").format(line, heard)
            lines.append(f"•  {line}")
        none = self.tr("No weak sound so far.") if standings else self.tr("Take the placement check first.")
        self.weaknesses.setText("\n".join(lines) or none)


def _offer(title: str, purpose: str, start: QPushButton, *more: QLabel) -> QFrame:
    start.setMinimumWidth(210)
    words = column(label(title, "heading"), label(purpose, "muted", wrap=True), *more, spacing=6)
    return card(row(words, start, spacing=24, margin=20, grow=words))
