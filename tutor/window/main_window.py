"""The shell: the pages, and the ways between them."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QStackedWidget, QWidget

from zhengyin.tutor.audio.files import AUDIO_SUFFIXES
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.attempt import HOME_LEARNER
from zhengyin.tutor.window.controls import column, row
from zhengyin.tutor.window.course_page import CoursePage
from zhengyin.tutor.window.drills.page import DrillsPage
from zhengyin.tutor.window.language import apply_language
from zhengyin.tutor.window.lessons.importer import local_files
from zhengyin.tutor.window.lessons.page import LessonsPage
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.practice.page import PracticePage
from zhengyin.tutor.window.practice.selection import Detour
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.progress.page import ProgressPage
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.settings_page import SettingsPage
from zhengyin.tutor.window.side_bar import SideBar
from zhengyin.tutor.window.theme import apply_theme

if TYPE_CHECKING:
    from zhengyin.tutor.window.classroom.page import ClassPage


class MainWindow(QMainWindow):
    """Its pages and services are all made again when the learner or the look changes."""

    kiosk_requested = Signal()
    is_kiosk = False

    def __init__(self, home: Path) -> None:
        super().__init__()
        self._home = home
        self.preferences = Preferences(home, self)
        self.preferences.look_changed.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        self.classroom: ClassPage | None = None
        self._prepare()
        try:
            self.preferences.load()
        except StorageError as error:
            self.start_afresh()
            self.notice.show_failure(error)
        else:
            self.start_afresh()

    def start_afresh(self) -> None:
        self.change_learner(HOME_LEARNER)

    def change_learner(self, learner: str) -> None:
        """Nothing of the last learner stays on screen."""
        self._clear()
        self._build(learner)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()) or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = local_files(event.mimeData())
        if self.classroom and self.classroom.take_drop(event.mimeData()):
            self.pages.setCurrentWidget(self.classroom)
        elif files and files[0].suffix.lower() in AUDIO_SUFFIXES:
            self.pages.setCurrentWidget(self.practice)
            self.practice.score_file(files[0])
        else:
            self.pages.setCurrentWidget(self.lessons)
            self.lessons.importer.preview(event.mimeData())
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self._close_services()
        self.preferences.close()
        event.accept()

    def _prepare(self) -> None:
        """For what a subclass needs before the first page is made."""

    def _close_services(self) -> None:
        for services in self.findChildren(Services):
            services.close()

    def _clear(self) -> None:
        self._close_services()
        self.classroom = None
        self.setAcceptDrops(False)
        if old := self.takeCentralWidget():
            old.deleteLater()
        application = cast(QApplication, QApplication.instance())
        apply_theme(application, self.preferences.settings.theme, self.preferences.language)
        apply_language(application, self.preferences)
        self.setWindowTitle(self.tr("Zhengyin 正音"))

    def _build(self, learner: str) -> None:
        is_locked = self.is_kiosk and learner != HOME_LEARNER
        shell = QWidget()
        services = self.services = Services(self._home, self.preferences, learner, is_locked, shell)
        self.notice = Notice()
        self.practice = PracticePage(services)
        self.course = CoursePage(services)
        self.drills = DrillsPage(services)
        self.progress = ProgressPage(services)

        self.pages = QStackedWidget()
        side_bar = self.side_bar = SideBar(self.pages)
        side_bar.add_page(self.practice, self.tr("Practise"), "microphone")
        side_bar.add_page(self.course, self.tr("Course"), "map")
        side_bar.add_page(self.drills, self.tr("Drills"), "target")
        side_bar.add_page(self.progress, self.tr("Progress"), "chart")
        if not is_locked:  # what is never made, no key can reach
            self._add_owners_pages()
        if self.is_kiosk or learner != HOME_LEARNER:
            self.sign_out = side_bar.add_exit(self.tr("Sign out"), "leave", self.start_afresh)
        services.learner.loaded.connect(lambda: side_bar.user.setText(services.learner.label))
        content = column(self.notice, self.pages, spacing=12, margin=16, grow=self.pages)
        shell.setLayout(row(side_bar, content, spacing=0, grow=content))
        self.setCentralWidget(shell)
        for field in shell.findChildren(QLineEdit):
            field.setAcceptDrops(False)  # it would take a dropped file's name as text
        self._connect()
        self.practice.setFocus()
        services.start(self.notice.show_failure)

    def _add_owners_pages(self) -> None:
        self.setAcceptDrops(True)
        self.lessons = LessonsPage(self.services)
        self.lessons.editor.practise_requested.connect(self._practise)
        self.side_bar.add_page(self.lessons, self.tr("Lessons"), "book")
        self.settings = SettingsPage(self.services)
        self.side_bar.add_page(self.settings, self.tr("Settings"), "settings")
        if self.is_kiosk:
            self.settings.teaching.hide()
        if self.is_kiosk or self.preferences.settings.teaches:
            from zhengyin.tutor.window.classroom.page import ClassPage  # most people never need it

            self.classroom = ClassPage(self.services)
            self.classroom.learners.practise_requested.connect(
                self._practise_as, Qt.ConnectionType.QueuedConnection
            )
            self.classroom.computer.kiosk_requested.connect(
                self.start_afresh if self.is_kiosk else self.kiosk_requested
            )
            self.side_bar.add_page(self.classroom, self.tr("Class"), "people")

    def _practise_as(self, learner: str) -> None:
        self.change_learner(learner)
        self.services.learner.loaded.connect(self._show_assignments, Qt.ConnectionType.SingleShotConnection)

    def _show_assignments(self) -> None:
        if given := self.services.learner.assignments:
            self.preferences.change(last_lesson=given[0].lesson, last_prompt=0)
            self.practice.picker.select(given[0].lesson, 0)
            self.pages.setCurrentWidget(self.course)

    def _connect(self) -> None:
        self.preferences.failed.connect(self.notice.show_failure)
        self.services.sound.playback_failed.connect(self.notice.show_failure)
        self.practice.picker.course_requested.connect(lambda: self.pages.setCurrentWidget(self.course))
        self.course.practise_requested.connect(self._practise)
        self.drills.speaking.chosen.connect(self._visit)
        self.drills.speaking.ended.connect(lambda: self._leave_detour(self.drills))
        self.progress.chosen.connect(self._visit)
        self.progress.returned.connect(lambda: self._leave_detour(self.progress))

    def _restyle(self) -> None:
        page, focus = self.pages.currentIndex(), self.focusWidget()
        name = focus.objectName() if focus else ""
        had_class = self.classroom is not None
        self.change_learner(self.services.learner.id)
        self.pages.setCurrentIndex(page)
        if self.classroom and not had_class:
            self.pages.setCurrentWidget(self.classroom)
        if name and (same := self.findChild(QWidget, name)):
            same.setFocus()

    def _practise(self, lesson: str, index: int) -> None:
        self.practice.picker.select(lesson, index)
        self._show_practice()

    def _visit(self, detour: Detour) -> None:
        self._show_practice()
        self.practice.selection.visit(detour)

    def _show_practice(self) -> None:
        self.pages.setCurrentWidget(self.practice)
        self.practice.setFocus()

    def _leave_detour(self, page: QWidget) -> None:
        self.practice.selection.return_to_lesson()
        self.pages.setCurrentWidget(page)
