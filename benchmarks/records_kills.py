"""Kill a process at random moments while it saves and merges, and check that nothing it showed is lost."""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.exporting import export_records
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.store import Store

PROMPT = read_prompt("", "a1")
PARTS = PartScore("final", "a", "a", 0.9), PartScore("tone", "1", "4", 0.1)
SCORES = Scores((SyllableScore(PROMPT.syllables[0].spoken, Span(0, 1), None, *PARTS),), ())
RECORDING = Recording(np.random.default_rng(0).uniform(-0.5, 0.5, 16000).astype(np.float32), 16000)
EXPORTED = 20
KILLS_PER_STORE = 4
"""A fresh store every few kills, so that some land while it is being made."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, chance = parser.parse_args().kills, random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch, "home")
        exports = [make_export(Path(scratch, str(number))) for number in range(6)]
        started = time.perf_counter()
        merge(Store(Path(scratch)), exports[0])
        longest_wait = 3 * (time.perf_counter() - started)
        shown: set[str] = set()
        total = unfinished = 0
        for kill in range(kills):
            if kill % KILLS_PER_STORE == 0:
                shutil.rmtree(home, ignore_errors=True)
                home.mkdir()
                shown = set()
            merging = kill % 2 == kill // KILLS_PER_STORE % 2
            work = partial(merge_all, home, exports) if merging else partial(save_for_ever, home)
            news = killed(work, chance.uniform(0, longest_wait))
            shown |= news
            total += len(news)
            unfinished += merging and len(news) < len(exports)
            check(home, shown)
    print(f"{kills} kills, {unfinished} of them in mid-merge. None of {total} results shown was lost.")


def make_export(home: Path) -> Path:
    home.mkdir()
    store = Store(home)
    for _ in range(EXPORTED):
        store.save_attempt(PROMPT, SCORES, RECORDING, lesson=home.name)
    export_records(store, home / "export.zip")
    return home / "export.zip"


def save_for_ever(home: Path, show: Callable[[str], object]) -> None:
    store = Store(home)
    while True:
        show(store.save_attempt(PROMPT, SCORES, RECORDING).id)


def merge_all(home: Path, exports: list[Path], show: Callable[[str], object]) -> None:
    while True:
        for path in exports:
            merge(Store(home), path)
            show(path.parent.name)


def killed(work: Callable[[Callable[[str], object]], None], seconds: float) -> set[str]:
    """What `work` showed before it was killed."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            work(lambda result: os.write(writer, f"{result}\n".encode()))
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writer)
    time.sleep(seconds)
    os.kill(child, signal.SIGKILL)
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        sys.exit("The work failed before it was killed.")
    with os.fdopen(reader) as lines:
        return set(lines.read().split())


def check(home: Path, shown: set[str]) -> None:
    store = Store(home)
    attempts = store.attempts()
    merged = [attempt.lesson for attempt in attempts if attempt.lesson]
    with store.reading() as connection:
        if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            sys.exit("The store is damaged.")
    if shown - {attempt.id for attempt in attempts} - set(merged):
        sys.exit("A result that was shown is lost.")
    if len(merged) != EXPORTED * len(set(merged)) or not all(attempt.has_recording for attempt in attempts):
        sys.exit("A save or a merge was left half done.")


if __name__ == "__main__":
    main()
