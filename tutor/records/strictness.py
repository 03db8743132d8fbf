"""The strictness that a teacher sets: a learner's own, else their class's, else everyone's."""

import sqlite3

from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import fact_values, set_fact
from zhengyin.tutor.records.roster import EVERYONE, enrolled


def strictness_for(database: Database, learner: str) -> Strictness | None:
    """None if no teacher has set one, as at home."""
    with database.reading() as connection:
        return applying_strictness(connection, learner)


def class_strictness(database: Database, group: str = EVERYONE) -> Strictness | None:
    with database.reading() as connection:
        return _first_set(connection, ("", group), ("", EVERYONE))


def own_strictness(database: Database, learner: str) -> Strictness | None:
    """None if the learner follows their class."""
    with database.reading() as connection:
        return _first_set(connection, (learner, ""))


def set_class_strictness(database: Database, strictness: Strictness | None, group: str = EVERYONE) -> None:
    with database.writing() as connection:
        set_fact(connection, "strictness", "", _stored(strictness), detail=group)


def set_own_strictness(database: Database, learner: str, strictness: Strictness | None) -> None:
    """None returns the learner to their class's."""
    with database.writing() as connection:
        set_fact(
            connection, "strictness", learner, _stored(strictness), learner=enrolled(connection, learner).id
        )


def applying_strictness(connection: sqlite3.Connection, learner: str) -> Strictness | None:
    group = fact_values(connection, "learner", learner).get((learner, ""), {}).get("group", EVERYONE)
    return _first_set(connection, (learner, ""), ("", group), ("", EVERYONE))


def _first_set(connection: sqlite3.Connection, *keys: tuple[str, str]) -> Strictness | None:
    values = fact_values(connection, "strictness")
    return next((Strictness(**values[key]) for key in keys if key in values), None)


def _stored(strictness: Strictness | None) -> dict[str, float] | None:
    if strictness is None:
        return None
    if not (0 <= strictness.sounds <= 100 and 0 <= strictness.tones <= 100):
        raise RecordsError("Strictness runs from 0 to 100.")
    return {"sounds": strictness.sounds, "tones": strictness.tones, "locked": strictness.locked}
