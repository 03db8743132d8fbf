"""What is set on each machine: the kiosk, and how long recordings are kept."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox

from zhengyin.tutor.records.pins import TEACHER, has_pin
from zhengyin.tutor.records.recordings import Retention, recording_megabytes, retention, set_retention
from zhengyin.tutor.settings import IDLE_MINUTES
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.controls import button, column, label, row, section
from zhengyin.tutor.window.dialogs import confirm
from zhengyin.tutor.window.pin_forms import choose_pin


class ComputerTab(Tab):
    kiosk_requested = Signal()

    def __init__(self, office: Office) -> None:
        super().__init__(office)
        preferences = office.services.preferences
        self._has_pin = False
        self._limits = Retention()
        self.start = button(self.tr("Start the kiosk"), self._start, "primary", "lock")
        self.pin = button(self.tr("Set the teacher's PIN…"), lambda: self._choose_pin(self._report_pin))
        idle, days, size = self.tr("Idle minutes before signing out"), self.tr("Days"), self.tr("Megabytes")
        self.idle = _number(idle, IDLE_MINUTES)
        self.idle.setValue(preferences.settings.idle_minutes)
        self.idle.valueChanged.connect(lambda minutes: preferences.change(idle_minutes=minutes))
        self.days, self.megabytes = _number(days, range(36_501)), _number(size, range(1_000_001))
        self.apply = button(self.tr("Apply"), self._apply)
        self._used = label(role="muted")
        kiosk = section(
            self.tr("Kiosk"),
            self.tr(
                "The kiosk fills the screen, and learners choose their name and practise. Files, settings, "
                "this page and quitting need the teacher's PIN, which is set on each computer."
            ),
            row(self.start, self.pin, None, label(idle), self.idle),
        )
        recordings = section(
            self.tr("How long recordings are kept"),
            self.tr(
                "Past either limit, the oldest recordings are deleted. Scores are always kept, "
                "and so is every recording that you have judged."
            ),
            row(
                label(days), self.days, label(size), self.megabytes, self.apply, None, self._used, spacing=12
            ),
        )
        self.setLayout(column(kiosk, recordings, None, spacing=12))

    def refresh(self) -> None:
        self.office.read(
            lambda store: (has_pin(store), retention(store), recording_megabytes(store)), self._show, self
        )

    def _show(self, found: tuple[bool, Retention, float]) -> None:
        self._has_pin, self._limits, used = found
        if self._has_pin:
            self.pin.setText(self.tr("Change the teacher's PIN…"))
        self.days.setValue(self._limits.days)
        self.megabytes.setValue(self._limits.megabytes)
        self._used.setText(self.tr("Recordings now take {:,.1f} MB").format(used))

    def _choose_pin(self, chosen: Callable[[], object]) -> None:
        services = self.office.services
        choose_pin(self, self.tr("Choose the teacher's PIN"), TEACHER, services.store, services.coach, chosen)

    def _report_pin(self) -> None:
        self.office.report(self.tr("The teacher's PIN is set."))

    def _start(self) -> None:
        if self._has_pin:
            self.kiosk_requested.emit()
        else:
            self._choose_pin(self.kiosk_requested.emit)

    def _apply(self) -> None:
        chosen, message = (
            Retention(self.days.value(), self.megabytes.value()),
            self.tr("Saved. Recordings deleted: {}."),
        )

        def save() -> None:
            self.office.write(
                lambda store: set_retention(store, chosen),
                lambda count: self.office.report(message.format(count)),
            )

        if chosen.days < self._limits.days or chosen.megabytes < self._limits.megabytes:
            question = self.tr("Recordings past the new limits will be deleted now. It cannot be undone.")
            confirm(self, question, self.tr("Apply"), save)
        else:
            save()


def _number(name: str, allowed: range) -> QSpinBox:
    made = QSpinBox(minimum=allowed[0], maximum=allowed[-1])
    made.setAccessibleName(name)
    made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    made.setFixedWidth(90)
    return made
