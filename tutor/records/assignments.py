"""The lessons that a class is asked to do."""

from dataclasses import dataclass
from datetime import date

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.facts import fact_values, set_fact
from zhengyin.tutor.records.roster import EVERYONE


@dataclass(frozen=True, slots=True)
class Assignment:
    lesson: str
    group: str = EVERYONE
    due: date | None = None
    """Only shown: a kiosk's clock cannot be trusted to say what is late."""


def assignments(database: Database, group: str | None = None) -> list[Assignment]:
    """Those that a learner of `group` has, or with None all that there are. Soonest first."""
    with database.reading() as connection:
        found = [
            Assignment(lesson, given_to, date.fromisoformat(value["due"]) if value["due"] else None)
            for (_, detail), value in fact_values(connection, "assignment").items()
            for given_to, lesson in [detail.split("\n", 1)]
            if group is None or given_to in (group, EVERYONE)
        ]
    return sorted(found, key=lambda one: (one.due or date.max, one.lesson, one.group))


def assign(database: Database, assignment: Assignment) -> None:
    """Assigning a lesson again changes its date. Raises LessonError if it is not installed."""
    Library(database.home).lesson(assignment.lesson)
    _set(database, assignment, {"due": assignment.due and assignment.due.isoformat()})


def withdraw(database: Database, assignment: Assignment) -> None:
    _set(database, assignment, None)


def _set(database: Database, assignment: Assignment, value: object) -> None:
    with database.writing() as connection:
        set_fact(connection, "assignment", "", value, detail=f"{assignment.group}\n{assignment.lesson}")
