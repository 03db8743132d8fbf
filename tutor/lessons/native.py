"""Zhengyin's own lesson format, for the library and for exported lessons."""

from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from typing import Any

from zhengyin.tutor.documents import DocumentFormat
from zhengyin.tutor.lessons.records import Entry, Lesson

EXPORT_SUFFIX = ".zhengyin"

_FORMAT = DocumentFormat("Zhengyin lessons", version=1)
_ENTRY_FIELDS = tuple(field.name for field in fields(Entry))


def load_lessons(path: Path) -> list[Lesson]:
    """The lessons stored at `path`, or none if there is no such file."""
    document = _FORMAT.load(path)
    return _lessons(document, str(path)) if document else []


def parse_lessons(content: str, source: str) -> list[Lesson]:
    return _lessons(_FORMAT.parse(content, source), source)


def save_lessons(path: Path, lessons: Iterable[Lesson]) -> None:
    stored = [
        {"name": lesson.name, "entries": [_stored(entry) for entry in lesson.entries]} for lesson in lessons
    ]
    _FORMAT.save(path, {"lessons": stored})


def _stored(entry: Entry) -> dict[str, str]:
    return {name: value for name in _ENTRY_FIELDS if (value := getattr(entry, name))}


def _lessons(document: dict[str, Any], source: str) -> list[Lesson]:
    try:
        return [
            Lesson(_string(lesson["name"]), tuple(map(_entry, lesson["entries"])))
            for lesson in document["lessons"]
        ]
    except (AttributeError, KeyError, TypeError) as error:
        raise _FORMAT.damaged(source) from error


def _entry(stored: dict[str, Any]) -> Entry:
    return Entry(*(_string(stored.get(name, "")) for name in _ENTRY_FIELDS))


def _string(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
