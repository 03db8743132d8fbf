"""Time `zhengyin lessons import` on large files, as whole processes."""

import csv
import os
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook
from processes import ZHENGYIN, succeed
from rows import Inputs, Row, under

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import marked

ROWS = 10_000
Word = tuple[str, str, str]
HEADINGS = ("Hanzi", "Pinyin", "Meaning")


def rows(inputs: Inputs) -> Iterator[Row]:
    words = invented_words(ROWS)
    writers: dict[str, Callable[[Path, Sequence[Word]], None]] = {
        "words.csv": write_csv,
        "words.xlsx": write_workbook,
        "handout.txt": write_handout,
        "characters.txt": write_characters,
        "anki.txt": write_anki,
        "pleco.xml": write_pleco,
    }
    seconds = {}
    for name, write in writers.items():
        write(inputs.folder / name, words)
        os.environ["ZHENGYIN_HOME"] = str(inputs.folder / f"home of {name}")
        seconds[name] = succeed([ZHENGYIN, "lessons", "import", name], folder=inputs.folder).wall_seconds
    slowest = max(seconds, key=seconds.get)
    remark = f" (`{slowest}`); the quickest {min(seconds.values()):.2f} s"
    yield under(
        f"`lessons import` of {ROWS:,} rows, in the slowest of six formats", seconds[slowest], 5, "s", remark
    )


def invented_words(count: int) -> list[Word]:
    """Different strings of two to six common characters, so that no cache of whole prompts can help."""
    common = [bytes([row, cell]).decode("gb2312") for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF)]
    chance = random.Random(0)
    texts: dict[str, None] = {}
    while len(texts) < count:
        texts["".join(chance.choices(common, k=chance.choice((2, 2, 2, 3, 4, 6))))] = None
    return [
        (text, " ".join(marked(s.pinyin) for s in read_prompt(text).syllables), f"word {number}, in English")
        for number, text in enumerate(texts)
    ]


def write_csv(path: Path, words: Sequence[Word]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([HEADINGS, *words])


def write_workbook(path: Path, words: Sequence[Word]) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in (HEADINGS, *words):
        sheet.append(row)
    workbook.save(path)


def write_handout(path: Path, words: Sequence[Word]) -> None:
    lines = (f"{n}. {text} ({pinyin}) - {meaning}" for n, (text, pinyin, meaning) in enumerate(words, 1))
    path.write_text("\n".join(lines), encoding="utf-8")


def write_characters(path: Path, words: Sequence[Word]) -> None:
    path.write_text("\n".join(text for text, _, _ in words), encoding="gbk")


def write_anki(path: Path, words: Sequence[Word]) -> None:
    notes = (f"<b>{text}</b>\t{pinyin}&nbsp;\t<div>{meaning}</div>" for text, pinyin, meaning in words)
    path.write_text("\n".join(["#separator:tab", "#html:true", *notes]), encoding="utf-8")


def write_pleco(path: Path, words: Sequence[Word]) -> None:
    card = "<card><entry><headword>{}</headword><pron>{}</pron><defn>{}</defn></entry></card>"
    cards = (card.format(*map(escape, word)) for word in words)
    path.write_text("\n".join(["<plecoflash><cards>", *cards, "</cards></plecoflash>"]), encoding="utf-8")
