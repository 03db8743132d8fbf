"""Time `zhengyin lessons import` on large files, and the first prompt of a process, as whole processes."""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import marked

Word = tuple[str, str, str]
HEADINGS = ("Hanzi", "Pinyin", "Meaning")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    rows = parser.parse_args().rows
    words = invented_words(rows)
    writers: dict[str, Callable[[Path, Sequence[Word]], None]] = {
        "words.csv": write_csv,
        "words.xlsx": write_workbook,
        "handout.txt": write_handout,
        "characters.txt": write_characters,
        "anki.txt": write_anki,
        "pleco.xml": write_pleco,
    }
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        report("first prompt (goal: 0.5 s)", folder, "read", "我想买一杯咖啡。")
        print(f"Importing {rows:,} rows (goal: 5 s for 10,000)")
        for name, write in writers.items():
            write(folder / name, words)
            for label in (name, f"{name}, again"):
                report(label, folder / f"home of {name}", "lessons", "import", str(folder / name))


def report(label: str, home: Path, *arguments: str) -> None:
    command = [str(Path(sys.executable).with_name("zhengyin")), *arguments]
    before, start = os.times(), time.perf_counter()
    done = subprocess.run(
        command, env=os.environ | {"ZHENGYIN_HOME": str(home)}, capture_output=True, check=True
    )
    wall, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    counts = done.stdout.decode().splitlines()[-1] if "import" in arguments else ""
    print(f"{label:28}{wall:5.2f} s ({cpu:.2f} s of CPU)  {counts}")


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


if __name__ == "__main__":
    main()
