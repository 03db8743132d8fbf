"""What a teacher can change, kept so that copies changed apart merge to one result in any order.

Of two values for one fact, that with the higher revision wins, and then the one that sorts last.
"""

import json
import sqlite3
import time
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

FactKind = Literal["learner", "pin", "strictness", "assignment", "overruling"]


class Fact(NamedTuple):
    kind: FactKind
    subject: str
    detail: str
    learner: str
    """Whose deletion removes it, if anyone's."""
    revision: int
    value: str
    """JSON. A fact that was withdrawn is `null`, so that an older copy cannot bring it back."""


def set_fact(
    connection: sqlite3.Connection,
    kind: FactKind,
    subject: str,
    value: object,
    detail: str = "",
    learner: str = "",
) -> None:
    earlier = connection.execute(
        "SELECT revision FROM facts WHERE kind = ? AND subject = ? AND detail = ?", (kind, subject, detail)
    ).fetchone()
    # The clock only orders changes made apart. However wrong it is, a change beats what it replaces.
    revision = max(earlier[0] + 1 if earlier else 0, int(time.time() * 1000))
    merge_facts(connection, [Fact(kind, subject, detail, learner, revision, json.dumps(value))])


def merge_facts(connection: sqlite3.Connection, facts: Iterable[Fact]) -> None:
    connection.executemany(
        """INSERT INTO facts SELECT ?1, ?2, ?3, ?4, ?5, ?6
        WHERE NOT EXISTS (SELECT 1 FROM deleted WHERE id IN (?2, ?4))
        ON CONFLICT DO UPDATE SET revision = excluded.revision, value = excluded.value
        WHERE (excluded.revision, excluded.value) > (revision, value)""",
        facts,
    )


def fact_values(
    connection: sqlite3.Connection, kind: FactKind, learner: str | None = None
) -> dict[tuple[str, str], Any]:
    """The facts that stand, by subject and detail."""
    query = "SELECT subject, detail, value FROM facts WHERE kind = ? AND value != 'null'"
    if learner is None:
        rows = connection.execute(query, (kind,))
    else:
        rows = connection.execute(f"{query} AND learner = ?", (kind, learner))
    return {(subject, detail): json.loads(value) for subject, detail, value in rows}


def local_value(connection: sqlite3.Connection, name: str) -> Any:
    """A setting of this machine alone, which no export carries. None if it is not set."""
    row = connection.execute("SELECT value FROM local WHERE name = ?", (name,)).fetchone()
    return row and json.loads(row[0])


def set_local_value(connection: sqlite3.Connection, name: str, value: object) -> None:
    connection.execute("REPLACE INTO local VALUES (?, ?)", (name, json.dumps(value)))
