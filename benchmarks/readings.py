"""How fast and how well prompts are read: `python benchmarks/readings.py [CASES.tsv]`.

Cases have the columns kind, text, right and wrong. Times are CPU time, not wall time.
"""

import csv
import random
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.lexicon import FOLDER

FIRST_PROMPT = "from zhengyin.engine.prompt import read_prompt; read_prompt('他还得去银行还2024年的钱。')"
ROWS = 10_000


def fresh_process() -> tuple[float, float]:
    """Seconds and peak megabytes of a whole process that reads one prompt."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", FIRST_PROMPT], check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, megabytes(after.ru_maxrss)


def megabytes(maxrss: int) -> float:
    return maxrss / (2**20 if sys.platform == "darwin" else 2**10)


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
    seconds, peaks = zip(*(fresh_process() for _ in range(7)), strict=True)
    print(f"first prompt, whole process: {statistics.median(seconds):.3f} s, {max(peaks):.0f} MB")
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_suffix(".tsv")
    with path.open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    cold = seconds_to_read([case["text"] for case in cases])
    print(f"{len(cases)} sentences, opening the lexicon included: {cold:.3f} s")
    print(f"{ROWS:,} short rows: {seconds_to_read(short_rows()):.2f} s")
    print(f"peak memory: {megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss):.0f} MB")
    report_accuracy(cases)


if __name__ == "__main__":
    main()
