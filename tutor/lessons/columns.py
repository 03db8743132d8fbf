"""Which column of a word list holds what: by its heading, and failing that by its content."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from zhengyin.engine.prompt.pinyin import is_pinyin
from zhengyin.tutor.lessons.typed import MAX_LINE, has_characters, has_tones, spells, split_gloss, tidy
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
    header = first and HEADINGS.read(first)
    return header if header and header.columns and not _looks_like_a_word(header) else None


def _looks_like_a_word(header: Header) -> bool:
    """As 拼音, pīnyīn, pinyin does: a heading beside its own reading, or beside other characters."""
    cells = [tidy(cell) for cell in header.line.filled]
    chinese = [cell for cell in cells if has_characters(cell)]
    if any(spells(word, cell) for word in chinese for cell in cells if has_tones(cell)):
        return True
    return bool(chinese) and not {"text", "pinyin"} & header.columns.keys()


def find_columns(lines: Sequence[Line], header: Header | None) -> Columns:
    rows = [line for line in lines if len(line.filled) > 1] or lines
    sample = [
        Line(line.number, tuple(tidy(cell[:MAX_LINE]) for cell in line.cells[:100]))
        for line in rows[:: max(1, len(rows) // _SAMPLE_ROWS)]
    ]
    named = header.columns if header else {}
    claimed = {column for columns in named.values() for column in columns}
    widths = Counter(len(line.cells) for line in sample)
    free = [column for column in range(max(widths, default=0)) if column not in claimed]

    def chinese(line: Line, column: int) -> bool:
        return has_characters(line.cell(column))

    def reading(line: Line, column: int) -> bool:
        cell = line.cell(column)
        if has_tones(cell) and not has_characters(cell):
            return not split_gloss(line.cell(text), cell)[1]
        return cell.islower() and is_pinyin(cell) and spells(line.cell(text), cell)

    def prose(line: Line, column: int) -> bool:
        return any(character.isalpha() for character in line.cell(column))

    def foreign(line: Line, column: int) -> bool:
        return prose(line, column) and not has_characters(line.cell(column)[:1])

    # "Word" may head the English, and "Chinese" the pinyin, so a heading is checked against its column.
    wordy = list(named.get("text", ()))
    text = _first(sample, wordy, chinese)
    if text is None:
        text = _most_varied(sample, free, chinese)
    others = [column for column in (*wordy, *free) if column != text]
    pinyin = next((c for c in named.get("pinyin", ()) if any(line.cell(c) for line in sample)), None)
    if pinyin is None:
        pinyin = _first(sample, others, reading)
    if text is None and wordy and pinyin != wordy[0] and pinyin is None:
        text = wordy[0]
    meaning = header.column("meaning") if header else None
    if meaning is None:
        others = [c for c in (wordy if text in wordy else others) if c not in (text, pinyin)]
        others = [column for column in others if _first(sample, [column], reading) is None]
        meaning = _most_varied(sample, others, foreign, longest=True)
        if meaning is None and not header:
            meaning = _most_varied(sample, others, prose, longest=True)
    width = len(header.line.cells) if header else max(widths, key=widths.__getitem__, default=1)
    return Columns(text, pinyin, meaning, header.column("lesson") if header else None, width)


_Test = Callable[[Line, int], bool]


def _mostly(sample: Sequence[Line], column: int, test: _Test) -> bool:
    filled = [line for line in sample if line.cell(column)]
    return bool(filled) and 2 * sum(test(line, column) for line in filled) >= len(filled)


def _first(sample: Sequence[Line], columns: Iterable[int], test: _Test) -> int | None:
    return next((column for column in columns if _mostly(sample, column, test)), None)


def _most_varied(
    sample: Sequence[Line], columns: Iterable[int], test: _Test, longest: bool = False
) -> int | None:
    """Prompts and meanings differ from row to row, where a lesson or a part of speech repeats."""
    values = {c: {line.cell(c) for line in sample} - {""} for c in columns if _mostly(sample, c, test)}
    most = max(map(len, values.values()), default=0)
    varied = [column for column, found in values.items() if len(found) >= 0.8 * most]
    if longest:  # passes over abbreviations such as "n." and "adj."
        varied.sort(key=lambda column: sum(map(len, values[column])) <= 3 * len(values[column]))
    return next(iter(varied), None)
