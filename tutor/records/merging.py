"""Taking in an export or a class file. The order, and how often, make no difference to the records."""

import sqlite3
from dataclasses import dataclass, replace
from pathlib import Path

from zhengyin.engine.prompt import Standard
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.archive import Archive, open_archive
from zhengyin.tutor.records.class_lessons import adopt_lessons
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.editions import STANDARD, advance
from zhengyin.tutor.records.facts import fact_values, merge_facts
from zhengyin.tutor.records.recordings import add_recording, drop_old_recordings, lacks_recording
from zhengyin.tutor.records.store import add_attempt, delete_for_good
from zhengyin.tutor.records.tunings import adopt_tuning
from zhengyin.tutor.settings import Settings


@dataclass(frozen=True, slots=True)
class MergeCounts:
    attempts: int
    """New here, as are `learners`."""
    learners: int
    lessons: int
    left_out: int
    """Attempts in the file that had been deleted, or whose learners had."""
    deleted_learners: int
    """Removed here, because they were deleted where the file was made."""
    standard: Standard | None
    """The teacher's, if the file brought it. It is now in this machine's settings."""
    tuning: bool
    """Whether the file changed or removed this machine's tuning."""


def merge(database: Database, path: Path) -> MergeCounts:
    """All of the file or none of it."""
    with open_archive(path) as archive, database.writing() as connection:
        before = fact_values(connection, "learner").keys()
        delete_for_good(connection, archive.deleted)
        merge_facts(connection, archive.facts)
        after = fact_values(connection, "learner").keys()
        known = _attempt_count(connection)
        left_out = sum(not add_attempt(connection, attempt) for attempt in archive.attempts())
        for attempt in archive.recordings:
            if lacks_recording(connection, attempt):
                add_recording(connection, attempt, archive.recording(attempt))
        drop_old_recordings(connection)
        # Last, when all else has been checked, since a rollback cannot undo it.
        lessons, standard = _adopt_class_file(connection, archive, database.home)
        tuning = adopt_tuning(connection, database.home, archive.tuning)
        added = _attempt_count(connection) - known
    return MergeCounts(added, len(after - before), lessons, left_out, len(before - after), standard, tuning)


def _adopt_class_file(
    connection: sqlite3.Connection, archive: Archive, home: Path
) -> tuple[int, Standard | None]:
    """How many lessons it changed, and its standard unless a later file has set one."""
    standard = archive.standard if advance(connection, [STANDARD], archive.edition) else None
    settings = standard and replace(Settings.load(home), standard=standard)
    lessons = adopt_lessons(
        connection, Library(home), archive.lessons, archive.dropped_lessons, archive.edition
    )
    if settings:
        settings.save(home)
    return lessons, standard


def _attempt_count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM attempts").fetchone()[0])
