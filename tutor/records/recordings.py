"""Stored recordings: their format, how long they are kept, and how much room they may take."""

import io
import sqlite3
import time
from dataclasses import asdict, dataclass

import soundfile

from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import local_value, set_local_value
from zhengyin.tutor.tables.records import MEGABYTE

DAY = 24 * 60 * 60
_EARLIEST_TRUE_TIME = 1_735_689_600
"""2025. A clock with a flat battery starts long before it."""
_NOT_JUDGED = """NOT EXISTS (
    SELECT 1 FROM facts WHERE kind = 'overruling' AND subject = attempt AND value != 'null')"""


@dataclass(frozen=True, slots=True)
class Retention:
    days: int = 180
    """From a recording's arrival on this machine, since the clock of the one that made it may be wrong."""
    megabytes: int = 2000


def encode_recording(recording: Recording) -> bytes:
    """FLAC at the engine's rate: all that the engine heard, so that it can be scored again."""
    samples, file = recording.at_engine_rate().samples, io.BytesIO()
    peak = max(samples.max(initial=1), -samples.min(initial=0))
    soundfile.write(file, samples / peak if peak > 1 else samples, RATE, "PCM_16", format="FLAC")
    return file.getvalue()


def decode_recording(flac: bytes) -> Recording:
    try:
        return Recording(*soundfile.read(io.BytesIO(flac), dtype="float32"))
    except soundfile.SoundFileError as error:
        raise StorageError("This recording is damaged. Its scores are unharmed.") from error


def lacks_recording(connection: sqlite3.Connection, attempt: str) -> bool:
    """One that was dropped here is not wanted back, unless a teacher has judged it since."""
    query = f"""SELECT 1 FROM attempts WHERE id = ?
        AND NOT EXISTS (SELECT 1 FROM recordings WHERE attempt = id)
        AND NOT EXISTS (SELECT 1 FROM dropped_recordings WHERE attempt = id AND {_NOT_JUDGED})"""
    return connection.execute(query, (attempt,)).fetchone() is not None


def add_recording(connection: sqlite3.Connection, attempt: str, flac: bytes) -> None:
    connection.execute("INSERT INTO recordings VALUES (?, ?, ?, ?)", (attempt, time.time(), len(flac), flac))


def retention(database: Database) -> Retention:
    with database.reading() as connection:
        return _retention(connection)


def set_retention(database: Database, chosen: Retention) -> int:
    """Returns how many recordings it dropped."""
    if chosen.days < 0 or chosen.megabytes < 0:
        raise RecordsError("The days and megabytes for recordings cannot be less than 0.")
    with database.writing() as connection:
        set_local_value(connection, "retention", asdict(chosen))
        return drop_old_recordings(connection)


def apply_retention(database: Database) -> int:
    """Saving and merging do this too. Returns how many recordings it dropped."""
    with database.writing() as connection:
        return drop_old_recordings(connection)


def recording_megabytes(database: Database) -> float:
    with database.reading() as connection:
        return _recording_bytes(connection) / MEGABYTE


def drop_old_recordings(connection: sqlite3.Connection) -> int:
    """Those past their time, then the oldest while over the cap. Never one that a teacher has judged."""
    limits = _retention(connection)
    if (now := time.time()) >= _EARLIEST_TRUE_TIME:  # setting the clock right must not age them by decades
        connection.execute("UPDATE recordings SET arrived = ? WHERE arrived < ?", (now, _EARLIEST_TRUE_TIME))
    expiry = now - limits.days * DAY
    excess = _recording_bytes(connection) - limits.megabytes * MEGABYTE
    dropped = []
    for attempt, arrived, size in connection.execute(
        f"SELECT attempt, arrived, size FROM recordings WHERE {_NOT_JUDGED} ORDER BY arrived"
    ):
        if arrived > expiry and excess <= 0:
            break
        dropped.append((attempt,))
        excess -= size
    connection.executemany("DELETE FROM recordings WHERE attempt = ?", dropped)
    connection.executemany("INSERT OR IGNORE INTO dropped_recordings VALUES (?)", dropped)
    return len(dropped)


def _retention(connection: sqlite3.Connection) -> Retention:
    return Retention(**local_value(connection, "retention") or {})


def _recording_bytes(connection: sqlite3.Connection) -> float:
    return float(connection.execute("SELECT total(size) FROM recordings").fetchone()[0])
