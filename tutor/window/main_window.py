"""The shell: the pages, and the ways between them."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QStackedWidget, QWidget

from zhengyin.tutor.audio.files import AUDIO_SUFFIXES
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.attempt import HOME_LEARNER
from zhengyin.tutor.window.controls import column, row
from zhengyin.tutor.window.course_page import CoursePage
from zhengyin.tutor.window.drills.page import DrillsPage
from zhengyin.tutor.window.icons import icon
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
from zhengyin.tutor.window.theme import LIGHT, apply_theme


class MainWindow(QMainWindow):
    """Its pages and services are all made again when the learner or the look changes."""

    def __init__(self, home: Path, learner: str = HOME_LEARNER) -> None:
        super().__init__()
        self._home = home
        self.preferences = Preferences(home, self)
        self.preferences.look_changed.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        self.setWindowIcon(icon("logo", LIGHT.accent, 1.5))
        self.setAcceptDrops(True)
        try:
            self.preferences.load()
        except StorageError as error:
            self._build(learner)
            self.notice.show_failure(error)
        else:
            self._build(learner)

    def change_learner(self, learner: str) -> None:
        """Nothing of the last learner stays on screen or in memory."""
        self.services.close()
        if old := self.takeCentralWidget():
            old.deleteLater()
        self._build(learner)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()) or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = local_files(event.mimeData())
        if files and files[0].suffix.lower() in AUDIO_SUFFIXES:
            self.pages.setCurrentWidget(self.practice)
            self.practice.score_file(files[0])
        else:
            self.pages.setCurrentWidget(self.lessons)
            self.lessons.importer.preview(event.mimeData())
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()
        self.services.close()
        self.preferences.close()
        event.accept()

    def _build(self, learner: str) -> None:
        application = cast(QApplication, QApplication.instance())
        apply_theme(application, self.preferences.settings.theme, self.preferences.language)
        apply_language(application, self.preferences)
        shell = QWidget()
        services = self.services = Services(self._home, self.preferences, learner, shell)
        self.notice = Notice()
        self.practice = PracticePage(services)
        self.course = CoursePage(services)
        self.drills = DrillsPage(services)
        self.progress = ProgressPage(services)
        self.lessons = LessonsPage(services)
        self.settings = SettingsPage(self.preferences, self._home)

        self.pages = QStackedWidget()
        side_bar = SideBar(self.pages)
        side_bar.add_page(self.practice, self.tr("Practise"), "microphone")
        side_bar.add_page(self.course, self.tr("Course"), "map")
        side_bar.add_page(self.drills, self.tr("Drills"), "target")
        side_bar.add_page(self.progress, self.tr("Progress"), "chart")
        side_bar.add_page(self.lessons, self.tr("Lessons"), "book")
        side_bar.add_page(self.settings, self.tr("Settings"), "settings")
        content = column(self.notice, self.pages, spacing=12, margin=16, grow=self.pages)
        shell.setLayout(row(side_bar, content, spacing=0, grow=content))
        self.setCentralWidget(shell)
        self.setWindowTitle(self.tr("Zhengyin 正音"))
        for field in shell.findChildren(QLineEdit):
            field.setAcceptDrops(False)  # it would take a dropped file's name as text
        self._connect()
        self.practice.setFocus()
        services.start(self.notice.show_failure)

    def _connect(self) -> None:
        self.preferences.failed.connect(self.notice.show_failure)
        self.services.sound.playback_failed.connect(self.notice.show_failure)
        self.practice.picker.course_requested.connect(lambda: self.pages.setCurrentWidget(self.course))
        self.course.practise_requested.connect(self._practise)
        self.lessons.editor.practise_requested.connect(self._practise)
        self.drills.speaking.chosen.connect(self._visit)
        self.drills.speaking.ended.connect(lambda: self._leave_detour(self.drills))
        self.progress.chosen.connect(self._visit)
        self.progress.returned.connect(lambda: self._leave_detour(self.progress))

    def _restyle(self) -> None:
        page, focus = self.pages.currentIndex(), self.focusWidget()
        name = focus.objectName() if focus else ""
        self.change_learner(self.services.learner.id)
        self.pages.setCurrentIndex(page)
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
