"""The teacher's PIN, which stays on its machine, and learners' PINs, which travel with the roster."""

import hashlib
import hmac
import math
import secrets
import sqlite3
import time
import unicodedata
from contextlib import suppress

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import fact_values, local_value, set_fact, set_local_value
from zhengyin.tutor.records.roster import enrolled

TEACHER = "teacher"
"""As an `owner`, which is otherwise a learner's identity."""
SHORTEST_PIN = 4
FREE_GUESSES = 5
_FIRST_WAIT_SECONDS = 30
_MOST_DOUBLINGS = 5
_unsaved_guesses: dict[str, tuple[int, float]] = {}
"""Those that a full disk could not take, by the PIN's salt, so that a new PIN starts afresh."""


def has_pin(database: Database, owner: str = TEACHER) -> bool:
    with database.reading() as connection:
        return _stored(connection, owner) is not None


def learners_with_pins(database: Database) -> set[str]:
    with database.reading() as connection:
        return {learner for learner, _ in fact_values(connection, "pin")}


def set_pin(database: Database, pin: str | None, owner: str = TEACHER) -> None:
    """None removes it. The caller checks the old PIN first."""
    if pin is not None and len(pin) < SHORTEST_PIN:
        raise RecordsError(f"A PIN needs at least {SHORTEST_PIN} digits or letters.")
    salt = secrets.token_hex(16)
    stored = None if pin is None else {"salt": salt, "scrypt": _hashed(pin, salt)}
    with database.writing() as connection:
        if owner == TEACHER:
            set_local_value(connection, "pin", stored)
        else:
            set_fact(connection, "pin", owner, stored, learner=enrolled(connection, owner).id)
        set_local_value(connection, f"guesses {owner}", None)


def check_pin(database: Database, pin: str, owner: str = TEACHER) -> bool:
    """False if there is no PIN. After several wrong guesses, raises RecordsError with the time to wait."""
    with database.reading() as connection:
        stored = _stored(connection, owner)
        saved = local_value(connection, f"guesses {owner}")
    if stored is None:
        return False
    salt = stored["salt"]
    guesses, last = _unsaved_guesses.get(salt) or saved or (0, 0)
    if guesses >= FREE_GUESSES:
        wait = _FIRST_WAIT_SECONDS * 2 ** min(guesses - FREE_GUESSES, _MOST_DOUBLINGS)
        waited = time.time() - last
        if 0 <= waited < wait:  # a clock that was set back must not lock the teacher out for years
            raise RecordsError(f"Too many wrong PINs. Try again in {math.ceil(wait - waited)} seconds.")
    right = hmac.compare_digest(_hashed(pin, salt), stored["scrypt"])
    _unsaved_guesses[salt] = (0, 0) if right else (guesses + 1, time.time())
    with suppress(StorageError):  # the teacher must get in on a full disk, to free it
        with database.writing() as connection:
            set_local_value(connection, f"guesses {owner}", _unsaved_guesses[salt])
        del _unsaved_guesses[salt]
    return right


def _stored(connection: sqlite3.Connection, owner: str) -> dict[str, str] | None:
    stored: dict[str, str] | None = (
        local_value(connection, "pin")
        if owner == TEACHER
        else fact_values(connection, "pin", owner).get((owner, ""))
    )
    return stored


def _hashed(pin: str, salt: str) -> str:
    typed = unicodedata.normalize("NFKC", pin).encode()  # a Chinese input method gives full-width digits
    return hashlib.scrypt(typed, salt=salt.encode(), n=2**15, r=8, p=1, maxmem=2**26).hex()
