"""What an import would bring, shown before anything is changed."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from zhengyin.engine.prompt import Standard
from zhengyin.tutor.lessons.records import Lesson, Preview, Row
from zhengyin.tutor.window.controls import button, card, column, label, row
from zhengyin.tutor.window.messages import translated
from zhengyin.tutor.window.table import Column, TextTable, reading_text, table_view


class ImportDialog(QDialog):
    def __init__(self, preview: Preview, standard: Standard, parent: QWidget) -> None:
        super().__init__(parent)
        self._lessons = preview.lessons
        problems = preview.problems
        good = [found for found in preview.rows if not found.problem]

        columns: list[Column[Row]] = [
            Column(self.tr("Line"), 64, lambda found: str(found.line)),
            Column(self.tr("Characters"), 170, lambda found: found.entry.text),
            Column(self.tr("Reading"), 190, lambda found: reading_text(found.entry, standard)),
            Column(self.tr("Meaning"), 200, lambda found: translated(found.problem) or found.entry.meaning),
        ]
        if len(self._lessons) > 1:
            columns.insert(1, Column(self.tr("Lesson"), 130, lambda found: found.lesson))
        self.table = TextTable(columns, lambda found: bool(found.problem))
        self.table.show_rows([*problems, *good])

        self.counts = label(self.tr("Prompts to import: {}.").format(len(good)), "muted", wrap=True)
        if problems:
            skipped = self.tr("Rows that cannot be read and will be skipped, listed first: {}.")
            self.counts.setText(f"{self.counts.text()} {skipped.format(len(problems))}")
        self.name = QLineEdit(self._lessons[0].name if self._lessons else "")
        self.name.setAccessibleName(self.tr("Lesson name"))
        self.name.textChanged.connect(self._allow_import)
        naming = QWidget()
        naming.setLayout(row(label(self.tr("Lesson name")), self.name))
        self.import_button = button(self.tr("Import"), self.accept, "primary")
        self.import_button.setDefault(True)
        self._allow_import()

        merging = label(self.tr("A lesson of the same name is added to, with no duplicates."), "muted")
        actions = row(merging, None, button(self.tr("Cancel"), self.reject), self.import_button)
        rows = card(column(table_view(self.table, self.tr("Rows")), margin=8))
        title = label(self.tr("Check before importing"), "title")
        self.setLayout(column(title, self.counts, naming, rows, actions, spacing=10, margin=20, grow=rows))
        naming.setVisible(len(self._lessons) == 1)
        self.setWindowTitle(self.tr("Import"))
        self.resize(1040, 580)

    def lessons(self) -> tuple[Lesson, ...]:
        if len(self._lessons) == 1:
            return (replace(self._lessons[0], name=" ".join(self.name.text().split())),)
        return self._lessons

    def _allow_import(self) -> None:
        self.import_button.setEnabled(bool(self._lessons and self.name.text().strip()))
