"""The lessons of a class file, and the deletion of those that earlier ones carried."""

import sqlite3
from collections.abc import Collection, Sequence

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.records.editions import advance, editions
from zhengyin.tutor.records.facts import local_value, set_local_value

_SENT, _DROPPED = "sent lessons", "dropped lessons"


def send_lessons(
    connection: sqlite3.Connection, carried: Collection[str], installed: Collection[str], edition: int
) -> list[str]:
    """Note what a class file carries. Returns the lessons that were sent before, and since deleted."""
    sent = _names(connection, _SENT).union(carried)
    set_local_value(connection, _SENT, sorted(sent))
    dropped = sorted(sent.difference(installed))
    advance(connection, (*carried, *dropped), edition)
    return dropped


def adopt_lessons(
    connection: sqlite3.Connection,
    library: Library,
    carried: Sequence[Lesson],
    dropped: Collection[str],
    edition: int,
) -> int:
    """Returns how many it changed. Only a lesson that came in a class file is deleted, never its original."""
    sent, received = _names(connection, _SENT), editions(connection).keys()
    news = advance(connection, (lesson.name for lesson in carried), edition)
    installed = {lesson.name for lesson in library.lessons()} if carried or dropped else set()
    own = sent | (installed - received)
    newly_dropped = advance(connection, set(dropped) - own, edition)
    dropped_before = _names(connection, _DROPPED)
    gone = (dropped_before - news) | newly_dropped
    set_local_value(connection, _DROPPED, sorted(gone))
    if wanted := [lesson for lesson in carried if lesson.name not in (installed - news) | gone]:
        library.import_lessons(wanted, replacing=True)
    for name in (deleted := (newly_dropped - dropped_before) & installed):
        library.delete_lesson(name)
    return len(wanted) + len(deleted)


def _names(connection: sqlite3.Connection, key: str) -> set[str]:
    return set(local_value(connection, key) or ())
