"""Zhengyin's own lesson format, for the library and for exported lessons."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from zhengyin.engine.prompt import Standard
from zhengyin.tutor.documents import DocumentFormat
from zhengyin.tutor.lessons.records import Entry, Lesson

EXPORT_SUFFIX = ".zhengyin"

_FORMAT = DocumentFormat("Zhengyin lessons", version=1)
_ENTRY_FIELDS = ("text", "pinyin", "meaning", "correction")


def load_lessons(path: Path) -> list[Lesson]:
    """The lessons stored at `path`, or none if there is no such file."""
    document = _FORMAT.load(path)
    return lessons_from_json(document.get("lessons"), str(path)) if document else []


def parse_lessons(content: str, source: str) -> list[Lesson]:
    return lessons_from_json(_FORMAT.parse(content, source).get("lessons"), source)


def save_lessons(path: Path, lessons: Iterable[Lesson]) -> None:
    _FORMAT.save(path, {"lessons": lessons_to_json(lessons)})


def lessons_to_json(lessons: Iterable[Lesson]) -> list[dict[str, Any]]:
    return [{"name": lesson.name, "entries": list(map(_stored, lesson.entries))} for lesson in lessons]


def lessons_from_json(stored: Any, source: str) -> list[Lesson]:
    """The reverse of `lessons_to_json`. Raises StorageError, naming `source`, for anything else."""
    try:
        return [
            Lesson(
                _string(lesson["name"]),
                tuple(map(_entry, lesson["entries"])),
                chinese_name=_string(lesson.get("chinese_name", "")),
            )
            for lesson in stored
        ]
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise _FORMAT.damaged(source) from error


def _stored(entry: Entry) -> dict[str, object]:
    recordings = {standard: b64encode(content).decode() for standard, content in entry.recordings}
    fields = {name: getattr(entry, name) for name in _ENTRY_FIELDS} | {"recordings": recordings}
    return {name: value for name, value in fields.items() if value}


def _entry(stored: dict[str, Any]) -> Entry:
    text, pinyin, meaning, correction = (_string(stored.get(name, "")) for name in _ENTRY_FIELDS)
    recordings = tuple(map(_recording, stored["recordings"].items())) if "recordings" in stored else ()
    return Entry(text, pinyin, meaning, correction, recordings)


def _recording(stored: tuple[Any, Any]) -> tuple[Standard, bytes]:
    standard, content = stored[0], b64decode(stored[1], validate=True)
    if standard not in get_args(Standard) or not content.startswith(b"OggS"):
        raise ValueError(standard)
    return standard, content


def _string(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
