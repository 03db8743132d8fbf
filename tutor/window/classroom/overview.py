"""The class view: who needs help, and with which sound."""

from functools import partial
from statistics import fmean

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from zhengyin.tutor.records.class_view import ClassView, Confusion, LearnerRow, Tally, class_view
from zhengyin.tutor.records.examples import examples
from zhengyin.tutor.records.work import Sound
from zhengyin.tutor.window.classroom.grid import Cell, Grid
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.classroom.review import Review
from zhengyin.tutor.window.controls import button, card, choice, column, label, offer, row
from zhengyin.tutor.window.table import Column, TextTable, table_view
from zhengyin.tutor.window.theme import colours, verdict_colours
from zhengyin.tutor.window.wording import brief_sound_name

_HARDEST = 9
_CONFUSIONS = 30
_SOME, _MANY = 0.15, 0.35
"""Shares of wrong tries. Even native speakers are marked wrong on a few in a hundred."""


class OverviewTab(Tab):
    learners_requested = Signal()
    merge_requested = Signal()
    shown = Signal()

    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._view = ClassView([], {}, [], [], [])
        self._rows: list[LearnerRow] = []
        self._sounds: list[Sound] = []
        self.kind = choice(self.tr("Sounds shown"), 170)
        kinds = {"tone": self.tr("Tones"), "initial": self.tr("Initials"), "final": self.tr("Finals")}
        offer(self.kind, {"": self.tr("Hardest sounds")} | kinds)
        self.order = choice(self.tr("Order of learners"), 170)
        offer(self.order, {"mark": self.tr("Lowest mark first"), "name": self.tr("By name")})
        for box in (self.kind, self.order):
            box.currentIndexChanged.connect(self._fill_grid)
        self.grid = Grid(self.tr("Wrong tries"))
        self.grid.chosen.connect(self._open_cell)
        columns: list[Column[Confusion]] = [
            Column(self.tr("Said as"), 160, lambda one: self._swap(one.sound, one.heard)),
            Column(self.tr("Times"), 64, lambda one: str(one.count)),
            Column(self.tr("Learners"), 60, lambda one: str(one.learners)),
        ]
        self._confusions = TextTable(columns)
        self.confusions = table_view(self._confusions, self.tr("Commonest confusions"))
        self.confusions.clicked.connect(self._open_confusion)
        self.confusions.activated.connect(self._open_confusion)
        self.review = Review(office, self.tr("Class view"))
        self.review.left.connect(self._leave_review)
        self._tables, self._welcome = self._tables_page(), self._welcome_page()
        self._pages = QStackedLayout(self)
        for page in (self._tables, self._welcome, self.review):
            self._pages.addWidget(page)

    def refresh(self) -> None:
        group = self.office.group
        self.office.read(lambda store: class_view(store, group), self._show, self)

    def _tables_page(self) -> QWidget:
        heading = row(label(self.tr("Wrong tries"), "heading"), None, self.kind, self.order)
        hint = self.tr("The share of tries that were wrong. Click a cell to hear them.")
        grid = card(column(heading, self.grid, label(hint, "caption"), margin=14))
        confusions = card(
            column(label(self.tr("Commonest confusions"), "heading"), self.confusions, margin=14)
        )
        confusions.setFixedWidth(346)
        page = QWidget()
        page.setLayout(row(grid, confusions, spacing=12, grow=grid))
        return page

    def _welcome_page(self) -> QWidget:
        steps = self.tr(
            "Add your learners, assign a lesson, and carry a class file to each kiosk. "
            "If this computer is a kiosk, open that file here."
        )
        words = label(self.tr("There are no learners yet"), "heading"), label(steps, "muted", wrap=True)
        for line in words:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        add = button(self.tr("Add learners"), self.learners_requested.emit, "primary")
        merge = button(self.tr("Open a class file…"), self.merge_requested.emit, drawing="folder")
        return card(column(None, *words, row(None, add, merge, None), None, spacing=12, margin=40))

    def _show(self, view: ClassView) -> None:
        self._view = view
        self._confusions.show_rows(view.confusions[:_CONFUSIONS])
        self._fill_grid()
        self._pages.setCurrentWidget(self._tables if view.rows else self._welcome)
        self.shown.emit()

    def _fill_grid(self) -> None:
        view, kind = self._view, self.kind.currentData()
        marks = {one.learner.id: fmean(one.marks) for one in view.rows if one.marks}
        by_mark = self.order.currentData() == "mark"
        rows = self._rows = sorted(view.rows, key=lambda one: marks.get(one.learner.id, 101) * by_mark)
        hardest = sorted(view.sounds, key=lambda sound: -view.sounds[sound].need)[:_HARDEST]
        sounds = self._sounds = [sound for sound in view.sounds if sound.kind == kind] if kind else hardest
        means = [fmean(marks.values()) if marks else None, *(marks.get(one.learner.id) for one in rows)]
        tallies = [view.sounds, *(one.cells for one in rows)]
        plain = colours().ink, colours().card

        def cell(line: int, place: int) -> Cell:
            if place:
                return self._tally_cell(tallies[line].get(sounds[place - 1]))
            mean = means[line]
            return Cell("–" if mean is None else str(round(mean)), plain, self.tr("Mean mark"))

        names = [self.tr("Whole class"), *(one.learner.label for one in rows)]
        self.grid.show_cells(names, [self.tr("Mark"), *map(self._name, sounds)], cell, 60)

    def _tally_cell(self, tally: Tally | None) -> Cell:
        if not tally:
            return Cell()
        look = verdict_colours(
            "good" if tally.share < _SOME else "doubtful" if tally.share < _MANY else "wrong"
        )
        return Cell(
            f"{round(100 * tally.share)} %", look, self.tr("{} of {} wrong").format(tally.wrong, tally.said)
        )

    def _name(self, sound: Sound) -> str:
        return brief_sound_name(sound, self.office.services.preferences.settings.standard)

    def _swap(self, sound: Sound, heard: str) -> str:
        return f"{self._name(sound)} → {self._name(Sound(sound.kind, heard))}"

    def _open_cell(self, line: int, place: int) -> None:
        if place:
            sound, rows = self._sounds[place - 1], [self._rows[line - 1]] if line else self._rows
            whose = rows[0].learner.label if line else self.tr("Whole class")
            self._open(f"{whose} · {self._name(sound)}", rows, sound, None)

    def _open_confusion(self, index: QModelIndex) -> None:
        confusion = self._view.confusions[index.row()]
        self._open(self._swap(confusion.sound, confusion.heard), self._rows, confusion.sound, confusion.heard)

    def _open(self, title: str, rows: list[LearnerRow], sound: Sound, heard: str | None) -> None:
        self.office.services.coach.forget(self)
        self._pages.setCurrentWidget(self.review)
        self.review.open(title, [one.learner for one in rows], partial(examples, sound=sound, heard=heard))

    def _leave_review(self) -> None:
        self._pages.setCurrentWidget(self._tables)
        self.grid.setFocus()
        self.refresh()
