"""The kiosk's first screen: the names of the class."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from zhengyin.tutor.records.roster import Learner
from zhengyin.tutor.window.controls import button, column, field, label, row
from zhengyin.tutor.window.notice import Notice

_TILE = QSize(236, 56)


class SignInPage(QWidget):
    chosen = Signal(Learner)
    teacher_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._roster: list[Learner] = []
        self.notice = Notice()
        self._hint = label(role="muted")
        self.search = field(self.tr("Find your name or class"))
        self.search.setFixedWidth(320)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._choose_only_match)
        self.names = QListWidget()
        self.names.setAccessibleName(self.tr("Choose your name"))
        self.names.setProperty("role", "names")
        self.names.setFlow(QListWidget.Flow.LeftToRight)
        self.names.setWrapping(True)
        self.names.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.names.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.names.setSpacing(5)
        for signal in (self.names.itemClicked, self.names.itemActivated):
            signal.connect(lambda item: self.chosen.emit(self._roster[self.names.row(item)]))
        self.teacher = button(self.tr("Teacher"), self.teacher_requested.emit, drawing="lock")
        heading = column(label(self.tr("Choose your name"), "title"), self._hint, spacing=0)
        top = row(label("正音", "mark"), heading, None, self.search, spacing=20)
        self.setLayout(
            column(
                top, self.notice, self.names, row(None, self.teacher), spacing=16, margin=48, grow=self.names
            )
        )
        self.setFocusProxy(self.search)

    def show_roster(self, roster: list[Learner]) -> None:
        self._roster = roster
        empty = self.tr("There is no class here yet. Press Teacher, and open a class file.")
        self._hint.setText(self.tr("Your teacher can hear what you record here.") if roster else empty)
        for learner in roster:
            item = QListWidgetItem(learner.label, self.names)
            item.setSizeHint(_TILE)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)

    def _matches(self) -> list[bool]:
        wanted = self.search.text().strip().casefold()
        return [wanted in f"{learner.label}\n{learner.group}".casefold() for learner in self._roster]

    def _narrow(self) -> None:
        for place, matches in enumerate(self._matches()):
            self.names.setRowHidden(place, not matches)

    def _choose_only_match(self) -> None:
        if sum(matches := self._matches()) == 1:
            self.chosen.emit(self._roster[matches.index(True)])
