"""The lessons as wholes: listing, making, renaming, deleting and exporting them."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QWidget

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.native import EXPORT_SUFFIX
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.window.controls import button, card, column, label, row
from zhengyin.tutor.window.dialogs import ask_text, ask_where_to_save, confirm
from zhengyin.tutor.window.lessons.editor import EntryEditor
from zhengyin.tutor.window.lessons.importer import Importer
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.services import Services


class LessonsPage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        preferences, shelf = services.preferences, services.shelf
        self._preferences = preferences
        self._shelf = shelf
        self.lesson = Lesson("")
        self.notice = Notice()
        self.importer = Importer(preferences, shelf, self.notice, self)
        self.editor = EntryEditor(services, self.notice)
        self.names = QListWidget()
        self.names.setAccessibleName(self.tr("Lessons"))
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title = label(role="heading", wrap=True)
        self.new = button(self.tr("New lesson"), self._create, drawing="add")
        self.paste = button(self.tr("Paste"), self.importer.paste, drawing="paste")
        self.import_file = button(self.tr("Import file…"), self.importer.ask_for_file, "primary", "folder")
        self.rename = button(self.tr("Rename…"), self._rename)
        self.export = button(self.tr("Export…"), self._export, drawing="export")
        self.remove = button(self.tr("Delete…"), self._delete)
        self._lay_out()

        QShortcut(QKeySequence(QKeySequence.StandardKey.Paste), self, self.importer.paste)
        self.names.currentRowChanged.connect(self._show)
        self.importer.imported.connect(self.select)
        shelf.changed.connect(self._refresh)

    def select(self, name: str) -> None:
        self.names.setCurrentRow(self._shelf.position_of(name))

    def _lay_out(self) -> None:
        hint = self.tr("Drop a word list anywhere on this window: CSV, Excel, text, Pleco or Anki.")
        listing = card(column(self.names, label(hint, "caption", wrap=True), margin=12))
        listing.setFixedWidth(236)
        heading = row(self.title, self.rename, self.export, self.remove, grow=self.title)
        body = row(listing, card(column(heading, self.editor, margin=16, grow=self.editor)), spacing=12)
        top = row(label(self.tr("Lessons"), "title"), None, self.new, self.paste, self.import_file)
        self.setLayout(column(top, self.notice, body, spacing=12, grow=body))

    def _refresh(self) -> None:
        name = self.lesson.name
        self.names.clear()
        self.names.addItems([self._preferences.title(lesson) for lesson in self._shelf.lessons])
        self.select(name)

    def _show(self, position: int) -> None:
        if position in range(len(self._shelf.lessons)):
            self.lesson = self._shelf.lessons[position]
            self.title.setText(self._preferences.title(self.lesson))
            self.remove.setText(self.tr("Restore…") if self.lesson.built_in else self.tr("Delete…"))
            self.editor.show_lesson(self.lesson)

    def _create(self) -> None:
        self._ask_name(self.tr("New lesson"), "", Library.create_lesson)

    def _rename(self) -> None:
        old = self.lesson.name
        self._ask_name(self.tr("Rename lesson"), old, lambda library, name: library.rename_lesson(old, name))

    def _ask_name(self, title: str, old: str, job: Callable[[Library, str], Lesson]) -> None:
        def named(name: str) -> None:
            self.notice.hide()
            if name != old:
                self._shelf.run(
                    lambda library: job(library, name),
                    done=lambda lesson: self.select(lesson.name),
                    failed=self.notice.show_failure,
                )

        ask_text(self, title, self.tr("Lesson name:"), old, named)

    def _delete(self) -> None:
        name = self.lesson.name
        if self.lesson.built_in:
            question, action = self.tr("Undo all your changes to “{}”?"), self.tr("Restore")
        else:
            question, action = self.tr("Delete “{}” and all its prompts?"), self.tr("Delete")
        self.notice.hide()
        confirm(
            self,
            question.format(self.title.text()),
            action,
            lambda: self._shelf.run(
                lambda library: library.delete_lesson(name), failed=self.notice.show_failure
            ),
        )

    def _export(self) -> None:
        name = self.lesson.name

        def write(path: Path) -> None:
            message = self.tr("Saved as {}. Import that file on the other computer.").format(path)
            self._shelf.run(
                lambda library: library.export_lesson(name, path),
                done=lambda _: self.notice.show_success(message),
                failed=self.notice.show_failure,
            )

        file_name = re.sub(r'[\\/:*?"<>|]', "-", name) + EXPORT_SUFFIX
        ask_where_to_save(self, self.tr("Export lesson"), file_name, write)
