"""The shell: the pages, and what they share."""

from pathlib import Path

from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QStackedWidget, QWidget

from zhengyin.tutor.audio.files import AUDIO_SUFFIXES
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.window.controls import column, row
from zhengyin.tutor.window.icons import icon
from zhengyin.tutor.window.lessons.importer import local_files
from zhengyin.tutor.window.lessons.page import LessonsPage
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.practice.page import PracticePage
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.scoring import Scoring
from zhengyin.tutor.window.settings_page import SettingsPage
from zhengyin.tutor.window.shelf import Shelf
from zhengyin.tutor.window.side_bar import SideBar
from zhengyin.tutor.window.sound import Sound
from zhengyin.tutor.window.theme import COLOURS


class MainWindow(QMainWindow):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.notice = Notice()
        self.preferences = Preferences(home, self.notice.show_failure, self)
        self.shelf = Shelf(Library(home), self)
        self.sound = Sound(self)
        self.scoring = Scoring(self)

        self.practice = PracticePage(self.preferences, self.shelf, self.sound, self.scoring)
        self.lessons = LessonsPage(self.preferences, self.shelf)
        self.settings = SettingsPage(self.preferences, home)
        self.lessons.editor.practise_requested.connect(self._practise)

        self.pages = QStackedWidget()
        side_bar = SideBar(self.pages)
        side_bar.add_page(self.practice, self.tr("Practise"), "microphone")
        side_bar.add_page(self.lessons, self.tr("Lessons"), "book")
        side_bar.add_page(self.settings, self.tr("Settings"), "settings")
        content = column(self.notice, self.pages, spacing=12, margin=16, grow=self.pages)
        shell = QWidget()
        shell.setLayout(row(side_bar, content, spacing=0, grow=content))
        self.setCentralWidget(shell)
        self.setWindowTitle(self.tr("Zhengyin 正音"))
        self.setWindowIcon(icon("logo", COLOURS.accent, 1.5))
        self.setAcceptDrops(True)
        for field in self.findChildren(QLineEdit):
            field.setAcceptDrops(False)  # it would take a dropped file's name as text
        self.practice.setFocus()

        self.shelf.load(self.preferences.settings.standard, self.notice.show_failure)
        self.sound.open_microphone()
        self.scoring.load(self.notice.show_failure)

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
        for service in (self.sound, self.preferences, self.shelf, self.scoring):
            service.close()
        event.accept()

    def _practise(self, lesson: str, index: int) -> None:
        self.practice.picker.select(lesson, index)
        self.pages.setCurrentWidget(self.practice)
