"""Asking for a PIN, and choosing one."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.pins import check_pin, set_pin
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.controls import field
from zhengyin.tutor.window.dialogs import Form, open_dialog


def ask_pin(
    parent: QWidget, title: str, owner: str, store: Store, worker: Worker, admitted: Callable[[], object]
) -> None:
    pin = _secret(QCoreApplication.translate("Pin", "PIN"))
    form = Form(parent, title, QCoreApplication.translate("Pin", "Continue"), pin)
    wrong = RecordsError(QCoreApplication.translate("Pin", "That is not the PIN."))

    def submit() -> None:
        typed = pin.text()
        pin.clear()

        def check() -> None:
            if not check_pin(store, typed, owner):
                raise wrong

        form.await_job(worker, check, admitted)

    form.submitted.connect(submit)
    open_dialog(form)


def choose_pin(
    parent: QWidget,
    title: str,
    owner: str,
    store: Callable[[], Store],
    worker: Worker,
    chosen: Callable[[], object],
) -> None:
    pin = _secret(QCoreApplication.translate("Pin", "New PIN: at least 4 digits or letters"))
    repeated = _secret(QCoreApplication.translate("Pin", "The same again"))
    form = Form(parent, title, QCoreApplication.translate("Pin", "Set PIN"), pin, repeated)

    def submit() -> None:
        if (typed := pin.text()) == repeated.text():
            form.await_job(worker, lambda: set_pin(store(), typed, owner), chosen)
        else:
            form.refuse(RecordsError(QCoreApplication.translate("Pin", "The two PINs differ.")))

    form.submitted.connect(submit)
    open_dialog(form)


def _secret(name: str) -> QLineEdit:
    made = field(name)
    made.setEchoMode(QLineEdit.EchoMode.Password)
    return made
