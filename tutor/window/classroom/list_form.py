"""A class list, shown as it will be read before anyone is added."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from zhengyin.tutor.records.roster import Enrolment, import_learners
from zhengyin.tutor.records.roster_list import RosterPreview, parse_roster
from zhengyin.tutor.window.classroom.office import Office
from zhengyin.tutor.window.controls import card, column, field, label, row
from zhengyin.tutor.window.dialogs import Form
from zhengyin.tutor.window.table import Column, TextTable, table_view

_PROBLEMS_SHOWN = 3


class ListForm(Form):
    def __init__(self, office: Office, parent: QWidget) -> None:
        text = QPlainTextEdit(tabChangesFocus=True)
        group = field(
            QCoreApplication.translate("ListForm", "Class, if the list gives none (optional)"), office.group
        )
        columns: list[Column[Enrolment]] = [
            Column(QCoreApplication.translate("ListForm", "Name"), 200, lambda one: one.name),
            Column(QCoreApplication.translate("ListForm", "Student number"), 140, lambda one: one.number),
            Column(QCoreApplication.translate("ListForm", "Class"), 80, lambda one: one.group),
        ]
        table, count = TextTable(columns), label(role="muted")
        title = QCoreApplication.translate("ListForm", "Add learners")
        both = row(text, card(column(table_view(table, title), margin=8)), spacing=12)
        super().__init__(parent, title, title, both, group, count)
        self._office, self._table, self._count, self.text, self.group = office, table, count, text, group
        text.setPlaceholderText(self.tr("Type a name on each line, or paste rows from a spreadsheet."))
        text.setAccessibleName(self.tr("Class list"))
        text.setFixedWidth(340)
        text.textChanged.connect(self._read_text)
        self.submitted.connect(self._add)
        self.finished.connect(lambda: office.services.coach.forget(text))
        self.show_preview(RosterPreview((), ()))
        self.resize(880, 560)

    def show_preview(self, preview: RosterPreview) -> None:
        self._enrolments = preview.enrolments
        self._table.show_rows(preview.enrolments)
        count = self.tr("Learners listed: {}. Those already on the roster are not added again.")
        self._count.setText(count.format(len(preview.enrolments)))
        more = len(preview.problems) - _PROBLEMS_SHOWN
        rest = [self.tr("Other lines left out: {}.").format(more)] * (more > 0)
        self.problem.setText("\n".join([*preview.problems[:_PROBLEMS_SHOWN], *rest]))
        self.submit.setEnabled(bool(preview.enrolments))

    def _read_text(self) -> None:
        text = self.text.toPlainText()
        self.submit.setEnabled(False)
        self._office.services.coach.run(
            lambda: parse_roster(text) if text.strip() else RosterPreview((), ()),
            done=self.show_preview,
            failed=lambda error: self.show_preview(RosterPreview((), (str(error),))),
            topic=self.text,
        )

    def _add(self) -> None:
        listed = [replace(one, group=one.group or self.group.text()) for one in self._enrolments]
        office, message = self._office, self.tr("New learners: {}.")
        added: list[int] = []
        self.await_job(
            office.services.coach,
            lambda: added.append(import_learners(office.services.store(), listed)),
            lambda: office.report(message.format(*added)),
        )
