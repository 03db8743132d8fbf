"""Writing the records, or a class file, for another machine."""

import json
import sqlite3
import zipfile
from collections.abc import Iterable
from pathlib import Path

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.native import lessons_to_json
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.records.archive import ATTEMPTS, FORMAT, MANIFEST, MAX_MANIFEST_BYTES, recording_member
from zhengyin.tutor.records.assignments import assignments
from zhengyin.tutor.records.class_lessons import send_lessons
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.editions import STANDARD, advance, next_edition
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.outputs import output_file
from zhengyin.tutor.records.store import ATTEMPT_COLUMNS
from zhengyin.tutor.records.tunings import carried_tuning
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.tables.records import MEGABYTE


def export_records(database: Database, path: Path) -> int:
    """Everything but this machine's own settings and lessons. Returns how many attempts it holds."""
    count = 0
    with (
        database.reading() as connection,
        output_file(database, path) as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        archive.writestr(_member(MANIFEST), _manifest(connection, with_overrulings=True))
        with archive.open(_member(ATTEMPTS), "w", force_zip64=True) as lines:
            for row in connection.execute(f"SELECT {', '.join(ATTEMPT_COLUMNS)} FROM attempts ORDER BY id"):
                fields = dict(zip(ATTEMPT_COLUMNS, row, strict=True))
                lines.write(json.dumps(fields | {"scores": json.loads(fields["scores"])}).encode() + b"\n")
                count += 1
        for attempt, flac in connection.execute("SELECT attempt, flac FROM recordings ORDER BY attempt"):
            archive.writestr(_member(recording_member(attempt)), flac, zipfile.ZIP_STORED)
    return count


def export_class(database: Database, path: Path) -> None:
    """The roster, strictness, assignments, standard, tuning, and assigned and own lessons. No attempts."""
    library = Library(database.home)
    assigned = {assignment.lesson for assignment in assignments(database)}
    installed = library.lessons()
    names = {lesson.name for lesson in installed}
    if lost := assigned - names:
        raise RecordsError(
            f"“{min(lost)}” is assigned but not installed. Import it, or withdraw the assignment."
        )
    lessons = [
        library.packed(lesson.name) for lesson in installed if lesson.name in assigned or not lesson.built_in
    ]
    with database.writing() as connection:
        edition = next_edition(connection)
        advance(connection, [STANDARD], edition)
        dropped = send_lessons(connection, [lesson.name for lesson in lessons], names, edition)
        tuning = carried_tuning(connection, database.home)
    standard = Settings.load(database.home).standard
    fields = {"edition": edition, "standard": standard, "tuning": tuning, "dropped_lessons": dropped}
    with (
        database.reading() as connection,
        output_file(database, path) as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        archive.writestr(_member(MANIFEST), _manifest(connection, lessons, with_overrulings=False, **fields))
        archive.writestr(_member(ATTEMPTS), b"")


def _manifest(
    connection: sqlite3.Connection,
    lessons: Iterable[Lesson] = (),
    *,
    with_overrulings: bool,
    **fields: object,
) -> bytes:
    facts = connection.execute(
        """SELECT kind, subject, detail, learner, revision, value FROM facts
        WHERE ? OR kind != 'overruling' ORDER BY kind, subject, detail""",
        (with_overrulings,),
    )
    manifest = {
        "format": FORMAT.name,
        "version": FORMAT.version,
        "deleted": [identity for (identity,) in connection.execute("SELECT id FROM deleted ORDER BY id")],
        "facts": facts.fetchall(),
        "lessons": lessons_to_json(lessons),
        **fields,
    }
    content = json.dumps(manifest).encode()
    if len(content) > MAX_MANIFEST_BYTES:
        raise RecordsError(
            f"The lessons and their recordings take more than {MAX_MANIFEST_BYTES // MEGABYTE} MB. "
            "Delete lessons that the class no longer needs."
        )
    return content


def _member(name: str) -> zipfile.ZipInfo:
    """Undated, since ZIP cannot hold the 1970 of a kiosk with a flat clock battery."""
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    return member
