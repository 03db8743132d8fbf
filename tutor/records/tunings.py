"""Changing the tuning, so that each change, and a removal too, reaches the kiosks in the next class file."""

import sqlite3
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.editions import next_edition
from zhengyin.tutor.records.facts import local_value, set_local_value
from zhengyin.tutor.tuning.stored import TUNING_FILE, StoredTuning

_EDITION = "tuning edition"


@dataclass(frozen=True, slots=True)
class TuningEdition:
    edition: int
    """0 from a machine that has never had a tuning, whose class file therefore removes none."""
    stored: StoredTuning | None

    @staticmethod
    def checked(fields: dict[str, Any]) -> "TuningEdition":
        if not (isinstance(fields["edition"], int) and 0 <= fields["edition"] < 2**62):
            raise ValueError
        stored = None if fields["stored"] is None else StoredTuning.checked(fields["stored"])
        return TuningEdition(fields["edition"], stored)


def set_tuning(database: Database, stored: StoredTuning | None) -> None:
    with database.writing() as connection:
        edition = max(next_edition(connection), _edition(connection) + 1)
        adopt_tuning(connection, database.home, TuningEdition(edition, stored))


def reset_tuning(database: Database) -> bool:
    """Whether there was one."""
    if found := (database.home / TUNING_FILE).exists():
        set_tuning(database, None)
    return found


def carried_tuning(connection: sqlite3.Connection, home: Path) -> dict[str, Any]:
    return asdict(TuningEdition(_edition(connection), StoredTuning.load(home)))


def adopt_tuning(connection: sqlite3.Connection, home: Path, arrived: TuningEdition) -> bool:
    """Whether it was later than this machine's, and replaced it."""
    if arrived.edition <= _edition(connection):
        return False
    set_local_value(connection, _EDITION, arrived.edition)
    if arrived.stored:
        arrived.stored.save(home)
    else:
        (home / TUNING_FILE).unlink(missing_ok=True)
    return True


def _edition(connection: sqlite3.Connection) -> int:
    return local_value(connection, _EDITION) or 0
