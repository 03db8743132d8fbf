"""Which column of a word list holds what: by its heading, and failing that by its content."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from zhengyin.engine.prompt.pinyin import is_pinyin
from zhengyin.tutor.lessons.typed import (
    MAX_LINE,
    has_characters,
    has_letters,
    has_tones,
    spells,
    split_gloss,
    tidy,
)
from zhengyin.tutor.tables.headings import PINYIN_NAMES, TEXT_NAMES, Header, Headings
from zhengyin.tutor.tables.records import Line

HEADINGS = Headings(
    other="""notes note example examples audio sound tags pos partofspeech type measureword
        序号 序號 编号 編號 词性 詞性 例句 备注 備註 量词 量詞""",
    lesson="lesson unit chapter week deck category 课 課 课次 課次 课程 課程 课号 单元 單元",
    meaning="""meaning meanings english definition definitions translation gloss 意思 释义 释意 英文 英语 英译
        翻译 解释 含义 词义 意义 英文释义 英文意思 英文翻译 英文解释 英语释义 中文释义 中文意思 釋義 英語 英譯
        翻譯 解釋 含義 詞義 意義 英文釋義 英文翻譯 英文解釋 french francais german deutsch spanish espanol""",
    pinyin=PINYIN_NAMES,
    text=TEXT_NAMES,
)
_SAMPLE_ROWS = 60


@dataclass(frozen=True, slots=True)
class Columns:
    text: int | None
    pinyin: int | None
    meaning: int | None
    lesson: int | None
    width: int


def find_header(lines: Sequence[Line]) -> Header | None:
    header = HEADINGS.find(lines)
    if header and not _looks_like_a_word(header):
        return header
    # A first row that names a single role, such as "Chinese, Page".
    first = next((line for line in lines if len(line.filled) > 1), None)
    header = HEADINGS.read(first) if first else None
    return header if header and header.columns and not _looks_like_a_word(header) else None


def _looks_like_a_word(header: Header) -> bool:
    """As 拼音, pīnyīn, pinyin does: a heading beside its own reading, or beside other characters."""
    cells = [tidy(cell) for cell in header.line.filled]
    chinese = [cell for cell in cells if has_characters(cell)]
    if any(spells(word, cell) for word in chinese for cell in cells if has_tones(cell)):
        return True
    return bool(chinese) and not {"text", "pinyin"} & header.columns.keys()


def find_columns(lines: Sequence[Line], header: Header | None) -> Columns:
    sample = _Sample(lines)
    named = header.columns if header else {}
    claimed = {column for columns in named.values() for column in columns}
    unnamed = [column for column in range(max(sample.widths, default=0)) if column not in claimed]
    # "Word" may head the English, and "Chinese" the pinyin, so the cells have the last word.
    wordy = list(named.get("text", ()))

    text = _first(sample.mostly(wordy, has_characters), sample.varied(sample.mostly(unnamed, has_characters)))
    others = [column for column in (*wordy, *unnamed) if column != text]
    readings = [column for column in others if sample.holds_pinyin(column, text)]
    pinyin = _first(sample.mostly(named.get("pinyin", ()), bool), readings)
    if text is None and pinyin is None:
        text = _first(wordy)

    # Where the headings are understood, a column with an unknown one is not taken for the meaning.
    others = [column for column in (wordy if text in wordy else others) if column not in (text, *readings)]
    foreign = sample.varied(sample.mostly(others, _is_foreign))
    chinese = sample.mostly([c for c in others if not header and c > (text or 0)], has_characters)
    meaning = _first(
        named.get("meaning", ()),
        [column for column in foreign if not sample.mostly([column], _is_abbreviation)],
        sample.varied(chinese),
    )
    width = len(header.line.cells) if header else max(sample.widths, key=sample.widths.__getitem__, default=1)
    return Columns(text, pinyin, meaning, _first(named.get("lesson", ())), width)


class _Sample:
    """Rows from all through a table, by which to judge its columns."""

    def __init__(self, lines: Sequence[Line]) -> None:
        rows = [line for line in lines if len(line.filled) > 1] or lines
        self._lines = [
            Line(line.number, tuple(tidy(cell[:MAX_LINE]) for cell in line.cells))
            for line in rows[:: max(1, len(rows) // _SAMPLE_ROWS)]
        ]
        self.widths = Counter(len(line.cells) for line in self._lines)

    def mostly(self, columns: Iterable[int], test: Callable[[str], bool]) -> list[int]:
        return [column for column in columns if _half([test(cell) for cell in self._cells(column)])]

    def varied(self, columns: Iterable[int]) -> list[int]:
        """Prompts and meanings differ from row to row, where a topic or a part of speech repeats."""
        counts = {column: len(set(self._cells(column))) for column in columns}
        return [column for column, count in counts.items() if count >= 0.8 * max(counts.values())]

    def holds_pinyin(self, column: int, text: int | None) -> bool:
        return _half(
            [_is_reading(line.cell(text), line.cell(column)) for line in self._lines if line.cell(column)]
        )

    def _cells(self, column: int) -> list[str]:
        return [cell for line in self._lines if (cell := line.cell(column))]


def _first(*choices: Iterable[int]) -> int | None:
    return next(chain(*choices), None)


def _half(votes: Sequence[bool]) -> bool:
    return any(votes) and 2 * sum(votes) >= len(votes)


def _is_reading(text: str, cell: str) -> bool:
    if has_characters(cell):
        return False
    if has_tones(cell):
        return not has_letters(split_gloss(text, cell)[1])
    return cell.islower() and is_pinyin(cell) and spells(text, cell)


def _is_foreign(cell: str) -> bool:
    return has_letters(cell) and not has_characters(cell[0])


def _is_abbreviation(cell: str) -> bool:
    """A part of speech."""
    return (
        re.fullmatch(r"\(?([a-z]{1,5}\.|[nvm]|ad[jv])\)?|(noun|verb|adjective|adverb)", cell, re.I)
        is not None
    )
