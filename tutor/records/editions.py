"""Which class file each lesson came from, so that an old file left on a stick undoes nothing."""

import sqlite3
import time
from collections.abc import Iterable

from zhengyin.tutor.records.facts import local_value, set_local_value

STANDARD = ""
"""In place of a lesson's name: the standard of pronunciation."""


def next_edition(connection: sqlite3.Connection) -> int:
    """Later than any that this machine has written or opened, however wrong its clock is."""
    return max(int(time.time() * 1000), max(editions(connection).values(), default=0) + 1)


def advance(connection: sqlite3.Connection, names: Iterable[str], edition: int) -> set[str]:
    """Note a class file's edition. Returns those of `names` for which it is news."""
    known = editions(connection)
    news = {name for name in names if edition > known.get(name, 0)}
    set_local_value(connection, "editions", known | dict.fromkeys(news, edition))
    return news


def editions(connection: sqlite3.Connection) -> dict[str, int]:
    return local_value(connection, "editions") or {}
