"""A folder of recordings, whose names say who spoke and what they read."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from zhengyin.tutor.audio.files import AUDIO_SUFFIXES
from zhengyin.tutor.batch.recording_list import ListedRecording, read_recording_list
from zhengyin.tutor.errors import TableError
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.prompts import wording
from zhengyin.tutor.tables.records import MAX_ROWS

_LIST_SUFFIXES = (".csv", ".tsv", ".xlsx")
_NAMING = "Name it as Anna_你好, or choose the lesson and name it as Anna_3 for the third prompt."
_DEFAULT_NAME = re.compile(r"(?i)recording|voice|audio|录音|錄音|语音|語音")


def read_homework_folder(folder: Path, lesson: Lesson | None = None) -> list[ListedRecording]:
    """The folder's own list if it has one. Otherwise `LEARNER/PROMPT.m4a` and `LEARNER_PROMPT.m4a`."""
    paths = sorted(islice(chain(folder.glob("*"), folder.glob("*/*")), MAX_ROWS + 1))
    if len(paths) > MAX_ROWS:
        raise TableError(f"{folder} has more than {MAX_ROWS:,} files. Split it into smaller folders.")
    shown = [name for path in paths if not _is_hidden(name := path.relative_to(folder))]
    for name in shown:
        if len(name.parts) == 1 and name.suffix.lower() in _LIST_SUFFIXES:
            with suppress(TableError):  # it may be a roster or a word list
                return read_recording_list(folder / name)
    recordings = [_named(folder, name, lesson) for name in shown if name.suffix.lower() in AUDIO_SUFFIXES]
    if not recordings:
        raise TableError(f"{folder} holds no recordings, either in itself or in a folder for each learner.")
    return recordings


def _is_hidden(name: Path) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in name.parts)


def _named(folder: Path, name: Path, lesson: Lesson | None) -> ListedRecording:
    *before, said = re.split("_| - ", unicodedata.normalize("NFC", name.stem))
    speaker = name.parent.name or " ".join(before)
    listed = ListedRecording(name.as_posix(), "", "", speaker, folder, lesson.name if lesson else "")
    if lesson and len(lesson.entries) == 1:
        listed, said = replace(listed, speaker=speaker or said), "1"
    entry = _entry(said.strip(), lesson)
    if not listed.speaker or not entry:
        return replace(listed, problem=f"The file's name does not give the learner and the prompt. {_NAMING}")
    return replace(listed, text=entry.text, pinyin=entry.correction or entry.pinyin)


def _entry(said: str, lesson: Lesson | None) -> Entry | None:
    if not lesson:
        # A number is not read out here: 3.m4a is the third recording far more often than it is 三.
        is_numbered = said.isdecimal() or (_DEFAULT_NAME.search(said) and said[-1].isdecimal())
        return None if is_numbered else Entry(said)
    for number, entry in enumerate(lesson.entries, 1):
        if said.lstrip("0") == str(number) or wording(said) == wording(entry.text or entry.pinyin):
            return entry
    return None
