"""Text whose columns are set apart by tabs, commas, semicolons or bars."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from zhengyin.tutor.tables.headings import Headings
from zhengyin.tutor.tables.records import MAX_COLUMNS, MAX_ROWS, Line, Table, check_rows

_SEPARATORS = ("\t", ";", "|", ",", "，")
_SAMPLE_LINES = 100
# Excel's separator hint, and the fences and rules of Markdown.
_NOT_A_ROW = re.compile(r'"?sep=.?[",;]*|```\w*|[-=_|:+*~,;\s\x00\x1a]*', re.IGNORECASE)


def text_lines(text: str, source: str) -> list[str]:
    """Lines with their ends. Those that are only decoration are blanked, to keep the numbering."""
    lines: list[str] = []
    count = 0
    for line in io.StringIO(text.replace("\ufeff", ""), newline=None):
        blank = _NOT_A_ROW.fullmatch(line.strip()) is not None
        lines.append("\n" if blank else line)
        count += not blank and bool(line.strip(',;" \t\n'))
        # Excel may pad a sheet with a million empty rows.
        check_rows(max(count, len(lines) * MAX_ROWS // 1_100_000), source)
    return lines


def split_table(text: str, headings: Headings, source: str) -> Table:
    lines = text_lines(text, source)
    return split_lines(lines, choose_separator(lines, headings))


def split_lines(lines: Sequence[str], separator: str) -> Table:
    return Table(tuple(_rows(lines, separator)), separator)


def choose_separator(lines: Sequence[str], headings: Headings) -> str:
    """The one that reveals the headings, or else gives most lines one width. Empty for a single column."""
    sample = list(islice((line for line in lines if line.strip()), _SAMPLE_LINES))

    def merit(separator: str) -> tuple[int, bool, int, int]:
        rows = list(_rows(sample, separator))
        header = headings.find(rows)
        named = len(header.columns) if header and len(header.line.cells) > 1 else 0
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        if not named and (2 * widths.total() < len(rows) or not widths or separator == "，"):
            return 0, False, 0, 0
        width, count = widths.most_common(1)[0]
        return named, separator == "\t", count, width

    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    return best if any(merits[best]) else ""


def _rows(lines: Sequence[str], separator: str) -> Iterator[Line]:
    start = 0
    while start < len(lines):
        cells, length = _record(lines, start, separator)
        if any(stripped := tuple(cell.strip() for cell in cells[:MAX_COLUMNS])):
            yield Line(start + 1, stripped)
        start += length


def _record(lines: Sequence[str], start: int, separator: str) -> tuple[list[str], int]:
    """The cells of the row that begins at `start`, and how many lines it takes."""
    line = lines[start]
    plain = line.split(separator) if separator else [line]
    if '"' not in line:
        return plain, 1
    rest = (lines[index] for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator or "\0", skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # a stray quotation mark must not swallow the rows below it
        if separator in ("", "\t") or line.count('"') % 2 or len(line) > csv.field_size_limit():
            return plain, 1
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True)), 1
