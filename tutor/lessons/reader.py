"""Any lesson file, or pasted text, to a preview. The content decides the format, not the file's name."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from zhengyin.engine.errors import PromptError
from zhengyin.tutor.errors import LessonError
from zhengyin.tutor.lessons.anki import AnkiExport
from zhengyin.tutor.lessons.columns import HEADINGS
from zhengyin.tutor.lessons.handout import read_handout
from zhengyin.tutor.lessons.native import EXPORT_SUFFIX, parse_lessons
from zhengyin.tutor.lessons.pleco import is_xml, read_pleco
from zhengyin.tutor.lessons.records import Entry, Preview, Row
from zhengyin.tutor.lessons.typed import has_characters, has_letters, has_tones, tidy
from zhengyin.tutor.lessons.wordlist import read_wordlist
from zhengyin.tutor.tables.delimited import choose_separator, split_lines, text_lines
from zhengyin.tutor.tables.files import decode, read_content
from zhengyin.tutor.tables.records import Table, check_rows, check_size
from zhengyin.tutor.tables.workbook import is_workbook, read_workbook

LESSON_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xml", EXPORT_SUFFIX)
"""For a file dialog."""

# Excel writes a question mark for whatever the chosen encoding lacks.
_LOST = "Some letters were lost when the file was saved. Save the original as “CSV UTF-8” or XLSX."
_LOST_CHARACTERS = re.compile(r"^\?|\ufffd")
_LOST_ACCENTS = re.compile(r"[a-z]\?[a-z]|\b[b-df-hj-np-tv-z]h?\?|\ufffd")


def read_lessons(path: Path) -> Preview:
    """Raises a ZhengyinError if there is nothing to import. A bad row only has a `problem`."""
    content = read_content(path)
    lesson = tidy(path.stem) or "Lesson"
    if is_workbook(content):
        return _preview(_workbook_rows(read_workbook(content, path.name), lesson), path.name)
    return _preview(_text_rows(decode(content, path.name), lesson, path.name), path.name)


def read_pasted(text: str, lesson: str = "Pasted") -> Preview:
    """As `read_lessons`. Prompts go in `lesson` unless the text names its own."""
    source = "The pasted text"
    check_size(len(text), source)
    return _preview(_text_rows(text, tidy(lesson) or "Pasted", source), source)


def _text_rows(text: str, lesson: str, source: str) -> list[Row]:
    if is_xml(text):
        return read_pleco(text, lesson, source)
    if re.match(r'\s*\{\s*"', text):
        return _exported_rows(text, source)
    lines = text_lines(text, source)
    if not has_characters(text) and 2 * sum("??" in line for line in lines) > sum(map(has_letters, lines)):
        raise LessonError(f"{source} has question marks where its characters should be. {_LOST}")
    separator = choose_separator(lines, HEADINGS)
    if (anki := AnkiExport(lines, separator)).recognised:
        return anki.in_decks(_table_rows(anki.fields(), lesson))
    rows = read_wordlist(split_lines(lines, separator), lesson)
    return read_handout(split_lines(lines, "").lines, lesson) if rows is None else rows


def _exported_rows(text: str, source: str) -> list[Row]:
    entries = [(lesson.name, entry) for lesson in parse_lessons(text, source) for entry in lesson.entries]
    check_rows(len(entries), source)
    return [Row(number, name, entry) for number, (name, entry) in enumerate(entries, 1)]


def _workbook_rows(sheets: Iterable[Table], lesson: str) -> list[Row]:
    found = [(sheet, rows) for sheet in sheets if (rows := _table_rows(sheet, lesson))]
    if len(found) == 1:
        return found[0][1]
    return [
        replace(
            row, sheet=sheet.sheet, lesson=f"{lesson}/{sheet.sheet}" if row.lesson == lesson else row.lesson
        )
        for sheet, rows in found
        for row in rows
    ]


def _table_rows(table: Table, lesson: str) -> list[Row]:
    rows = read_wordlist(table, lesson)
    return read_handout(table.lines, lesson) if rows is None else rows


def _preview(rows: list[Row], source: str) -> Preview:
    if not rows:
        raise LessonError(f"{source} has no prompts. Each needs Chinese characters, or pinyin with tones.")
    return Preview(tuple(map(_checked, rows)))


def _checked(row: Row) -> Row:
    given = row.entry
    pinyin = tidy(given.correction or given.pinyin)
    entry = Entry(tidy(given.text), pinyin, tidy(given.meaning), recordings=given.recordings)
    problem = row.problem or _fault(entry)
    if not problem:
        try:
            entry = entry.checked()
        except PromptError as error:
            problem = str(error)
    return Row(row.line, tidy(row.lesson) or "Lesson", entry, problem, row.sheet)


def _fault(entry: Entry) -> str:
    if _LOST_CHARACTERS.search(entry.text) or _LOST_ACCENTS.search(entry.pinyin):
        return _LOST
    is_english = has_letters(entry.text) and not has_characters(entry.text) and not has_tones(entry.text)
    if not entry.pinyin and (is_english or not entry.text):
        return "This row has neither Chinese characters nor pinyin with tones."
    return ""
