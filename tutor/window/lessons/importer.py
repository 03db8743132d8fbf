"""From a file, a drop or the clipboard, through a preview, into the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from zhengyin.tutor.errors import LessonError
from zhengyin.tutor.lessons.library import ImportCounts
from zhengyin.tutor.lessons.reader import LESSON_SUFFIXES, read_lessons, read_pasted
from zhengyin.tutor.lessons.records import Lesson, Preview
from zhengyin.tutor.window.dialogs import ask_file, open_dialog
from zhengyin.tutor.window.lessons.import_dialog import ImportDialog
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.shelf import Shelf


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Importer(QObject):
    imported = Signal(str)
    """With the name of the first lesson that was added to."""

    def __init__(self, preferences: Preferences, shelf: Shelf, notice: Notice, page: QWidget) -> None:
        super().__init__(page)
        self._preferences = preferences
        self._shelf = shelf
        self._notice = notice
        self._page = page

    def ask_for_file(self) -> None:
        title, kind = self.tr("Import a lesson"), self.tr("Word lists")
        ask_file(self._page, title, kind, LESSON_SUFFIXES, lambda path: self._preview_files([path]))

    def paste(self) -> None:
        self.preview(QGuiApplication.clipboard().mimeData() or QMimeData())

    def preview(self, data: QMimeData) -> None:
        if files := local_files(data):
            self._preview_files(files)
        elif data.text().strip():
            self._read(partial(read_pasted, data.text(), self.tr("Pasted")))
        else:
            self._notice.show_failure(
                LessonError(self.tr("There is nothing to paste. Copy a word list first."))
            )

    def _preview_files(self, paths: list[Path]) -> None:
        self._read(lambda: Preview(tuple(row for path in paths for row in read_lessons(path).rows)))

    def _read(self, read: Callable[[], Preview]) -> None:
        self._notice.show_progress(self.tr("Reading the word list…"))
        self._shelf.run(lambda _: read(), done=self._confirm, failed=self._notice.show_failure)

    def _confirm(self, preview: Preview) -> None:
        self._notice.hide()
        dialog = ImportDialog(preview, self._preferences.settings.standard, self._page)
        dialog.accepted.connect(lambda: self._import(dialog.lessons()))
        open_dialog(dialog)

    def _import(self, lessons: tuple[Lesson, ...]) -> None:
        def report(counts: ImportCounts) -> None:
            message = self.tr("Imported. New prompts: {}. Updated: {}.")
            self._notice.show_success(message.format(counts.added, counts.updated))
            self.imported.emit(lessons[0].name)

        self._shelf.run(
            lambda library: library.import_lessons(lessons), done=report, failed=self._notice.show_failure
        )
