"""Finding the row that names a table's columns."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zhengyin.tutor.tables.records import Line

TEXT_NAMES = """text hanzi simplified simp 简体 简体字 汉字 生词 中文 chinese mandarin character characters
    prompt prompts 词语 单词 词汇 生字 词 字 词条 字词 句子 短语 文本 文字 汉语 内容
    word words vocabulary vocab
    headword term phrase sentence expression transcript traditional trad 繁体 繁体字 繁體 繁體字 簡體 簡體字
    漢字 生詞 詞語 單詞 單字 詞彙 語詞 詞 漢語 華語 國字 內容"""
PINYIN_NAMES = """pinyin py 拼音 汉语拼音 漢語拼音 pronunciation reading romanization romanisation 读音 讀音
    发音 發音 zhuyin bopomofo 注音"""

_FILLERS = frozenset(["name", "id", "no", "number", "new", "in", "with", "tone", "tones", "marks", "hanyu"])
_SEARCHED_ROWS = 30
_LONGEST_HEADING = 60


@dataclass(frozen=True, slots=True)
class Header:
    line: Line
    columns: Mapping[str, Sequence[int]]
    """For each role that is named, the columns that claim it, likeliest first."""

    def column(self, role: str) -> int | None:
        return self.columns[role][0] if role in self.columns else None

    def body(self, lines: Sequence[Line]) -> list[Line]:
        """What is below the header, less its repeats where files were joined."""
        return [line for line in lines if line.number > self.line.number and line.cells != self.line.cells]


class Headings:
    """The names, in English and Chinese, that each role of column goes by.

    In a heading of several words the earliest role wins, so put meaning before text for "Chinese meaning".
    """

    def __init__(self, **names_by_role: str) -> None:
        self._ranks = {
            name: (order, rank)
            for order, names in enumerate(names_by_role.values())
            for rank, name in enumerate(names.split())
        }
        self._roles = list(names_by_role)

    def find(self, lines: Sequence[Line]) -> Header | None:
        """The line near the top that names most roles. Titles and notes may come before it."""
        headers = [self.read(line) for line in lines[:_SEARCHED_ROWS]]
        best = max(headers, key=lambda header: len(header.columns), default=None)
        # One role is not enough: the row "汉字, hànzì, character" is a word and its translations.
        return best if best and len(best.columns) > 1 else None

    def read(self, line: Line) -> Header:
        """What `line` would mean if it were the header."""
        claims = sorted(
            (rank, column) for column, cell in enumerate(line.cells) if (rank := self._rank(cell))
        )
        columns: dict[str, list[int]] = {}
        for (order, _), column in claims:
            columns.setdefault(self._roles[order], []).append(column)
        return Header(line, columns)

    def _rank(self, cell: str) -> tuple[int, int] | None:
        if len(cell) > _LONGEST_HEADING:
            return None
        folded = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell).casefold())
        for heading in (folded, re.sub(r"\(.*\)", "", folded)):
            words = re.findall(r"[a-z]+|[^\W\d_a-z]+", heading)
            if (joined := "".join(words)) in self._ranks:
                return self._ranks[joined]
            known = [self._ranks[word] for word in words if word in self._ranks]
            if known and all(word in self._ranks or word in _FILLERS for word in words):
                return min(known)
        return None
