"""A class list as a teacher pastes it, or as a school's system exports it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.lessons.typed import has_characters
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.roster import MAX_LEARNERS, Enrolment
from zhengyin.tutor.tables.delimited import split_table
from zhengyin.tutor.tables.files import read_tables
from zhengyin.tutor.tables.headings import Header, Headings
from zhengyin.tutor.tables.records import Line, Table, check_size

_HEADINGS = Headings(
    other="email emailaddress phone gender sex notes username no 序号 序號 性别 性別 邮箱 电话 備註 备注",
    number="studentid studentnumber studentno idnumber sisuserid id number 学号 學號 编号 編號 座號",
    family="lastname surname familyname last 姓",
    given="firstname givenname forename first 名",
    group="class group section 班级 班級 班",
    name="""name fullname studentname names student students learner learners pupil speaker englishname
        chinesename 姓名 学生姓名 學生姓名 名字 学生 學生 中文名 英文名""",
)
_NAME_ROLES = {"name", "family", "given"}
_BULLET = re.compile(r"^(\d{1,3}[.)、]\s*|\d{1,3}\s+|[-*•]\s+)(?=[^\W\d])")
_STUDENT_NUMBER = re.compile(r"[A-Za-z]{0,3}-?\d[\d-]*[A-Za-z]?")
_EMAIL = re.compile(r"\S+@\S+\.\w+")


@dataclass(frozen=True, slots=True)
class RosterPreview:
    enrolments: tuple[Enrolment, ...]
    """For `import_learners`."""
    problems: tuple[str, ...]
    """One for each line that is left out."""


def read_roster(path: Path) -> RosterPreview:
    return _preview(read_tables(path, _HEADINGS), path.name)


def parse_roster(text: str) -> RosterPreview:
    source = "The pasted text"
    check_size(len(text), source)
    return _preview([split_table(text, _HEADINGS, source)], source)


def _preview(tables: Sequence[Table], source: str) -> RosterPreview:
    headed = [(table, _header(table)) for table in tables]
    # Beside a sheet with headings, one without holds notes.
    rows = [row for table, header in headed if header for row in _headed_rows(table, header)]
    if not any(header for _, header in headed):
        rows = [row for table in tables for row in _bare_rows(table)]
    if len(rows) > MAX_LEARNERS:
        raise TableError(f"{source} has more than {MAX_LEARNERS:,} names, which is all that a roster holds.")
    enrolments, problems = [], []
    for line, enrolment in rows:
        try:
            enrolments.append(enrolment.checked())
        except RecordsError as error:
            problems.append(f"Line {line.number}: {error}")
    if not enrolments:
        raise TableError(f"{source} has no names. Put one on each line, or give a column the heading Name.")
    return RosterPreview(tuple(enrolments), tuple(problems))


def _header(table: Table) -> Header | None:
    lone = (header for header in map(_HEADINGS.read, table.lines[:5]) if header.columns.keys() & _NAME_ROLES)
    return _HEADINGS.find(table.lines) or next(lone, None)


def _headed_rows(table: Table, header: Header) -> Iterator[tuple[Line, Enrolment]]:
    for line in header.body(table.lines):
        line = table.fitted(line, len(header.line.cells))
        name, given, family, number, group = (
            line.cell(header.column(role)) for role in ("name", "given", "family", "number", "group")
        )
        given = given or name  # "Name" may stand beside "Surname"
        if family not in name or not name:
            name = family + given if has_characters(family) else f"{given} {family}"
        yield line, Enrolment(name or given, number, group)


def _bare_rows(table: Table) -> Iterator[tuple[Line, Enrolment]]:
    comma = ", " if table.separator == "," else " "
    for place, line in enumerate(table.lines, 1):
        # A first column that counts the rows holds no student numbers.
        cells = [cell for cell in line.filled if not _EMAIL.fullmatch(cell) and cell != str(place)]
        numbers = list(filter(_STUDENT_NUMBER.fullmatch, cells)) if len(cells) > 1 else []
        words = [_BULLET.sub("", cell) for cell in cells if cell not in numbers]
        # A lone line of several cells is a list; otherwise they are the parts of one name.
        listed = words if len(table.lines) == 1 and len(words) > 2 else [comma.join(words)]
        for name in (name for names in listed for name in re.split("[、，]", names)):
            yield line, Enrolment(name, numbers[0] if numbers else "")
