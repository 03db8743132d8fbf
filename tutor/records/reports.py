"""Printable pages for a class and for a learner. Each is one file, with nothing to fetch."""

from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from zhengyin import assets
from zhengyin.engine.scores import PartKind
from zhengyin.tutor.records.class_view import ClassView, class_view, summarised, weakest
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.outputs import output_file, report_name
from zhengyin.tutor.records.plots import marks_plot, sounds_plot
from zhengyin.tutor.records.roster import EVERYONE, Learner, learners

_PLOTTED_SOUNDS = 10


def write_class_report(database: Database, path: Path, group: str = EVERYONE) -> None:
    _write(database, path, "class.html", class_view(database, group), title=group or "Class report")


def write_learner_report(database: Database, path: Path, learner: Learner) -> None:
    _write_learner(database, path, learner, class_view(database, learner.group))


def write_learner_reports(database: Database, folder: Path, group: str = EVERYONE) -> Iterator[Path]:
    """Each file as soon as it is written."""
    view_of = cache(partial(class_view, database))
    for learner in learners(database, group):
        _write_learner(database, path := folder / report_name(learner), learner, view_of(learner.group))
        yield path


def _write_learner(database: Database, path: Path, learner: Learner, whole_class: ClassView) -> None:
    # Only the whole class's attempts show how long a lesson is that is not installed here.
    rows = [row for row in whole_class.rows if row.learner.id == learner.id]
    if not rows:
        raise RecordsError(f"{learner.label} is no longer in this class.")
    (row,) = rows
    view = summarised(rows, [], list(row.lessons))
    trend = row.marks and marks_plot(row.marks)
    _write(database, path, "learner.html", view, title=learner.label, row=row, trend=trend)


def _write(database: Database, path: Path, template: str, view: ClassView, **fields: object) -> None:
    pages = Environment(
        loader=FileSystemLoader(Path(assets.__file__).parent / "reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    hardest = [(_sound_name(*sound), tally) for sound, tally in weakest(view.sounds, _PLOTTED_SOUNDS)]
    page = pages.get_template(template, globals={"sound_name": _sound_name}).render(
        view=view,
        today=date.today(),
        hardest=hardest and sounds_plot(hardest),
        weakest=weakest,
        mean=fmean,
        **fields,
    )
    with output_file(database, path) as file:
        file.write(page.encode())


def _sound_name(kind: PartKind, name: str) -> str:
    if kind == "tone":
        return "neutral tone" if name == "5" else f"tone {name}"
    return f"-{name.replace('v', 'ü')}" if kind == "final" else name or "no initial"
