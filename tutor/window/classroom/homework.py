"""Scoring a folder of recordings that learners have handed in."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zhengyin.tutor.batch.homework import save_homework
from zhengyin.tutor.batch.homework_folder import read_homework_folder
from zhengyin.tutor.batch.scoring import Refused, Scored
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.classroom.office import Office
from zhengyin.tutor.window.controls import button, choice, column, label, offer, row, section
from zhengyin.tutor.window.dialogs import Form, ask_folder, open_dialog
from zhengyin.tutor.window.messages import translated
from zhengyin.tutor.window.table import Column, TextTable, table_view


class Homework(QWidget):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self._office = office
        columns: list[Column[Refused]] = [
            Column(self.tr("Not scored"), 200, lambda one: one.audio),
            Column(self.tr("Reason"), 200, lambda one: translated(one.reason)),
        ]
        self._table = TextTable(columns)
        self.refusals = table_view(self._table, self.tr("Not scored"))
        self.refusals.setMinimumHeight(120)
        self.refusals.setWordWrap(True)
        self.refusals.verticalHeader().setDefaultSectionSize(52)
        title = self.tr("Homework")
        choose = button(
            self.tr("Score a folder…"), lambda: ask_folder(self, title, self.offer), drawing="folder"
        )
        naming = self.tr(
            "Drop a folder of recordings on this window. Name each as Anna_你好.m4a, or as Anna_3.m4a for "
            "the third prompt of a lesson, or give each learner a folder."
        )
        self.setLayout(column(section(title, naming, row(choose, None), self.refusals)))
        self.refusals.hide()

    def offer(self, folder: Path) -> None:
        lesson = choice(self.tr("Lesson"), 420)
        offer(
            lesson,
            {"": self.tr("No lesson: the files' names give the prompts")} | self._office.lesson_titles(),
        )
        question = label(self.tr("Which lesson are they of? A name that is new joins the roster."), wrap=True)
        title = self.tr("Score the recordings in {}").format(folder.name)
        form = Form(self.window(), title, self.tr("Score"), question, lesson)
        form.submitted.connect(form.accept)
        form.accepted.connect(lambda: self._score(folder, lesson.currentData()))
        open_dialog(form)

    def _score(self, folder: Path, name: str) -> None:
        standard = self._office.services.preferences.settings.standard

        def start(store: Store) -> Iterator[Scored | Refused]:
            lesson = Library(store.home).lesson(name) if name else None
            return save_homework(store, read_homework_folder(folder, lesson), standard, lesson=name)

        self._office.step_through(start, self.tr("Scoring the homework… Recordings so far: {}"), self._report)

    def _report(self, results: list[Scored | Refused]) -> None:
        refused = [result for result in results if isinstance(result, Refused)]
        self._table.show_rows(refused)
        self.refusals.setVisible(bool(refused))
        message = self.tr("Recordings scored and stored: {}. Not scored: {}.")
        self._office.report(message.format(len(results) - len(refused), len(refused)))
