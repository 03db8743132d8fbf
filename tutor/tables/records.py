"""What a table is, and how large one may be."""

from dataclasses import dataclass

from zhengyin.tutor.errors import TableError

MEGABYTE = 1_000_000
MAX_BYTES = 30 * MEGABYTE
"""For a file, and for what a workbook expands to."""
MAX_ROWS = 50_000
MAX_COLUMNS = 100
"""Columns past this are not read."""


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    """From 1, as an editor or a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True, slots=True)
class Table:
    lines: tuple[Line, ...]
    """Only those with something in them."""
    separator: str = ""
    """Empty for a sheet of a workbook, and for text of one column."""
    sheet: str = ""

    def fitted(self, line: Line, width: int) -> Line:
        """A line that ran past `width` cells because its last one has a comma and no quotes, mended."""
        if len(line.cells) <= width or self.separator not in (",", ";", "，"):
            return line
        last = f"{self.separator} ".join(filter(None, line.cells[width - 1 :]))
        return Line(line.number, (*line.cells[: width - 1], last))


def check_rows(count: int, source: str) -> None:
    if count > MAX_ROWS:
        raise TableError(f"{source} has more than {MAX_ROWS:,} rows. Split it into smaller files.")


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise TableError(f"{source} holds more than {MAX_BYTES // MEGABYTE} MB. Split it into smaller files.")
