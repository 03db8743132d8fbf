"""A second, packed copy of every part's score, so that a whole class can be judged at once with numpy.

It is worked out from the attempt, and never exported.
"""

import sqlite3

import numpy as np

from zhengyin.engine.scores import PartScore, Scores

PACKED_PART = np.dtype([("outcome", "<u4"), ("syllable", "<u2"), ("score", "<f8")])
"""`outcome` is a code of the table `outcomes`: the part's kind, what was expected and what was heard."""
LEFT_OUT = "-"
"""What was heard of a syllable that was left out."""


def pack_parts(connection: sqlite3.Connection, scores: Scores) -> bytes:
    parts = [
        (_outcome_code(connection, part), index, part.score)
        for index, syllable in enumerate(scores.syllables)
        for part in syllable.parts
    ]
    return np.array(parts, PACKED_PART).tobytes()


def _outcome_code(connection: sqlite3.Connection, part: PartScore) -> int:
    outcome = (part.kind, part.expected, LEFT_OUT if part.heard is None else part.heard)
    row = (
        connection.execute(
            "SELECT code FROM outcomes WHERE kind = ? AND expected = ? AND heard = ?", outcome
        ).fetchone()
        or connection.execute(
            "INSERT INTO outcomes VALUES (NULL, ?, ?, ?) RETURNING code", outcome
        ).fetchone()
    )
    return int(row[0])
