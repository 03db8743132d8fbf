"""The recordings behind a cell of the class view, or behind a confusion."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import Indices
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.records.attempt import Place, Strictness
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.strictness import applying_strictness
from zhengyin.tutor.records.work import ALL_TIME, MISSING, VERDICTS, Heading, Marker, Sound, Work


@dataclass(frozen=True, slots=True)
class Example:
    learner: str
    attempt: Heading
    place: Place
    expected: str
    heard: str
    score: float
    verdict: Verdict
    overruled: bool
    has_recording: bool


def examples(
    database: Database,
    learners: Iterable[str],
    sound: Sound,
    heard: str | None = None,
    since: float = ALL_TIME,
    most: int = 100,
) -> list[Example]:
    """The wrong, the doubtful and then the good. Of each, those that can be played and the newest lead."""
    found: list[Example] = []
    with database.reading() as connection:
        marker = Marker(connection)
        wanted = np.array([one.sound == sound and heard in (None, one.heard) for one in marker.outcomes])
        kept = kept_recordings(connection)
        for learner in learners:
            strictness = applying_strictness(connection, learner) or Strictness()
            for work in marker.batches(learner, since):
                verdicts = marker.verdicts(work, strictness)
                for part in np.flatnonzero(wanted[work.parts["outcome"]] & (verdicts != MISSING)):
                    found.append(example_of(marker, learner, work, part, verdicts, kept))
                found = sorted(found, key=_interest, reverse=True)[:most]
    return found


def example_of(
    marker: Marker, learner: str, work: Work, part: np.intp, verdicts: Indices, kept: set[str]
) -> Example:
    code, syllable, score = work.parts[part].item()
    (kind, expected), heard = marker.outcomes[code]
    attempt = work.attempts[work.attempt_of[part]]
    return Example(
        learner,
        attempt,
        (syllable, kind),
        expected,
        heard,
        score,
        VERDICTS[verdicts[part]],
        overruled=bool(work.overruled[part] >= 0),
        has_recording=attempt.id in kept,
    )


def kept_recordings(connection: sqlite3.Connection) -> set[str]:
    return {attempt for (attempt,) in connection.execute("SELECT attempt FROM recordings")}


def judged_attempts(database: Database) -> list[str]:
    """Those with a teacher's verdict and a recording, the most lately judged first."""
    with database.reading() as connection:
        rows = connection.execute(
            """SELECT subject FROM facts JOIN recordings ON attempt = subject
            WHERE kind = 'overruling' AND value != 'null' GROUP BY subject ORDER BY max(revision) DESC"""
        )
        return [attempt for (attempt,) in rows]


def _interest(example: Example) -> tuple[int, bool, float]:
    return VERDICTS.index(example.verdict), example.has_recording, example.attempt.time
