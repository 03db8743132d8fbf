"""Plain text, as typed in a handout."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from zhengyin.tutor.lessons.columns import HEADINGS
from zhengyin.tutor.lessons.records import Entry, Row
from zhengyin.tutor.lessons.sections import is_title, lesson_named_by
from zhengyin.tutor.lessons.typed import MAX_LINE, has_tones, spells, split_line, visible
from zhengyin.tutor.tables.records import Line

_MARKER = re.compile(
    r"(?:[-–•·*▪●○◦■□☐>]+|[(（]\d+[)）]|\d+\s?(?:[)）、]|[.．](?!\d))|[①-⑳]|[a-z][.)]\s|[A-Z][.:：]|[一二三四五六七八九十]、(?=\s))\s*"
)
_BARE_NUMBER = re.compile(r"(\d{1,6})[\s,;]+(?=\D)")


def read_handout(lines: Iterable[Line], lesson: str) -> list[Row]:
    """A prompt a line. Its pinyin may be on the line above or below, and its meaning on the next."""
    rows: list[Row] = []
    last_used = -1
    for number, line in _without_markers(lines):
        if len(line) > MAX_LINE:
            rows.append(Row(number, lesson, Entry(line[:20]), "This line is too long to be a prompt."))
        elif not has_tones(line) and (name := lesson_named_by(line)):
            lesson = name
        elif is_title(line) or _names_columns(line, first=not rows):
            continue
        elif last_used == number - 1 and (joined := _continued(rows[-1].entry, line)):
            rows[-1], last_used = replace(rows[-1], entry=joined), number
        elif entry := split_line(line):
            rows.append(Row(number, lesson, entry))
            last_used = number
    return rows[1:] if _starts_with_a_title(rows) else rows


def _starts_with_a_title(rows: Sequence[Row]) -> bool:
    """Characters alone, set apart above prompts that all have pinyin."""
    return (
        len(rows) > 2
        and not (rows[0].entry.pinyin or rows[0].problem)
        and rows[1].line > rows[0].line + 1
        and rows[2].line == rows[1].line + 1
        and all(row.entry.pinyin for row in rows[1:])
    )


def _without_markers(lines: Iterable[Line]) -> Iterator[tuple[int, str]]:
    """A bare number is a list marker only in a count, since `3 个人` may be the prompt."""
    texts = [(line.number, visible("\t".join(line.filled)).replace("**", "")) for line in lines]
    numbers = {int(found[1]) for _, text in texts if (found := _BARE_NUMBER.match(text))}
    for number, text in texts:
        marker = _MARKER.match(text)
        if (bare := _BARE_NUMBER.match(text)) and numbers & {int(bare[1]) - 1, int(bare[1]) + 1}:
            marker = bare
        yield number, text[marker.end() :] if marker else text


def _names_columns(line: str, first: bool) -> bool:
    words = tuple(re.split(r"[\s,;|/，、-]+", line, maxsplit=10))
    columns = HEADINGS.read(Line(0, words)).columns
    if sum(map(len, columns.values())) < len(words):
        return False
    return len(columns) > 1 or (first and len(words) == 1)


def _continued(entry: Entry, line: str) -> Entry | None:
    """`entry` with what `line` adds to it, or None if the line stands alone."""
    if entry.meaning:
        return None
    more = split_line(line)
    if more is None:
        return None if line.endswith(":") else replace(entry, meaning=line)
    if bool(entry.text) == bool(more.text) or bool(entry.pinyin) == bool(more.pinyin):
        return None
    text = entry.text or more.text
    joined = split_line(f"{text}\t{line}") if entry.text else Entry(text, entry.pinyin, more.meaning)
    return joined if joined and spells(text, joined.pinyin) else None
