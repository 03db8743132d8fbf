"""Anki's text export."""

import re
from collections.abc import Sequence
from dataclasses import replace

from zhengyin.tutor.lessons.markup import has_markup, without_markup
from zhengyin.tutor.lessons.records import Row
from zhengyin.tutor.lessons.typed import MAX_LINE
from zhengyin.tutor.tables.delimited import split_lines
from zhengyin.tutor.tables.records import Line, Table

_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}


class AnkiExport:
    """The notes' own fields as a plain table, and the deck of each."""

    def __init__(self, lines: Sequence[str], separator: str) -> None:
        headers = [_HEADER.match(line) for line in lines]
        self._header = {found[1]: found[2].strip(' \t"').rstrip(",;") for found in headers if found}
        stated = self._header.get("separator", "")
        stated = _SEPARATORS.get(stated.lower(), stated if stated in _SEPARATORS.values() else "")
        notes = [
            line if not found else f"{found[2]}\n" if found[1] == "columns" else "\n"
            for line, found in zip(lines, headers, strict=True)
        ]
        # A spreadsheet that saves the file again changes the separator and leaves the header alone.
        in_use = stated and 2 * sum(stated in line for line in notes) >= sum(
            bool(line.strip()) for line in notes
        )
        self._notes = split_lines(notes, stated if in_use else separator)

    @property
    def recognised(self) -> bool:
        """Exports from before Anki 2.1.55 have no header lines, only tabs and HTML."""
        notes = self._notes.lines
        marked_up = sum(any(map(has_markup, line.cells)) for line in notes)
        return bool(self._header) or (self._notes.separator == "\t" and 2 * marked_up > len(notes))

    def fields(self) -> Table:
        skipped = {self._column(name) for name in ("notetype", "deck", "tags", "guid")}
        lines = (
            Line(line.number, tuple(self._plain(c) for i, c in enumerate(line.cells) if i not in skipped))
            for line in self._notes.lines
        )
        return Table(tuple(line for line in lines if line.filled), "\t")

    def in_decks(self, rows: Sequence[Row]) -> list[Row]:
        column, default = self._column("deck"), self._header.get("deck", "")
        decks = {line.number: line.cell(column) or default for line in self._notes.lines}
        return [replace(row, lesson=decks[row.line].replace("::", "/") or row.lesson) for row in rows]

    def _column(self, name: str) -> int | None:
        number = self._header.get(f"{name} column", "")
        return int(number) - 1 if re.fullmatch("[0-9]{1,4}", number) else None

    def _plain(self, field: str) -> str:
        if self._header.get("html") == "false":
            return re.sub(r"\[sound:[^\[\]]*\]", "", field).strip()
        return without_markup(field) if len(field) <= MAX_LINE else field
