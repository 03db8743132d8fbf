"""Saving attempts, reading them back, and overruling their verdicts."""

import sqlite3
import time as clock
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import cast

from zhengyin.engine.prompt.records import Prompt, Standard
from zhengyin.engine.scores import DEFAULT_METHOD, Method, PartKind, Scores
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.attempt import HOME_LEARNER, Attempt, Place
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import fact_values, set_fact
from zhengyin.tutor.records.packing import pack_parts
from zhengyin.tutor.records.prompts import prompt_key
from zhengyin.tutor.records.recordings import (
    add_recording,
    decode_recording,
    drop_old_recordings,
    encode_recording,
    lacks_recording,
)
from zhengyin.tutor.records.stored_scores import dump_scores, load_scores

ATTEMPT_COLUMNS = ("id", "learner", "time", "lesson", "text", "pinyin", "standard", "method", "scores")
_COLUMNS = ", ".join(ATTEMPT_COLUMNS)


class Store(Database):
    """Every change is on the disk before its method returns. Nothing is cached."""

    def save_attempt(
        self,
        prompt: Prompt,
        scores: Scores,
        recording: Recording | None = None,
        *,
        learner: str = HOME_LEARNER,
        lesson: str = "",
        standard: Standard = "mainland",
        method: Method = DEFAULT_METHOD,
        time: float | None = None,
        identity: str | None = None,
        replaces: str | None = None,
    ) -> Attempt:
        """Call it before showing the result. Attempts with the same `identity` are stored once.

        `replaces` is an attempt that scored the same recording against another reading, and is deleted.
        """
        identity = identity or uuid.uuid4().hex
        time = clock.time() if time is None else time
        attempt = Attempt(identity, learner, time, lesson, *prompt_key(prompt), standard, scores, method)
        flac = recording and encode_recording(recording)
        with self.writing() as connection:
            if not add_attempt(connection, attempt):
                raise RecordsError("This learner or attempt was deleted, so the attempt was not saved.")
            if replaces:
                delete_for_good(connection, [replaces])
            if flac and lacks_recording(connection, identity):
                add_recording(connection, identity, flac)
            drop_old_recordings(connection)
            return _attempt(connection, identity)

    def attempts(self, learner: str = HOME_LEARNER) -> list[Attempt]:
        """Oldest first."""
        with self.reading() as connection:
            return _attempts(connection, "learner = ? ORDER BY time, id", (learner,))

    def attempt(self, identity: str) -> Attempt:
        with self.reading() as connection:
            return _attempt(connection, identity)

    def recording(self, identity: str) -> Recording | None:
        """None if it is no longer kept."""
        with self.reading() as connection:
            row = connection.execute("SELECT flac FROM recordings WHERE attempt = ?", (identity,)).fetchone()
        return decode_recording(row[0]) if row else None

    def overrule(self, identity: str, place: Place, verdict: Verdict | None) -> Attempt:
        """Give the teacher's verdict on one part, or withdraw it with None. The engine's score stays."""
        syllable, kind = place
        with self.writing() as connection:
            attempt = _attempt(connection, identity)
            syllables = attempt.scores.syllables
            if syllable not in range(len(syllables)) or getattr(syllables[syllable], kind) is None:
                raise RecordsError(f"This attempt has no {kind} in syllable {syllable + 1}.")
            set_fact(connection, "overruling", identity, verdict, f"{syllable} {kind}", attempt.learner)
            return _attempt(connection, identity)


def add_attempt(connection: sqlite3.Connection, attempt: Attempt) -> bool:
    """False if it or its learner was deleted. Of two copies the earlier stays, whichever arrived first."""
    if connection.execute(
        "SELECT 1 FROM deleted WHERE id IN (?, ?)", (attempt.id, attempt.learner)
    ).fetchone():
        return False
    row = [*(getattr(attempt, column) for column in ATTEMPT_COLUMNS[:-1]), dump_scores(attempt.scores)]
    connection.execute(
        f"""INSERT INTO attempts ({_COLUMNS}, parts) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET time = ?3, lesson = ?4, scores = ?9, parts = ?10
        WHERE (?3, ?4, ?9) < (time, lesson, scores)""",
        [*row, pack_parts(connection, attempt.scores)],
    )
    return True


def delete_for_good(connection: sqlite3.Connection, identities: Iterable[str]) -> None:
    """Remove learners or attempts. Only their identities stay, to keep them from coming back."""
    connection.executemany("INSERT OR IGNORE INTO deleted VALUES (?)", zip(identities))
    connection.execute("DELETE FROM attempts WHERE id IN deleted OR learner IN deleted")
    connection.execute("DELETE FROM facts WHERE subject IN deleted OR learner IN deleted")


def overrulings(connection: sqlite3.Connection, learner: str) -> dict[str, dict[Place, Verdict]]:
    """By attempt."""
    found: dict[str, dict[Place, Verdict]] = defaultdict(dict)
    for (attempt, detail), verdict in fact_values(connection, "overruling", learner).items():
        syllable, kind = detail.split()
        found[attempt][int(syllable), cast(PartKind, kind)] = verdict
    return found


def _attempt(connection: sqlite3.Connection, identity: str) -> Attempt:
    found = _attempts(connection, "id = ?", (identity,))
    if not found:
        raise RecordsError("This attempt is no longer stored.")
    return found[0]


def _attempts(connection: sqlite3.Connection, condition: str, values: Sequence[object]) -> list[Attempt]:
    """The attempts of one learner that meet `condition`."""
    rows = connection.execute(
        f"""SELECT {_COLUMNS}, EXISTS (SELECT 1 FROM recordings WHERE attempt = id)
        FROM attempts WHERE {condition}""",
        values,
    ).fetchall()
    judged = overrulings(connection, rows[0][1]) if rows else {}
    return [
        Attempt(
            identity,
            learner,
            time,
            lesson,
            text,
            pinyin,
            standard,
            load_scores(scores),
            method,
            judged.get(identity, {}),
            bool(has_recording),
        )
        for identity, learner, time, lesson, text, pinyin, standard, method, scores, has_recording in rows
    ]
