"""The learners of a teacher's classes."""

import hashlib
import sqlite3
import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from zhengyin.tutor.lessons.typed import tidy
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import fact_values, set_fact
from zhengyin.tutor.records.store import delete_for_good

EVERYONE = ""
"""As a group: the whole roster."""
MAX_NAME = 100
MAX_LEARNERS = 2000


@dataclass(frozen=True, slots=True)
class Enrolment:
    """What a teacher says of a learner."""

    name: str
    number: str = ""
    """The school's student number."""
    group: str = ""
    """The name of their class, for a teacher who has several."""

    def checked(self) -> "Enrolment":
        fields = [
            tidy(field.encode(errors="replace").decode()) for field in (self.name, self.number, self.group)
        ]
        if not fields[0]:
            raise RecordsError("A learner needs a name.")
        if max(map(len, fields)) > MAX_NAME:
            raise RecordsError(f"A name, number or class can have at most {MAX_NAME} characters.")
        return Enrolment(*fields)


@dataclass(frozen=True, slots=True)
class Learner:
    id: str
    name: str
    number: str
    group: str
    label: str
    """The name, with what tells it apart if another learner shares it."""


def learners(database: Database, group: str = EVERYONE) -> list[Learner]:
    """In order of name."""
    with database.reading() as connection:
        return [learner for learner in _learners(connection) if group in (EVERYONE, learner.group)]


def groups(database: Database) -> list[str]:
    return sorted({learner.group for learner in learners(database)} - {EVERYONE})


def find_learner(database: Database, identity: str) -> Learner:
    with database.reading() as connection:
        return enrolled(connection, identity)


def add_learner(database: Database, enrolment: Enrolment) -> Learner:
    """Always a new learner, even with another's name."""
    with database.writing() as connection:
        identity = _enrol(connection, uuid.uuid4().hex, enrolment)
        _check_size(connection)
        return enrolled(connection, identity)


def import_learners(database: Database, enrolments: Iterable[Enrolment]) -> int:
    """Add those not yet on the roster, and say how many. A name listed twice is two learners."""
    arrivals = {new if new.number else place: new for place, new in enumerate(enrolments)}.values()
    with database.writing() as connection:
        unclaimed = _learners(connection)
        before = len(unclaimed)
        # Numbers first, so that a bare name cannot take the learner whom a number singles out.
        for new in sorted(map(Enrolment.checked, arrivals), key=lambda new: not new.number):
            twin = max(unclaimed, key=lambda old: _likeness(old, new), default=None)
            if twin and _likeness(twin, new):
                unclaimed.remove(twin)
                new = replace(new, number=new.number or twin.number, group=new.group or twin.group)
                if new != Enrolment(twin.name, twin.number, twin.group):
                    _enrol(connection, twin.id, new)
            else:
                _enrol(connection, uuid.uuid4().hex, new)
        return _check_size(connection) - before


def update_learner(database: Database, identity: str, enrolment: Enrolment) -> Learner:
    with database.writing() as connection:
        return enrolled(connection, _enrol(connection, enrolled(connection, identity).id, enrolment))


def delete_learner(database: Database, identity: str) -> None:
    """With their attempts and recordings, here and wherever these records are merged. There is no undo."""
    with database.writing() as connection:
        delete_for_good(connection, [enrolled(connection, identity).id])


def learner_called(database: Database, speaker: str) -> Learner:
    """The learner with this number, label or name. A new name is added to the roster."""
    enrolment = Enrolment(speaker).checked()
    wanted = enrolment.name.casefold()
    with database.writing() as connection:
        roster = _learners(connection)
        for field in ("number", "label", "name"):
            found = [learner for learner in roster if getattr(learner, field).casefold() == wanted]
            if len(found) == 1:
                return found[0]
            if found:
                choices = " or ".join(f"“{learner.label}”" for learner in found)
                raise RecordsError(f"Several learners answer to “{speaker}”. Write {choices}.")
        # A list knows people only by name, so each machine must give that name the same identity.
        candidates = (hashlib.sha256(f"{turn} {wanted}".encode()).hexdigest()[:32] for turn in count())
        taken = "SELECT 1 FROM deleted WHERE id = ?1 UNION SELECT 1 FROM facts WHERE learner = ?1"
        identity = next(free for free in candidates if not connection.execute(taken, (free,)).fetchone())
        _enrol(connection, identity, enrolment)
        _check_size(connection)
        return enrolled(connection, identity)


def enrolled(connection: sqlite3.Connection, identity: str) -> Learner:
    for learner in _learners(connection):
        if learner.id == identity:
            return learner
    raise RecordsError("This learner is not on the roster.")


def _learners(connection: sqlite3.Connection) -> list[Learner]:
    roster = {
        identity: Enrolment(**value) for (identity, _), value in fact_values(connection, "learner").items()
    }
    names = Counter(one.name.casefold() for one in roster.values())
    marks = Counter((one.name.casefold(), one.number or one.group) for one in roster.values())
    found = []
    for identity, one in roster.items():
        mark = one.number or one.group
        if not mark or marks[one.name.casefold(), mark] > 1:
            mark = identity[:4]
        label = one.name if names[one.name.casefold()] == 1 else f"{one.name} ({mark})"
        found.append(Learner(identity, one.name, one.number, one.group, label))
    return sorted(found, key=lambda learner: (learner.label.casefold(), learner.id))


def _enrol(connection: sqlite3.Connection, identity: str, enrolment: Enrolment) -> str:
    one = enrolment.checked()
    value = {"name": one.name, "number": one.number, "group": one.group}
    set_fact(connection, "learner", identity, value, learner=identity)
    return identity


def _likeness(old: Learner, new: Enrolment) -> int:
    """0 for different people. The name must agree too, since classes may number their seats alike."""
    if old.name.casefold() != new.name.casefold():
        return 0
    if old.number and new.number:
        return 3 * (old.number == new.number)
    return 2 if old.group == new.group else int(not old.group or not new.group)


def _check_size(connection: sqlite3.Connection) -> int:
    size = int(connection.execute("SELECT count(*) FROM facts WHERE kind = 'learner'").fetchone()[0])
    if size > MAX_LEARNERS:
        raise RecordsError(f"A roster holds at most {MAX_LEARNERS:,} learners. Nothing was added.")
    return size
