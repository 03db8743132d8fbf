"""The gradebook: a row for each learner, with the completion and mean best mark for each lesson."""

import csv
import io
from pathlib import Path

from zhengyin.tutor.records.class_view import LearnerRow, class_view
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.outputs import output_file
from zhengyin.tutor.records.roster import EVERYONE

_FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r")


def write_gradebook(database: Database, path: Path, group: str = EVERYONE) -> int:
    """Returns how many learners it lists."""
    view = class_view(database, group)
    columns = (
        f"{lesson} {column}" for lesson in view.lessons for column in ("completion %", "mean best mark")
    )
    table = io.StringIO(newline="")
    writer = csv.writer(table)
    writer.writerow(["Learner", "Number", "Class", "Attempts", *map(_as_text, columns)])
    for row in view.rows:
        names = map(_as_text, (row.learner.label, row.learner.number, row.learner.group))
        writer.writerow(
            [*names, len(row.marks), *(cell for name in view.lessons for cell in _grades(row, name))]
        )
    with output_file(database, path) as file:
        file.write(table.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read it as UTF-8
    return len(view.rows)


def _grades(row: LearnerRow, lesson: str) -> tuple[int | None, int | None]:
    """Whole numbers, which Excel reads alike in every language."""
    if (completion := row.lessons.get(lesson)) is None:
        return None, None
    return completion.percent, None if completion.mark is None else round(completion.mark)


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
