"""Small questions. Each is answered through a callback, so that no event loop is nested."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStorageInfo, Qt, QUrl, Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from zhengyin.tutor.window.background import Worker
from zhengyin.tutor.window.controls import Item, announce, button, column, label, row
from zhengyin.tutor.window.messages import explain

_STICK_FOLDERS = ("/media/", "/run/media/", "/Volumes/")


class Form(QDialog):
    """It stays open, with what was typed, until whoever handles `submitted` accepts it."""

    submitted = Signal()

    def __init__(self, parent: QWidget, title: str, action: str, *items: Item) -> None:
        super().__init__(parent)
        self.problem = label(role="problem", wrap=True)
        self.submit = button(action, self._submit, "primary")
        self.submit.setDefault(True)
        actions = row(None, button(self.tr("Cancel"), self.reject), self.submit)
        self.setLayout(column(label(title, "heading", wrap=True), *items, self.problem, actions, margin=20))
        self.setMinimumWidth(420)

    def refuse(self, error: Exception) -> None:
        self.problem.setText(explain(error))
        self.submit.setEnabled(True)
        announce(self, self.problem.text())

    def await_job(self, worker: Worker, job: Callable[[], object], then: Callable[[], object]) -> None:
        """Close when `job` ends well, or else show why not. Once cancelled, it reports nothing."""

        def succeed(_: object) -> None:
            self.accept()
            then()

        self.finished.connect(lambda: worker.forget(self))
        worker.run(job, done=succeed, failed=self.refuse, topic=self)

    def _submit(self) -> None:
        self.submit.setEnabled(False)  # a second Enter must not do it twice
        self.submitted.emit()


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


def ask_files(parent: QWidget, title: str, pattern: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _browser(parent, title)
    dialog.setNameFilter(pattern)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: chosen(list(map(Path, names))))
    open_dialog(dialog)


def ask_folder(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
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


def _browser(parent: QWidget, title: str) -> QFileDialog:
    """Qt's own, which a kiosk uses, lists no USB stick unless it is told to."""
    dialog = QFileDialog(parent, title)
    roots = (volume.rootPath() for volume in QStorageInfo.mountedVolumes())
    sticks = [QUrl.fromLocalFile(root) for root in roots if root.startswith(_STICK_FOLDERS)]
    dialog.setSidebarUrls([QUrl("file:"), QUrl.fromLocalFile(Path.home()), *sticks])
    return dialog


def _file_dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    dialog = _browser(parent, title)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
