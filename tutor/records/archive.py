"""The ZIP file that carries records between machines: its members, and what each may hold."""

import json
import math
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, get_args

from zhengyin.engine.prompt import Standard
from zhengyin.engine.scores import METHODS
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.documents import DocumentFormat
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.lessons.native import lessons_from_json
from zhengyin.tutor.records.attempt import HOME_LEARNER, Attempt
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.facts import Fact
from zhengyin.tutor.records.roster import Enrolment
from zhengyin.tutor.records.stored_scores import scores_from_json
from zhengyin.tutor.records.tunings import TuningEdition
from zhengyin.tutor.tables.records import MEGABYTE

FORMAT = DocumentFormat("Zhengyin exported records", version=1)
MANIFEST = "zhengyin.json"
ATTEMPTS = "attempts.jsonl"
MAX_MANIFEST_BYTES = 200 * MEGABYTE

_IDENTITY = re.compile("[0-9a-f]{32}")
_RECORDING = re.compile(rf"recordings/({_IDENTITY.pattern})\.flac")
_MAX_RECORDING_BYTES = 12 * MEGABYTE
_MAX_LINE_BYTES = 2 * MEGABYTE
_MAX_EXPANSION = 200
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),
    *(ValueError, TypeError, LookupError, AttributeError, OverflowError, RecordsError),
)


def recording_member(attempt: str) -> str:
    return f"recordings/{attempt}.flac"


class Archive:
    """Checks everything that it hands out. No member is ever written to disk under its own name."""

    def __init__(self, path: Path, members: zipfile.ZipFile) -> None:
        self._path, self._members = path, members
        _require(members.getinfo(MANIFEST).file_size <= MAX_MANIFEST_BYTES)
        manifest = FORMAT.parse(self._read(MANIFEST), str(path))
        self.recordings: list[str] = []
        for member in members.infolist():
            if recording := _RECORDING.fullmatch(member.filename):
                _require(member.file_size <= _MAX_RECORDING_BYTES)
                self.recordings.append(recording[1])
            else:
                _require(member.filename in (MANIFEST, ATTEMPTS))
        _require(members.getinfo(ATTEMPTS).file_size <= _MAX_EXPANSION * path.stat().st_size)
        self.deleted: list[str] = list(manifest["deleted"])
        _require(all(map(_IDENTITY.fullmatch, self.deleted)))
        self.facts = [_fact(Fact(*row)) for row in manifest["facts"]]
        self.lessons = lessons_from_json(manifest["lessons"], str(path))
        self.dropped_lessons: list[str] = manifest.get("dropped_lessons", [])
        _require(isinstance(self.dropped_lessons, list) and all(self.dropped_lessons))
        _require_text(*self.dropped_lessons)
        self.edition: int = manifest.get("edition", 0)
        self.standard: Standard | None = manifest.get("standard")
        _require(isinstance(self.edition, int) and self.standard in (None, *get_args(Standard)))
        self.tuning = TuningEdition.checked(manifest.get("tuning", {"edition": 0, "stored": None}))

    def attempts(self) -> Iterator[Attempt]:
        with _refusing(self._path), self._members.open(ATTEMPTS) as lines:
            for line in iter(partial(lines.readline, _MAX_LINE_BYTES), b""):
                yield _attempt(json.loads(line))

    def recording(self, attempt: str) -> bytes:
        with _refusing(self._path):
            flac = self._read(recording_member(attempt))
            _require(flac.startswith(b"fLaC"))
            return flac

    def _read(self, name: str) -> bytes:
        with self._members.open(name) as member:  # a bare read would inflate past the size that was checked
            return member.read(self._members.getinfo(name).file_size)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with _refusing(path):
        members = zipfile.ZipFile(path)
    with members:
        with _refusing(path):
            archive = Archive(path, members)
        yield archive


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path} cannot be opened: {error.strerror or error}.") from error
    except _DAMAGE as error:
        raise StorageError(
            f"{path} is not a Zhengyin export or class file, or is damaged or cut short. "
            "Nothing was changed. Export it again, and eject the stick before you pull it out."
        ) from error


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _require_text(*fields: str) -> None:
    """Raises TypeError or ValueError for what SQLite could not store as text."""
    "".join(fields).encode()


def _is_learner(identity: str) -> bool:
    return identity == HOME_LEARNER or _IDENTITY.fullmatch(identity) is not None


def _attempt(fields: dict[str, Any]) -> Attempt:
    fields["scores"] = scores_from_json(fields["scores"])
    attempt = Attempt(**fields)
    _require_text(attempt.lesson, attempt.text, attempt.pinyin)
    _require(_IDENTITY.fullmatch(attempt.id) and _is_learner(attempt.learner))
    _require(isinstance(attempt.time, float) and math.isfinite(attempt.time))
    _require(attempt.standard in get_args(Standard) and attempt.method in METHODS)
    return attempt


def _fact(fact: Fact) -> Fact:
    """A bad one must be stopped here: once merged, it would spread to every machine."""
    _require_text(fact.subject, fact.detail, fact.learner, fact.value)
    _require(isinstance(fact.revision, int) and 0 <= fact.revision < 2**62)
    has_place, has_value = _SHAPES[fact.kind]
    _require(has_place(fact) and (fact.value == "null" or has_value(json.loads(fact.value))))
    return fact


def _of_a_learner(fact: Fact) -> bool:
    return fact.subject == fact.learner and not fact.detail and _IDENTITY.fullmatch(fact.learner) is not None


_SHAPES: dict[str, tuple[Callable[[Fact], object], Callable[[Any], object]]] = {
    "learner": (
        _of_a_learner,
        lambda value: Enrolment(**value).checked() == Enrolment(**value),
    ),
    "pin": (
        _of_a_learner,
        lambda value: (value["salt"] + value["scrypt"]).isascii(),
    ),
    "strictness": (
        lambda fact: _of_a_learner(fact) or fact.subject == fact.learner == "",
        lambda value: (
            value.keys() == {"sounds", "tones", "locked"} and all(0 <= n <= 100 for n in value.values())
        ),
    ),
    "assignment": (
        lambda fact: fact.subject == fact.learner == "" and "\n" in fact.detail,
        lambda value: value["due"] is None or date.fromisoformat(value["due"]),
    ),
    "overruling": (
        lambda fact: _is_learner(fact.learner) and re.fullmatch(r"\d{1,5} (initial|final|tone)", fact.detail),
        lambda value: value in get_args(Verdict),
    ),
}
