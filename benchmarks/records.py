"""Time the teacher's queries on a made-up class of 40, and the real Class page."""

import random
import time
import uuid
from collections.abc import Callable, Iterator

import numpy as np
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from real_window import real_window
from rows import Inputs, Row

from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.assignments import Assignment, assign
from zhengyin.tutor.records.attempt import Attempt, Strictness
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

LEARNERS = 40
DISTINCT = 10_000
"""Attempts that are made one by one. More are copies of these, which SQLite makes far faster."""


def rows(inputs: Inputs) -> Iterator[Row]:
    store, output = Store(inputs.folder), inputs.folder / "output"
    roster = [add_learner(store, Enrolment(f"Learner {number}")).id for number in range(LEARNERS)]
    first = make_class(store, roster)
    yield timed(f"Exporting {DISTINCT:,} attempts", lambda: export_records(store, output))
    (other := inputs.folder / "other").mkdir()
    yield timed("Merging them", lambda: merge(Store(other), output))
    size = f"{grow(store, inputs.attempts):,} attempts ({store.path.stat().st_size / 1e6:,.0f} MB)"
    yield time_class_page(f"The Class page, drawn, with {size}", store)
    recent, third = RecentParts(store, roster), Sound("tone", "3")
    recording = Recording(np.random.default_rng(0).normal(0, 0.1, 3 * 48000).astype(np.float32), 48000)
    yield timed("… the recordings behind a cell", lambda: examples(store, roster[:1], third))
    yield timed("… the recordings behind a confusion", lambda: examples(store, roster, third, "2"))
    yield timed("… a step of the teacher's slider", lambda: recent.marked(Strictness(60, 40)))
    yield timed("… the gradebook", lambda: write_gradebook(store, output))
    yield timed("… the class report", lambda: write_class_report(store, output))
    yield timed("… saving 3 s of speech", lambda: store.save_attempt(first.prompt(), first.scores, recording))


def timed(what: str, work: Callable[[], object]) -> Row:
    start = time.perf_counter()
    work()
    return Row(what, f"{time.perf_counter() - start:.3f} s")


def time_class_page(what: str, store: Store) -> Row:
    """From choosing the page, in a window that has finished starting, to its grid being painted."""
    Settings(teaches=True).save(store.home)
    with real_window(store.home) as window:
        loop = QEventLoop()
        window.classroom.overview.shown.connect(loop.quit)

        def open_page() -> None:
            window.pages.setCurrentWidget(window.classroom)
            loop.exec()
            QApplication.processEvents()
            window.repaint()

        return timed(what, open_page)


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
