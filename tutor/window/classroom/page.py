"""The Class page: its tabs, and the class that they show."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from zhengyin.tutor.audio.files import AUDIO_SUFFIXES
from zhengyin.tutor.records.roster import EVERYONE, groups
from zhengyin.tutor.window.classroom.assignments import AssignmentsTab
from zhengyin.tutor.window.classroom.computer import ComputerTab
from zhengyin.tutor.window.classroom.files import FilesTab
from zhengyin.tutor.window.classroom.learners import LearnersTab
from zhengyin.tutor.window.classroom.office import Office
from zhengyin.tutor.window.classroom.overview import OverviewTab
from zhengyin.tutor.window.classroom.strictness import StrictnessTab
from zhengyin.tutor.window.classroom.tuning import TuningTab
from zhengyin.tutor.window.controls import choice, column, label, offer, row
from zhengyin.tutor.window.lessons.importer import local_files
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services


class ClassPage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.notice = Notice()
        office = self.office = Office(services, self.notice, self)
        self.overview = OverviewTab(office)
        self.learners = LearnersTab(office)
        self.assignments = AssignmentsTab(office)
        self.strictness = StrictnessTab(office)
        self.tuning = TuningTab(office)
        self.files = FilesTab(office)
        self.computer = ComputerTab(office)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.overview, self.tr("Class view"))
        self.tabs.addTab(self.learners, self.tr("Learners"))
        self.tabs.addTab(self.assignments, self.tr("Assignments"))
        self.tabs.addTab(self.strictness, self.tr("Strictness"))
        self.tabs.addTab(self.tuning, self.tr("Tuning"))
        self.tabs.addTab(self.files, self.tr("Files"))
        self.tabs.addTab(self.computer, self.tr("This computer"))
        self.tabs.tabBarClicked.connect(self._dismiss_notice)
        self.group = choice(self.tr("Class"))
        self.group.activated.connect(self._choose_group)
        top = row(label(self.tr("Class"), "title"), None, self.group)
        self.setLayout(column(top, self.tabs, self.notice, spacing=6, grow=self.tabs))
        self.group.hide()
        self.overview.learners_requested.connect(lambda: self.tabs.setCurrentWidget(self.learners))
        self.overview.merge_requested.connect(self.files.ask_to_merge)
        office.changed.connect(self._read_groups)
        office.changed.connect(lambda: services.learner.load(self.notice.show_failure))

    def take_drop(self, data: QMimeData) -> bool:
        """Whether it is the teacher's business: homework, records, or a list dropped on the learners."""
        files = local_files(data)
        if files and files[0].is_dir():
            self.tabs.setCurrentWidget(self.files)
            self.files.homework.offer(files[0])
        elif files and files[0].suffix.lower() == ".zip":
            self.files.merge(files)
        elif not self.learners.isVisible() or (files and files[0].suffix.lower() in AUDIO_SUFFIXES):
            return False
        elif files:
            self.learners.import_file(files[0])
        else:
            self.learners.type_list(data.text())
        return True

    def showEvent(self, _event: QShowEvent) -> None:
        self._read_groups()

    def _dismiss_notice(self) -> None:
        if not self.office.is_busy:
            self.notice.hide()

    def _read_groups(self) -> None:
        self.office.read(groups, self._show_groups, self)

    def _show_groups(self, names: list[str]) -> None:
        offer(self.group, {EVERYONE: self.tr("All classes")} | {name: name for name in names})
        self.group.setVisible(bool(names))
        self._choose_group()

    def _choose_group(self) -> None:
        if self.office.group != self.group.currentData():
            self.office.group = self.group.currentData()
            self.office.changed.emit()
