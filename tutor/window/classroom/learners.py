"""The roster."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from zhengyin.tutor.records.outputs import report_name
from zhengyin.tutor.records.pins import learners_with_pins, set_pin
from zhengyin.tutor.records.roster import (
    Enrolment,
    Learner,
    add_learner,
    delete_learner,
    learners,
    update_learner,
)
from zhengyin.tutor.records.roster_list import RosterPreview, read_roster
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.classroom.list_form import ListForm
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.controls import button, card, column, field, label, row
from zhengyin.tutor.window.dialogs import Form, ask_file, confirm, open_dialog
from zhengyin.tutor.window.pin_forms import choose_pin
from zhengyin.tutor.window.table import Column, TextTable, table_view


class LearnersTab(Tab):
    practise_requested = Signal(str)

    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._roster: list[Learner] = []
        self._with_pins: set[str] = set()
        columns: list[Column[Learner]] = [
            Column(self.tr("Name"), 340, lambda one: one.label),
            Column(self.tr("Student number"), 200, lambda one: one.number),
            Column(self.tr("Class"), 200, lambda one: one.group),
            Column(self.tr("PIN"), 80, lambda one: self.tr("Set") if one.id in self._with_pins else ""),
        ]
        self._table = TextTable(columns)
        self.table = table_view(self._table, self.tr("Learners"))
        self.table.selectionModel().currentRowChanged.connect(self._allow_actions)
        self._count = label(role="muted")
        adding = row(
            button(self.tr("Type or paste a list…"), self.type_list, "primary", "paste"),
            button(self.tr("Import a list…"), self._ask_for_file, drawing="folder"),
            button(self.tr("Add one…"), lambda: self._edit(None), drawing="add"),
            None,
            self._count,
        )
        self._actions: list[QPushButton] = []
        self._remove_pin = self._action(self.tr("Remove PIN"), self._drop_pin)
        acting = row(
            self._action(self.tr("Edit…"), self._edit),
            self._action(self.tr("Set PIN…"), self._choose_pin, "lock"),
            self._remove_pin,
            self._action(self.tr("Report…"), self._save_report, "export"),
            self._action(
                self.tr("Practise as this learner"),
                lambda one: self.practise_requested.emit(one.id),
                "microphone",
            ),
            None,
            self._action(self.tr("Delete…"), self._delete, "delete"),
        )
        self.setLayout(column(card(column(adding, self.table, acting, spacing=10, margin=14))))

    def refresh(self) -> None:
        group = self.office.group
        self.office.read(lambda store: (learners(store, group), learners_with_pins(store)), self._show, self)

    def type_list(self, text: str = "") -> None:
        form = ListForm(self.office, self)
        form.text.setPlainText(text)
        open_dialog(form)

    def import_file(self, path: Path) -> None:
        def show(preview: RosterPreview) -> None:
            form = ListForm(self.office, self)
            form.text.hide()
            form.show_preview(preview)
            open_dialog(form)

        self.office.read(lambda _: read_roster(path), show, path)

    @property
    def _chosen(self) -> Learner | None:
        index = self.table.currentIndex()
        return self._roster[index.row()] if index.isValid() else None

    def _action(self, text: str, act: Callable[[Learner], object], drawing: str = "") -> QPushButton:
        self._actions.append(button(text, lambda: self._chosen and act(self._chosen), drawing=drawing))
        return self._actions[-1]

    def _show(self, found: tuple[list[Learner], set[str]]) -> None:
        chosen = self._chosen
        self._roster, self._with_pins = found
        self._table.show_rows(self._roster)
        self.table.selectRow(
            next((at for at, one in enumerate(self._roster) if chosen and one.id == chosen.id), 0)
        )
        self._count.setText(self.tr("Learners: {}").format(len(self._roster)))
        self._allow_actions()

    def _allow_actions(self) -> None:
        for action in self._actions:
            action.setEnabled(self._chosen is not None)
        self._remove_pin.setEnabled(self._chosen is not None and self._chosen.id in self._with_pins)

    def _ask_for_file(self) -> None:
        suffixes = ".csv", ".tsv", ".txt", ".xlsx"
        ask_file(self, self.tr("Import a class list"), self.tr("Class lists"), suffixes, self.import_file)

    def _edit(self, learner: Learner | None) -> None:
        services, known = self.office.services, learner or Enrolment("", group=self.office.group)
        fields = (
            field(self.tr("Name"), known.name),
            field(self.tr("Student number (optional)"), known.number),
            field(self.tr("Class (optional)"), known.group),
        )
        form = Form(self, learner.label if learner else self.tr("New learner"), self.tr("Save"), *fields)

        def submit() -> None:
            typed = Enrolment(*(each.text() for each in fields))

            def save() -> Learner:
                store = services.store()
                return update_learner(store, learner.id, typed) if learner else add_learner(store, typed)

            form.await_job(services.coach, save, self.office.changed.emit)

        form.submitted.connect(submit)
        open_dialog(form)

    def _choose_pin(self, learner: Learner) -> None:
        services, title = self.office.services, self.tr("PIN for {}").format(learner.label)
        choose_pin(self, title, learner.id, services.store, services.coach, self.office.changed.emit)

    def _drop_pin(self, learner: Learner) -> None:
        message = self.tr("{} now has no PIN.").format(learner.label)
        self.office.change(lambda store: set_pin(store, None, learner.id), message)

    def _save_report(self, learner: Learner) -> None:
        def write(store: Store, path: Path) -> None:
            from zhengyin.tutor.records.reports import write_learner_report  # loads matplotlib

            write_learner_report(store, path, learner)

        self.office.save_file(self, report_name(learner), write)

    def _delete(self, learner: Learner) -> None:
        question = self.tr(
            "Delete {}, with all their attempts and recordings? It cannot be undone, "
            "and every computer that opens your next class file deletes them too."
        )
        message = self.tr("{} was deleted.").format(learner.label)
        confirm(
            self,
            question.format(learner.label),
            self.tr("Delete"),
            lambda: self.office.change(lambda store: delete_learner(store, learner.id), message),
        )
