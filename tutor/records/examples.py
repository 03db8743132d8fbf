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
    found: list[Example] = []
    with database.reading() as connection:
        marker = Marker(connection)
        wanted = np.array([one.sound == sound and heard in (None, one.heard) for one in marker.outcomes])
        kept = {attempt for (attempt,) in connection.execute("SELECT attempt FROM recordings")}
        for learner in learners:
            strictness = applying_strictness(connection, learner) or Strictness()
            for work in marker.batches(learner, since):
                verdicts = marker.verdicts(work, strictness)
                for part in np.flatnonzero(wanted[work.parts["outcome"]] & (verdicts != MISSING)):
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
                        has_recording=attempt.id in kept,
                    )
                    found.append(example)
                found = sorted(found, key=_interest, reverse=True)[:most]
    return found


def _interest(example: Example) -> tuple[int, bool, float]:
    return VERDICTS.index(example.verdict), example.has_recording, example.attempt.time
