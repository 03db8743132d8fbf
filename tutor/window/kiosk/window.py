"""Who may do what at a kiosk, and for how long."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from zhengyin.tutor.records.attempt import HOME_LEARNER
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.pins import TEACHER, has_pin
from zhengyin.tutor.records.roster import Learner, learners
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.kiosk.idle import IdleTimer
from zhengyin.tutor.window.kiosk.sign_in import SignInPage
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.pin_forms import ask_pin

_Result = TypeVar("_Result")
_MINUTE_MS = 60_000
_NO_PIN = (
    "The kiosk cannot start, because this computer has no teacher's PIN. "
    "Run “zhengyin records set-pin”, or open Zhengyin as usual and set one under Class, This computer."
)


class KioskWindow(MainWindow):
    """It shows the names, a learner's pages, or after the teacher's PIN the whole tutor."""

    is_kiosk = True

    def __init__(self, home: Path) -> None:
        """Raises RecordsError if there is no PIN: were one chosen here, it would be the first passer-by's."""
        store = Store(home)
        if not has_pin(store):
            raise RecordsError(_NO_PIN)
        self._store = store
        self.user: str | None = None
        """A learner's identity, or HOME_LEARNER for the teacher."""
        super().__init__(home)
        self.setGeometry(self.screen().geometry())  # only a window manager grants full screen

    def start_afresh(self) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        for menu in self.findChildren(QMenu):
            menu.close()
        self._clear()
        self.user = None
        QApplication.clipboard().clear()
        self.preferences.change(last_lesson="", last_prompt=0)
        page = self.sign_in = SignInPage()
        self.notice = page.notice
        self.setCentralWidget(page)
        page.setFocus()
        page.chosen.connect(self._admit)
        page.teacher_requested.connect(lambda: self._ask_teacher(self._admit_teacher))
        self._run(lambda: learners(self._store), page.show_roster)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.user == HOME_LEARNER:
            self.idle.stop()
            self._worker.close()
            super().closeEvent(event)
        else:
            event.ignore()
            self._ask_teacher(self._quit)

    def showEvent(self, _event: QShowEvent) -> None:
        self.idle.watch(self.windowHandle())  # with no window manager it may never get the focus

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.user != HOME_LEARNER:
            QTimer.singleShot(0, self, self._fill_screen)
        super().changeEvent(event)

    def _prepare(self) -> None:
        self._worker = Worker(self)
        self.idle = IdleTimer(self)
        self.idle.timeout.connect(self._time_out)
        application = cast(QApplication, QApplication.instance())
        application.focusWindowChanged.connect(self.idle.watch)
        # The system's own file dialog would hide its input from the timer, and outlive a sign-out.
        application.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)

    def _clear(self) -> None:
        self._worker.forget(self)
        super()._clear()
        self.idle.start(self.preferences.settings.idle_minutes * _MINUTE_MS)
        self._fill_screen()

    def _fill_screen(self) -> None:
        if self.isVisible() and (self.isMinimized() or not self.isFullScreen()):
            self.showFullScreen()

    def _build(self, learner: str) -> None:
        self.user = learner
        super()._build(learner)
        if learner == HOME_LEARNER:
            self.quit = self.side_bar.add_exit(self.tr("Quit"), "close", self.close)

    def _restyle(self) -> None:
        if self.user:
            super()._restyle()

    def _run(self, job: Callable[[], _Result], done: Callable[[_Result], object]) -> None:
        self._worker.run(job, done=done, failed=self.notice.show_failure, topic=self)

    def _admit(self, learner: Learner) -> None:
        def proceed(needs_pin: bool) -> None:
            enter = partial(self._practise_as, learner.id)
            if needs_pin:
                self._ask(self.tr("PIN for {}").format(learner.label), learner.id, enter)
            else:
                enter()

        self._run(lambda: has_pin(self._store, learner.id), proceed)

    def _ask_teacher(self, admitted: Callable[[], object]) -> None:
        self._ask(self.tr("Teacher's PIN"), TEACHER, admitted)

    def _ask(self, title: str, owner: str, admitted: Callable[[], object]) -> None:
        if not QApplication.activeModalWidget():
            ask_pin(self, title, owner, self._store, self._worker, admitted)

    def _admit_teacher(self) -> None:
        self.change_learner(HOME_LEARNER)
        if self.classroom:
            self.pages.setCurrentWidget(self.classroom)

    def _quit(self) -> None:
        self.user = HOME_LEARNER
        self.close()

    def _time_out(self) -> None:
        is_speaking = self.user and self.services.sound.state == "recording"
        if not (is_speaking or (self.classroom and self.classroom.office.is_busy)):
            self.start_afresh()
