"""The installed lessons: those that ship with the tutor, and those in the data folder."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import get_args

from filelock import FileLock, Timeout

from zhengyin import assets
from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.pinyin import parse_reading
from zhengyin.engine.prompt.records import Prompt, Reading, Standard
from zhengyin.tutor.errors import LessonError, StorageError
from zhengyin.tutor.lessons.merge import merge_entries
from zhengyin.tutor.lessons.native import EXPORT_SUFFIX, load_lessons, save_lessons
from zhengyin.tutor.lessons.records import Entry, Lesson, stored_pinyin
from zhengyin.tutor.lessons.typed import tidy
from zhengyin.tutor.voice.clips import TeacherClips

_LOCK_SECONDS = 10


@dataclass(frozen=True, slots=True)
class ImportCounts:
    added: int
    updated: int


class Library:
    """Every change is saved before its method returns, and a refused one changes nothing.

    Nothing is cached, so a window and a command can share a data folder. A built-in lesson is
    copied into the data folder when it is first changed.
    """

    def __init__(self, home: Path) -> None:
        self._path = home / "lessons.json"
        self.recordings = TeacherClips(home)

    def lessons(self) -> tuple[Lesson, ...]:
        """The built-in lessons, then the user's in the order of their arrival."""
        return tuple(self._installed().values())

    def lesson(self, name: str) -> Lesson:
        return _named(self._installed(), name)

    def import_lessons(self, lessons: Iterable[Lesson], *, replacing: bool = False) -> ImportCounts:
        """Add each lesson, merging it into or `replacing` its namesake. Its recordings replace those here."""
        added = updated = 0
        arrived: list[tuple[Prompt, bytes]] = []
        with self._editing() as installed:
            for lesson in lessons:
                old = installed.get(lesson.name, Lesson(lesson.name))
                if replacing:
                    old = replace(old, entries=())
                arrived += (
                    (entry.prompt(standard), content)
                    for entry in lesson.entries
                    for standard, content in entry.recordings
                )
                entries = merge_entries(old.entries, (replace(new, recordings=()) for new in lesson.entries))
                installed[lesson.name] = replace(old, entries=entries)
                added += len(entries) - len(old.entries)
                updated += sum(a != b for a, b in zip(old.entries, entries, strict=False))
            for prompt, content in arrived:
                self.recordings.write(prompt, content)
        return ImportCounts(added, updated)

    def packed(self, name: str) -> Lesson:
        """A lesson for `import_lessons` elsewhere: with its recordings, and corrections as its own pinyin."""
        return Lesson(
            name,
            tuple(
                Entry(entry.text, entry.correction or entry.pinyin, entry.meaning, "", self._recorded(entry))
                for entry in self.lesson(name).entries
            ),
        )

    def export_lesson(self, name: str, path: Path) -> None:
        """Write one file that `read_lessons` reads."""
        save_lessons(path, [self.packed(name)])

    def create_lesson(self, name: str) -> Lesson:
        with self._editing() as installed:
            lesson = Lesson(_free_name(installed, name))
            installed[lesson.name] = lesson
        return lesson

    def rename_lesson(self, name: str, new_name: str) -> Lesson:
        """Renaming a built-in lesson makes a copy, and the original comes back."""
        with self._editing() as installed:
            renamed = Lesson(_free_name(installed, new_name), _named(installed, name).entries)
            lessons = [renamed if lesson.name == name else lesson for lesson in installed.values()]
            installed.clear()
            installed.update((lesson.name, lesson) for lesson in lessons)
        return renamed

    def delete_lesson(self, name: str) -> None:
        """A built-in lesson goes back to how it was shipped."""
        with self._editing() as installed:
            del installed[_named(installed, name).name]

    def add_entry(self, name: str, entry: Entry) -> Lesson:
        """Append a prompt. Raises PromptError if it cannot be read."""
        entry = Entry(tidy(entry.text), tidy(entry.pinyin), tidy(entry.meaning)).checked()
        with self._editing_entries(name) as entries:
            if any((other.text, other.pinyin) == (entry.text, entry.pinyin) for other in entries):
                raise LessonError(f"{entry.text or entry.pinyin} is already in this lesson.")
            entries.append(entry)
        return self.lesson(name)

    def move_entry(self, name: str, index: int, new_index: int) -> Lesson:
        with self._editing_entries(name, index, new_index) as entries:
            entries.insert(new_index, entries.pop(index))
        return self.lesson(name)

    def delete_entry(self, name: str, index: int) -> Lesson:
        with self._editing_entries(name, index) as entries:
            del entries[index]
        return self.lesson(name)

    def correct_entry(self, name: str, index: int, pinyin: str) -> Lesson:
        """Give a whole prompt's reading; empty pinyin undoes the correction. May raise PromptError."""
        with self._editing_entries(name, index) as entries:
            entries[index] = _corrected(entries[index], pinyin.strip())
        return self.lesson(name)

    def correct_syllable(
        self, name: str, index: int, syllable: int, reading: Reading | str, standard: Standard = "mainland"
    ) -> Lesson:
        """Change one syllable's reading, and keep the others as `standard` reads them."""
        with self._editing_entries(name, index) as entries:
            entry = entries[index]
            prompt = entry.prompt(standard)
            syllables = list(prompt.syllables)
            if syllable not in range(len(syllables)):
                raise LessonError(f"This prompt has no syllable {syllable + 1}.")
            syllables[syllable] = replace(syllables[syllable], pinyin=parse_reading(str(reading)))
            pinyin = stored_pinyin(entry.text, replace(prompt, syllables=tuple(syllables)))
            entries[index] = _corrected(entry, pinyin)
        return self.lesson(name)

    def _recorded(self, entry: Entry) -> tuple[tuple[Standard, bytes], ...]:
        # Where the standards agree they share one recording, which travels once.
        found: dict[bytes, Standard] = {}
        for standard in get_args(Standard):
            with suppress(PromptError):
                found.setdefault(self.recordings.read(entry.prompt(standard)), standard)
        return tuple((standard, content) for content, standard in found.items() if content)

    def _installed(self) -> dict[str, Lesson]:
        installed = dict(_built_in())
        for lesson in load_lessons(self._path):
            shipped = _built_in().get(lesson.name)
            installed[lesson.name] = replace(shipped, entries=lesson.entries) if shipped else lesson
        return installed

    @contextmanager
    def _editing(self) -> Iterator[dict[str, Lesson]]:
        try:
            with FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS, mode=0o600):
                installed = self._installed()
                yield installed
                own = (lesson for lesson in installed.values() if lesson != _built_in().get(lesson.name))
                save_lessons(self._path, own)
        except Timeout as error:
            raise StorageError("Another Zhengyin is changing the lessons. Try again in a moment.") from error
        except OSError as error:
            raise StorageError(f"{self._path} cannot be changed: {error.strerror}.") from error

    @contextmanager
    def _editing_entries(self, name: str, *indices: int) -> Iterator[list[Entry]]:
        with self._editing() as installed:
            lesson = _named(installed, name)
            entries = list(lesson.entries)
            for index in indices:
                if index not in range(len(entries)):
                    raise LessonError(f"“{name}” has no prompt {index + 1}.")
            yield entries
            installed[name] = replace(lesson, entries=tuple(entries))


@cache
def _built_in() -> dict[str, Lesson]:
    paths = sorted((Path(assets.__file__).parent / "lessons").glob(f"*{EXPORT_SUFFIX}"))
    return {lesson.name: replace(lesson, built_in=True) for path in paths for lesson in load_lessons(path)}


def _corrected(entry: Entry, pinyin: str) -> Entry:
    return replace(entry, correction=pinyin and Entry(entry.text, pinyin).checked().pinyin)


def _named(installed: dict[str, Lesson], name: str) -> Lesson:
    if name not in installed:
        raise LessonError(f"There is no lesson called “{name}”.")
    return installed[name]


def _free_name(installed: dict[str, Lesson], name: str) -> str:
    name = tidy(name)
    if not name:
        raise LessonError("A lesson needs a name.")
    if name in installed:
        raise LessonError(f"There is already a lesson called “{name}”.")
    return name
