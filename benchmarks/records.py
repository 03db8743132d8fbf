"""Time the teacher's queries on a made-up class of 40, and the real Class page, which needs a screen."""

import argparse
import random
import tempfile
import time
import uuid
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.assignments import Assignment, assign
from zhengyin.tutor.records.attempt import Attempt, Strictness
from zhengyin.tutor.records.class_view import class_view
from zhengyin.tutor.records.examples import examples
from zhengyin.tutor.records.exporting import export_records
from zhengyin.tutor.records.gradebook import write_gradebook
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.prompts import prompt_key
from zhengyin.tutor.records.recent_parts import RecentParts
from zhengyin.tutor.records.reports import write_class_report
from zhengyin.tutor.records.roster import Enrolment, add_learner
from zhengyin.tutor.records.store import Store, add_attempt
from zhengyin.tutor.records.work import Sound
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.scoring import scorer

LEARNERS = 40
DISTINCT = 10_000
"""Attempts that are made one by one. More are copies of these, which SQLite makes far faster."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("attempts", nargs="*", type=int, default=[100_000, 1_000_000])
    sizes = sorted(parser.parse_args().attempts)
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        store, output = Store(Path(scratch)), Path(scratch, "output")
        roster = [add_learner(store, Enrolment(f"Learner {number}")).id for number in range(LEARNERS)]
        first = make_class(store, roster)
        print(f"{DISTINCT:,} attempts")
        timed("export, without recordings", lambda: export_records(store, output))
        Path(scratch, "other").mkdir()
        timed("merge", lambda: merge(Store(Path(scratch, "other")), output))
        recording = Recording(np.random.default_rng(0).normal(0, 0.1, 3 * 48000).astype(np.float32), 48000)
        for size in sizes:
            print(f"{grow(store, size):,} attempts, {store.path.stat().st_size / 1e6:,.0f} MB")
            timed("class view", lambda: class_view(store))
            time_class_page(application, store)
            timed("recordings behind a cell", lambda: examples(store, roster[:1], Sound("tone", "3")))
            timed("recordings behind a confusion", lambda: examples(store, roster, Sound("tone", "3"), "2"))
            recent = RecentParts(store, roster)
            timed("a step of the slider", lambda recent=recent: recent.marked(Strictness(60, 40)))
            timed("gradebook", lambda: write_gradebook(store, output))
            timed("class report", lambda: write_class_report(store, output))
            timed("saving 3 s of speech", lambda: store.save_attempt(first.prompt(), first.scores, recording))


def timed(name: str, work: Callable[[], object]) -> None:
    processor, clock = time.process_time(), time.perf_counter()
    work()
    processor, clock = time.process_time() - processor, time.perf_counter() - clock
    print(f"  {name:32}{processor:7.3f} s of processor{clock:9.3f} s by the clock", flush=True)


def time_class_page(application: QApplication, store: Store) -> None:
    """From choosing the page, in a window that has finished starting, to its grid being painted."""
    Settings(teaches=True).save(store.home)
    window, loop = MainWindow(store.home), QEventLoop()
    window.resize(1366, 768)
    window.show()
    scorer()
    while window.services.shelf.is_busy:
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    window.classroom.overview.shown.connect(loop.quit)

    def open_page() -> None:
        window.pages.setCurrentWidget(window.classroom)
        loop.exec()
        application.processEvents()
        window.repaint()

    timed("Class page, drawn", open_page)
    window.close()


def make_class(store: Store, roster: list[str]) -> Attempt:
    """Attempts at the built-in lessons, with one part in eight a slip."""
    chance = random.Random(0)
    lessons = Library(store.home).lessons()
    for lesson in lessons[:10]:
        assign(store, Assignment(lesson.name))
    prompts = [(lesson.name, entry.prompt()) for lesson in lessons for entry in lesson.entries]

    def part(kind: str, expected: str) -> PartScore:
        if chance.random() > 1 / 8:
            return PartScore(kind, expected, expected, chance.uniform(0.3, 1))
        other = chance.choice(chance.choice(prompts)[1].syllables).spoken
        return PartScore(kind, expected, str(getattr(other, kind)), chance.uniform(0, 0.3))

    with store.writing() as connection:
        for number in range(DISTINCT):
            lesson, prompt = chance.choice(prompts)
            syllables = tuple(
                SyllableScore(
                    said,
                    Span(0, 0.3),
                    part("initial", said.initial) if said.initial else None,
                    part("final", said.final),
                    part("tone", str(said.tone)),
                )
                for said in (syllable.spoken for syllable in prompt.syllables)
            )
            made = (uuid.uuid4().hex, chance.choice(roster), float(number), lesson, *prompt_key(prompt))
            add_attempt(connection, attempt := Attempt(*made, "mainland", Scores(syllables, ())))
    return attempt


def grow(store: Store, size: int) -> int:
    """Copy the first attempts, later in time, until there are `size`."""
    with store.writing() as connection:
        connection.execute("PRAGMA cache_size = -200000")
        while (count := connection.execute("SELECT max(rowid) FROM attempts").fetchone()[0]) < size:
            connection.execute(
                """INSERT INTO attempts SELECT lower(hex(randomblob(16))), learner, time + ?, lesson, text,
                pinyin, standard, method, scores, parts FROM attempts ORDER BY rowid LIMIT ?""",
                (count, min(DISTINCT, size - count)),
            )
    return count


if __name__ == "__main__":
    main()
