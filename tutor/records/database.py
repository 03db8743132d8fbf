"""The SQLite file: its tables, its format version and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from filelock import FileLock

from zhengyin.tutor.documents import DocumentFormat
from zhengyin.tutor.errors import StorageError

_FORMAT = DocumentFormat("Zhengyin records", version=1)
_APPLICATION = int.from_bytes(b"ZYin")
_WAIT_SECONDS = 120
"""For another writer, which may be merging a whole term."""
_NO_ROOM_TO_SHARE = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)
_TABLES = f"""
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
BEGIN;
CREATE TABLE attempts (
    id TEXT NOT NULL UNIQUE, learner TEXT NOT NULL, time REAL NOT NULL, lesson TEXT NOT NULL,
    text TEXT NOT NULL, pinyin TEXT NOT NULL, standard TEXT NOT NULL, method TEXT NOT NULL,
    scores TEXT NOT NULL, parts BLOB NOT NULL);
-- The class view reads this index alone.
CREATE INDEX attempts_by_learner ON attempts (learner, time, id, lesson, text, pinyin, parts);
CREATE TABLE recordings (
    attempt TEXT NOT NULL UNIQUE REFERENCES attempts (id) ON DELETE CASCADE,
    arrived REAL NOT NULL, size INTEGER NOT NULL, flac BLOB NOT NULL);
CREATE INDEX recordings_by_age ON recordings (arrived, attempt, size);
CREATE TABLE dropped_recordings (
    attempt TEXT PRIMARY KEY REFERENCES attempts (id) ON DELETE CASCADE) WITHOUT ROWID;
CREATE TABLE facts (
    kind TEXT, subject TEXT, detail TEXT, learner TEXT NOT NULL, revision INTEGER NOT NULL,
    value TEXT NOT NULL, PRIMARY KEY (kind, subject, detail)) WITHOUT ROWID;
CREATE INDEX facts_by_learner ON facts (learner, kind);
CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE local (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE outcomes (
    code INTEGER PRIMARY KEY, kind TEXT NOT NULL, expected TEXT NOT NULL, heard TEXT NOT NULL,
    UNIQUE (kind, expected, heard));
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {_FORMAT.version};
COMMIT;
"""


class Database:
    """Each transaction has its own connection, so threads and processes can share the file."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / "records.sqlite"
        with self._explained(), FileLock(home / "records.lock", mode=0o600):
            if not self.path.exists():  # closing a file that SQLite has open would drop its locks
                self.path.touch(0o600)
            with closing(self._connect()) as connection:
                if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                    connection.executescript(_TABLES)
                self._check_format(connection)

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One unchanging view, which holds up no writer."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All of it is on the disk when the block ends, or none of it."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._explained(), closing(self._connect()) as connection:
            connection.execute(begin)
            yield connection
            connection.execute("COMMIT")

    def _connect(self, first: str = "") -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            connection.executescript(
                f"{first} PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL;"
            )
        except sqlite3.Error as error:
            connection.close()
            if first or error.sqlite_errorcode not in _NO_ROOM_TO_SHARE:
                raise
            # Alone, it needs no shared-memory file, so a full disk can still be read and exported.
            return self._connect("PRAGMA locking_mode = EXCLUSIVE;")
        return connection

    def _check_format(self, connection: sqlite3.Connection) -> None:
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise _FORMAT.damaged(str(self.path))
        if connection.execute("PRAGMA user_version").fetchone()[0] > _FORMAT.version:
            raise StorageError(f"{self.path} was written by a newer Zhengyin. Update Zhengyin to open it.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"{self.path} cannot be opened: {error.strerror}.") from error
        except sqlite3.Error as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                    cause = f"The disk that holds {self.path} is full or failing. Free some space"
                case sqlite3.SQLITE_BUSY:
                    cause = "Another Zhengyin is changing the records. Wait a moment"
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                    cause = f"{self.path} cannot be written. Check its permissions and the free space"
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                    raise _FORMAT.damaged(str(self.path)) from error
                case _:
                    raise
            raise StorageError(f"{cause}, and try again. Nothing saved earlier was lost.") from error
