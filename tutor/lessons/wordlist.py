"""Word lists in columns: CSV, TSV, a sheet of a workbook, and Pleco's text export."""

from collections.abc import Iterator, Sequence

from zhengyin.tutor.lessons.columns import HEADINGS, Columns, find_columns, find_header
from zhengyin.tutor.lessons.markup import without_markup
from zhengyin.tutor.lessons.records import Entry, Row
from zhengyin.tutor.lessons.sections import is_title, lesson_named_by
from zhengyin.tutor.lessons.typed import (
    MAX_LINE,
    has_characters,
    has_letters,
    has_tones,
    one_script,
    split_gloss,
    split_line,
    tidy,
    visible,
)
from zhengyin.tutor.tables.headings import Header
from zhengyin.tutor.tables.records import Line, Table


def read_wordlist(table: Table, lesson: str) -> list[Row] | None:
    """None if the table has neither headings nor columns of prompts, and so is a handout."""
    header, lines = find_header(table.lines), list(table.lines)
    if header:
        header, lines = _in_one_block(header, header.body(lines))
    columns = find_columns(lines, header)
    if columns.text is None and columns.pinyin is None:
        return None
    if header is None:
        if _is_prose(table, columns):
            return None
        lines = _below_title(lines, columns)
    return list(_rows(table, lines, columns, lesson))


def _is_prose(table: Table, columns: Columns) -> bool:
    """Whether the commas that seemed to make columns are those of sentences and meanings."""
    if columns.width == 1:
        return True
    if table.separator not in (",", ";"):
        return False
    sample = [line for line in table.lines[:100] if len(line.filled) > 1]
    if columns.text is None:
        return any(has_characters(cell) for line in sample for cell in line.cells)
    texts = [tidy(line.cell(columns.text)[:MAX_LINE]) for line in sample]
    glossed = sum(bool(entry and (entry.pinyin or entry.meaning)) for entry in map(split_line, texts))
    if 2 * glossed > len(sample):
        return True
    if not all(has_characters(cell) for line in sample for cell in line.filled):
        return False
    ragged = len(sample) == 1 or len({len(line.cells) for line in table.lines}) > 1
    return ragged or any(line.filled[-1][-1] in "。！？.!?" for line in sample)


def _in_one_block(header: Header, lines: Sequence[Line]) -> tuple[Header, list[Line]]:
    """A list printed in blocks side by side, under repeated headings, as one block."""
    names = header.line.cells
    starts = [column for column, name in enumerate(names) if name == header.line.filled[0]]
    blocks = [slice(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    if len(blocks) == 1 or len({tuple(filter(None, names[block])) for block in blocks}) > 1:
        return header, list(lines)
    stacked = (Line(line.number, line.cells[block]) for block in blocks for line in lines)
    return HEADINGS.read(Line(header.line.number, names[blocks[0]])), [
        line for line in stacked if line.filled
    ]


def _below_title(lines: Sequence[Line], columns: Columns) -> list[Line]:
    """Drop what comes before the first prompt: a title, export details, or headings in another language."""
    for index, line in enumerate(lines):
        set_apart = index + 1 < len(lines) and lines[index + 1].number > line.number + 1
        if len(line.filled) == 1 and set_apart and not has_tones(line.filled[0]):
            continue
        if has_characters(line.cell(columns.text)) or has_tones(line.cell(columns.pinyin)):
            return [above for above in lines[:index] if above.filled[0].startswith("//")] + list(
                lines[index:]
            )
    return []


def _rows(table: Table, lines: Sequence[Line], columns: Columns, file_name: str) -> Iterator[Row]:
    lesson = file_name
    for line in lines:
        if max(map(len, line.cells)) > MAX_LINE:
            yield Row(line.number, lesson, Entry(""), "This row is too long to be a prompt.")
            continue
        line = table.fitted(line, columns.width)
        if named := tidy(line.cell(columns.lesson)):  # a merged cell is filled on its first row only
            lesson = f"{file_name} {named}" if named.isdigit() else named
        alone = visible(line.filled[0]) if len(line.filled) == 1 else ""
        if named := lesson_named_by(alone):
            lesson = tidy(named)
        elif is_title(alone) or alone.isdigit() or (alone and line.cell(columns.lesson)):
            continue
        elif (entry := _entry(line, columns)) != Entry(""):
            yield Row(line.number, lesson, entry)


def _entry(line: Line, columns: Columns) -> Entry:
    typed_whole = len(line.filled) == 1 and (line.cells[0] or line.cell(columns.text))
    if typed_whole and (entry := split_line(visible(without_markup(typed_whole)))):
        return entry
    text = one_script(tidy(without_markup(line.cell(columns.text))))
    pinyin = tidy(without_markup(line.cell(columns.pinyin)))
    meaning = visible(line.cell(columns.meaning))
    if not has_letters(pinyin) or pinyin.upper() in ("N/A", "#N/A"):
        pinyin = ""
    # Flashcards often have the pinyin on the same side as the characters or the meaning.
    if has_tones(text) and (entry := split_line(text)):
        return Entry(entry.text, pinyin or entry.pinyin, meaning or entry.meaning)
    if columns.pinyin is None:
        found, rest = split_gloss(text, meaning, toneless=False)
        if found and meaning.lstrip("([（").startswith(found):
            pinyin, meaning = found, rest
    return Entry(text, pinyin, meaning)
