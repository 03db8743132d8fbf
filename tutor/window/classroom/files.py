"""What goes to and from a USB stick: class files, records, reports and homework."""

import platform
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.exporting import export_class, export_records
from zhengyin.tutor.records.gradebook import write_gradebook
from zhengyin.tutor.records.merging import MergeCounts, merge
from zhengyin.tutor.records.outputs import file_name
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.tuning.stored import tuning_in_use
from zhengyin.tutor.window.classroom.homework import Homework
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.controls import button, column, row, scrolling, section
from zhengyin.tutor.window.dialogs import ask_files, ask_folder
from zhengyin.tutor.window.messages import explain


class FilesTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self.homework = Homework(office)
        kiosks = section(
            self.tr("Between computers"),
            self.tr(
                "A class file takes the learners, lessons, model recordings and settings to a kiosk. "
                "An export brings its attempts back. Opening a file twice, or in any order, does no harm."
            ),
            row(
                button(self.tr("Save class file…"), self._save_class_file, drawing="export"),
                button(self.tr("Export records…"), self._export, drawing="export"),
                button(self.tr("Open class file or exports…"), self.ask_to_merge, drawing="folder"),
                None,
            ),
        )
        reports = section(
            self.tr("Reports"),
            self.tr("A report is a page to open in a browser and print. The gradebook opens in Excel."),
            row(
                button(self.tr("Class report…"), self._save_report, drawing="chart"),
                button(self.tr("A report for each learner…"), self._save_reports, drawing="people"),
                button(self.tr("Gradebook…"), self._save_gradebook, drawing="book"),
                None,
            ),
        )
        self.setLayout(column(scrolling(column(kiosks, reports, self.homework, None, spacing=12))))

    def ask_to_merge(self) -> None:
        ask_files(self, self.tr("Open class file or exports"), "*.zip", self.merge)

    def merge(self, paths: list[Path]) -> None:
        def each(store: Store) -> Iterator[MergeCounts | ZhengyinError]:
            for path in paths:
                try:
                    yield (counts := merge(store, path))
                    if counts.tuning and (problem := tuning_in_use(store.home)[1]):
                        yield problem
                except ZhengyinError as error:
                    yield error

        self.office.step_through(each, self.tr("Merging… Files so far: {}"), self._report_merge)

    def _report_merge(self, results: list[MergeCounts | ZhengyinError]) -> None:
        services, merged = self.office.services, [one for one in results if isinstance(one, MergeCounts)]
        for counts in merged:
            if counts.standard:
                services.preferences.change(standard=counts.standard)
        services.shelf.load(services.preferences.settings.standard, self.office.notice.show_failure)
        summary = self.tr(
            "Files merged: {}. New attempts: {}. New learners: {}. Lessons: {}. Learners deleted: {}."
        )
        figures = ("attempts", "learners", "lessons", "deleted_learners")
        summary = summary.format(
            len(merged), *(sum(getattr(one, name) for one in merged) for name in figures)
        )
        self.office.report(summary)
        if refusals := [explain(one) for one in results if isinstance(one, ZhengyinError)]:
            self.office.notice.show_failure(RecordsError("\n".join([*refusals[:3], summary])))

    def _save_class_file(self) -> None:
        self.office.save_file(self, "class.zip", export_class)

    def _export(self) -> None:
        # Kiosks cloned from one disk share a name, and must not overwrite each other on the stick.
        name = file_name("records", f"{platform.node()} {datetime.now():%Y-%m-%d %H%M%S}", ".zip")
        self.office.save_file(self, name, export_records)

    def _save_report(self) -> None:
        group = self.office.group

        def write(store: Store, path: Path) -> None:
            from zhengyin.tutor.records.reports import write_class_report  # loads matplotlib

            write_class_report(store, path, group)

        self.office.save_file(self, file_name("report", group or "class", ".html"), write)

    def _save_reports(self) -> None:
        office, group = self.office, self.office.group

        def write_into(folder: Path) -> None:
            def start(store: Store) -> Iterator[Path]:
                from zhengyin.tutor.records.reports import write_learner_reports  # loads matplotlib

                return write_learner_reports(store, folder, group)

            def report(paths: list[Path]) -> None:
                office.notice.show_success(self.tr("Reports saved in {}: {}.").format(folder, len(paths)))

            office.step_through(start, self.tr("Writing the reports… So far: {}"), report)

        ask_folder(self, self.tr("Folder for the reports"), write_into)

    def _save_gradebook(self) -> None:
        group = self.office.group
        name = file_name("gradebook", group, ".csv")
        self.office.save_file(self, name, lambda store, path: write_gradebook(store, path, group))
