"""The recordings behind a cell of the class view, or behind a confusion."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.records.attempt import Place, Strictness
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.strictness import applying_strictness
from zhengyin.tutor.records.work import ALL_TIME, MISSING, VERDICTS, Heading, Marker, Sound


@dataclass(frozen=True, slots=True)
class Example:
    learner: str
    attempt: Heading
    place: Place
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
    found = []
    with database.reading() as connection:
        marker = Marker(connection)
        wanted = np.array([one.sound == sound and heard in (None, one.heard) for one in marker.outcomes])
        kept = "SELECT 1 FROM recordings WHERE attempt = ?"
        for learner in learners:
            work = marker.work(learner, since)
            verdicts = marker.verdicts(work, applying_strictness(connection, learner) or Strictness())
            matches = np.flatnonzero(wanted[work.parts["outcome"]] & (verdicts != MISSING))
            for part in matches[np.argsort(-verdicts[matches], kind="stable")][:most]:
                outcome, syllable, score = work.parts[part].item()
                attempt = work.attempts[work.attempt_of[part]]
                example = Example(
                    learner,
                    attempt,
                    (syllable, sound.kind),
                    marker.outcomes[outcome].heard,
                    score,
                    VERDICTS[verdicts[part]],
                    overruled=bool(work.overruled[part] >= 0),
                    has_recording=connection.execute(kept, (attempt.id,)).fetchone() is not None,
                )
                found.append(example)
    found.sort(
        key=lambda one: (VERDICTS.index(one.verdict), one.has_recording, one.attempt.time), reverse=True
    )
    return found[:most]
