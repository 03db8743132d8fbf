"""Taking in an export or a class file. The order, and how often, make no difference to the records."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.archive import open_archive
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.facts import fact_values, merge_facts
from zhengyin.tutor.records.recordings import add_recording, drop_old_recordings, lacks_recording
from zhengyin.tutor.records.store import add_attempt, delete_for_good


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
        if archive.lessons:
            Library(database.home).import_lessons(archive.lessons)
        added = _attempt_count(connection) - known
    return MergeCounts(added, len(after - before), len(archive.lessons), left_out, len(before - after))


def _attempt_count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM attempts").fetchone()[0])
