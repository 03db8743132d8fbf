"""How fast prompts are read, for speed.py, and how well: `python benchmarks/readings.py [CASES.tsv]`.

Cases have the columns kind, text, right and wrong.
"""

import csv
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from processes import ZHENGYIN, median_run, succeed
from rows import Inputs, Row, under

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.lexicon import FOLDER

SENTENCE = "他还得去银行还2024年的钱。"
ROWS = 10_000


def rows(inputs: Inputs) -> Iterator[Row]:
    whole = median_run(succeed([ZHENGYIN, "read", SENTENCE], folder=inputs.folder) for _ in range(5))
    yield under("One `read` call, whole process", whole.wall_seconds, 0.5, "s", whole.remark)
    yield Row(f"Reading {ROWS:,} different words", f"{seconds_to_read(short_rows()):.2f} s of CPU")


def seconds_to_read(texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        read_prompt(text)
    return time.process_time() - start


def short_rows() -> list[str]:
    """Words that all differ, so that no cache flatters the figure."""
    with (FOLDER / "lexicon.tsv").open(encoding="utf-8") as file:
        words = [word for line in file if 2 <= len(word := line.partition("\t")[0]) <= 4]
    return random.Random(0).sample(words, ROWS)


def accepts(text: str, reading: str) -> bool:
    syllables, names = read_prompt(text).syllables, reading.split()
    return len(syllables) == len(names) and all(
        name in map(str, syllable.accepted) for name, syllable in zip(names, syllables, strict=True)
    )


def report_accuracy(cases: list[dict[str, str]]) -> None:
    faults: Counter[str] = Counter()
    for case in cases:
        if not accepts(case["text"], case["right"]):
            fault = "right reading refused"
        elif accepts(case["text"], case["wrong"]):
            fault = "wrong reading accepted"
        else:
            continue
        faults[fault] += 1
        print(f"  {fault} ({case['kind']}): {case['text']}")
    passed = len(cases) - faults.total()
    print(f"read correctly: {passed} of {len(cases)} ({passed / len(cases):.1%}) {dict(faults)}")


def main() -> None:
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_suffix(".tsv")
    with path.open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    report_accuracy(cases)


if __name__ == "__main__":
    main()
