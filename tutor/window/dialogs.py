"""Small questions. Each is answered through a callback, so that no event loop is nested."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def confirm(parent: QWidget, question: str, action: str, confirmed: Callable[[], object]) -> None:
    box = message_box(parent, question)
    box.addButton(action, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: confirmed())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    open_dialog(box)


def ask_text(
    parent: QWidget, title: str, question: str, text: str, answered: Callable[[str], object]
) -> None:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(answered)
    dialog.resize(380, 0)
    open_dialog(dialog)


def ask_file(
    parent: QWidget, title: str, kind: str, suffixes: Iterable[str], chosen: Callable[[Path], object]
) -> None:
    dialog = _file_dialog(parent, title, chosen)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", QCoreApplication.translate("Dialogs", "All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_dialog(dialog)


def ask_where_to_save(parent: QWidget, title: str, name: str, chosen: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    open_dialog(dialog)


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
