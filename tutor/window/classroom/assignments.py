"""Assigning lessons, and who has done them."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit

from zhengyin.tutor.records.assignments import Assignment, assign, assignments, withdraw
from zhengyin.tutor.records.class_view import ClassView, class_view
from zhengyin.tutor.records.completion import Completion
from zhengyin.tutor.records.roster import EVERYONE
from zhengyin.tutor.window.classroom.grid import Cell, Grid
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.controls import add_chevron, button, card, choice, column, label, offer, row
from zhengyin.tutor.window.table import Column, TextTable, table_view
from zhengyin.tutor.window.theme import verdict_colours


class AssignmentsTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._given: list[Assignment] = []
        self.lesson = choice(self.tr("Lesson"), 340)
        self.has_date = QCheckBox(self.tr("Due on"))
        self.due = QDateEdit(QDate.currentDate().addDays(7))
        self.due.setDisplayFormat("yyyy-MM-dd")
        self.due.setCalendarPopup(True)
        add_chevron(self.due)
        self.due.setAccessibleName(self.tr("Due on"))
        self.due.setMinimumWidth(150)
        self.due.dateChanged.connect(lambda: self.has_date.setChecked(True))
        self.assign = button("", self._assign, "primary")
        columns: list[Column[Assignment]] = [
            Column(self.tr("Lesson"), 180, lambda one: self._title(one.lesson)),
            Column(self.tr("Class"), 110, lambda one: one.group or self.tr("Everyone")),
            Column(self.tr("Due"), 100, lambda one: str(one.due or "")),
        ]
        self._table = TextTable(columns)
        self.table = table_view(self._table, self.tr("Assigned"))
        self.withdraw = button(self.tr("Withdraw"), self._withdraw, drawing="delete")
        self.grid = Grid(self.tr("Who has done them"))
        form = card(
            row(
                label(self.tr("Lesson"), "strong"),
                self.lesson,
                self.has_date,
                self.due,
                None,
                self.assign,
                spacing=12,
                margin=14,
            )
        )
        given = card(
            column(row(label(self.tr("Assigned"), "heading"), None, self.withdraw), self.table, margin=14)
        )
        given.setFixedWidth(440)
        hint = label(self.tr("Prompts attempted, and the mean of their best marks."), "caption")
        work = card(column(label(self.tr("Who has done them"), "heading"), self.grid, hint, margin=14))
        both = row(given, work, spacing=12, grow=work)
        self.setLayout(column(form, both, spacing=12, grow=both))
        office.services.shelf.changed.connect(self._offer_lessons)

    def refresh(self) -> None:
        group = self.office.group
        self.assign.setText(self.tr("Assign to this class") if group else self.tr("Assign to everyone"))
        self.office.read(
            lambda store: (
                assignments(store, None if group == EVERYONE else group),
                class_view(store, group),
            ),
            self._show,
            self,
        )

    def _offer_lessons(self) -> None:
        self.lesson.clear()  # a lesson that has just been added is the likeliest choice
        offer(self.lesson, self.office.lesson_titles())

    def _title(self, lesson: str) -> str:
        return self.lesson.itemText(self.lesson.findData(lesson)) or lesson

    def _show(self, found: tuple[list[Assignment], ClassView]) -> None:
        self._given, view = found
        self._table.show_rows(self._given)
        self.table.selectRow(0)
        self.withdraw.setEnabled(bool(self._given))
        self.grid.show_cells(
            [one.learner.label for one in view.rows],
            list(map(self._title, view.assigned)),
            lambda line, place: self._cell(view.rows[line].lessons.get(view.assigned[place])),
            160,
        )

    def _cell(self, completion: Completion | None) -> Cell:
        if not completion:
            return Cell(description=self.tr("Not assigned to this learner"))
        if completion.mark is None:
            return Cell(self.tr("Not begun"), verdict_colours("missing"))
        text = self.tr("{} of {} · mark {}").format(
            completion.attempted, completion.prompts, round(completion.mark)
        )
        return Cell(text, verdict_colours("good" if completion.done else "doubtful"))

    def _assign(self) -> None:
        due = cast(date, self.due.date().toPython()) if self.has_date.isChecked() else None
        given = Assignment(self.lesson.currentData(), self.office.group, due)
        message = self.tr("Assigned. The kiosks get it with your next class file.")
        self.office.change(lambda store: assign(store, given), message)

    def _withdraw(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            given = self._given[index.row()]
            self.office.change(
                lambda store: withdraw(store, given), self.tr("Withdrawn. The attempts are kept.")
            )
