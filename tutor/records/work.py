"""A learner's attempts as arrays, and the verdicts on all their parts at once."""

import math
import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.arrays import Indices
from zhengyin.engine.scores import PartKind, PartScore
from zhengyin.engine.verdicts import Verdict, verdict
from zhengyin.tutor.records.attempt import Place, Strictness
from zhengyin.tutor.records.packing import LEFT_OUT, PACKED_PART
from zhengyin.tutor.records.store import overrulings

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
GOOD, DOUBTFUL, WRONG, MISSING = map(VERDICTS.index, ("good", "doubtful", "wrong", "missing"))
ALL_TIME = -math.inf
_SCORE_STEPS = 2**53
_NOT_OVERRULED = -1
_BATCH = 500


class Sound(NamedTuple):
    """An initial, a final or a tone."""

    kind: PartKind
    name: str


class Outcome(NamedTuple):
    sound: Sound
    heard: str


class Heading(NamedTuple):
    """An attempt without its scores."""

    id: str
    time: float
    lesson: str
    text: str
    pinyin: str


@dataclass(frozen=True, slots=True, eq=False)
class Work:
    attempts: list[Heading]
    """Newest first."""
    parts: NDArray[np.void]
    """Of PACKED_PART. The other arrays have the same shape, (parts,)."""
    attempt_of: Indices
    overruled: Indices
    """The teacher's verdict as an index into VERDICTS, or -1."""


class Marker:
    """Reads and judges work within one transaction's view of the store."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        rows = connection.execute("SELECT kind, expected, heard FROM outcomes ORDER BY code")
        # Codes count from 1, and none is ever removed.
        self.outcomes = [Outcome(Sound("tone", ""), LEFT_OUT)]
        self.outcomes += (Outcome(Sound(kind, expected), heard) for kind, expected, heard in rows)
        self.left_out = np.array([outcome.heard == LEFT_OUT for outcome in self.outcomes])
        self._thresholds: dict[Strictness, NDArray[np.float64]] = {}

    def batches(self, learner: str, since: float = ALL_TIME, last: int = -1) -> Iterator[Work]:
        """Newest first. Small batches stay in the processor's cache, so time grows only with the data."""
        judged = overrulings(self._connection, learner)
        cursor = self._connection.execute(
            """SELECT id, time, lesson, text, pinyin, parts FROM attempts
            WHERE learner = ? AND time >= ? ORDER BY time DESC, id DESC LIMIT ?""",
            (learner, since, last),
        )
        while rows := cursor.fetchmany(_BATCH):
            yield self._work(rows, judged)

    def _work(self, rows: list[Any], judged: dict[str, dict[Place, Verdict]]) -> Work:
        parts = np.frombuffer(b"".join(row[-1] for row in rows), PACKED_PART)
        starts = np.cumsum([0, *(len(row[-1]) for row in rows)]) // PACKED_PART.itemsize
        overruled = np.full(len(parts), _NOT_OVERRULED)
        for index in (index for index, row in enumerate(rows) if row[0] in judged):
            for part in range(starts[index], starts[index + 1]):
                outcome, syllable, _ = parts[part].item()
                if given := judged[rows[index][0]].get((syllable, self.outcomes[outcome].sound.kind)):
                    overruled[part] = VERDICTS.index(given)
        attempt_of = np.repeat(np.arange(len(rows)), np.diff(starts))
        return Work([Heading._make(row[:-1]) for row in rows], parts, attempt_of, overruled)

    def verdicts(self, work: Work, strictness: Strictness) -> Indices:
        """The teacher's or else the engine's, as indices into VERDICTS. It needs no open transaction."""
        if strictness not in self._thresholds:
            sounds = {outcome.sound for outcome in self.outcomes[1:]}
            edges = {sound: _thresholds(sound, strictness.of(sound.kind)) for sound in sounds}
            by_outcome = [edges.get(outcome.sound, (0, 0)) for outcome in self.outcomes]
            self._thresholds[strictness] = np.transpose(by_outcome)
        outcome, score = work.parts["outcome"], work.parts["score"]
        wrong_below, good_from = self._thresholds[strictness]
        return np.select(
            [
                work.overruled != _NOT_OVERRULED,
                self.left_out[outcome],
                score < wrong_below[outcome],
                score < good_from[outcome],
            ],
            [work.overruled, MISSING, WRONG, DOUBTFUL],
            GOOD,
        )


def _thresholds(sound: Sound, strictness: float) -> tuple[float, float]:
    """The least scores that are not wrong, and good. Bisection finds them, so the rule stays the engine's."""

    def least(*passing: Verdict) -> float:
        def passes(step: int) -> bool:
            return (
                verdict(PartScore(sound.kind, sound.name, sound.name, step / _SCORE_STEPS), strictness)
                in passing
            )

        return bisect_left(range(_SCORE_STEPS + 1), True, key=passes) / _SCORE_STEPS

    return least("doubtful", "good"), least("good")
