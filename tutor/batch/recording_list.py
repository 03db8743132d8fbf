"""The list of recordings that `score --list` takes."""

import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from zhengyin.engine.errors import RecordingError
from zhengyin.tutor.audio.files import AUDIO_SUFFIXES, read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.errors import TableError
from zhengyin.tutor.tables.files import read_tables
from zhengyin.tutor.tables.headings import PINYIN_NAMES, TEXT_NAMES, Headings
from zhengyin.tutor.tables.records import Line, Table

_HEADINGS = Headings(
    speaker="speaker learner student 说话人 說話人 学生 學生 姓名",
    lesson="lesson assignment 课 課 课文 課文 课程 課程 作业 作業",
    errors="errors error mistakes mistake 错误 錯誤 偏误 偏誤",
    pinyin=PINYIN_NAMES,
    text=TEXT_NAMES,
    audio="""audio recording file filename path wav clip sound
        音频 音頻 音檔 录音 錄音 文件 文件名 檔案 檔名 路径 路徑 音频文件 录音文件 錄音檔""",
)
_ROLES = ("audio", "text", "pinyin", "speaker", "lesson", "errors")


@dataclass(frozen=True, slots=True)
class ListedRecording:
    audio: str
    """As the user wrote it."""
    text: str
    pinyin: str
    speaker: str = ""
    folder: Path = Path()
    """What `audio` is relative to."""
    lesson: str = ""
    problem: str = ""
    """Why it cannot be scored, if that is known already."""
    errors: str | None = None
    """The parts that a teacher found wrong, if the list has that column."""

    @property
    def path(self) -> Path:
        """A list from Windows has backslashes, and one from macOS may have its accents apart."""
        portable = self.audio.replace("\\", "/")
        spellings = (
            self.audio,
            unicodedata.normalize("NFC", portable),
            unicodedata.normalize("NFD", portable),
        )
        paths = [self.folder / spelling for spelling in spellings]
        return next(filter(os.path.exists, paths), paths[0])

    def read(self) -> Recording:
        if not self.audio:
            raise RecordingError("No recording is named.")
        return Recording(*read_audio(self.path))


def read_recording_list(path: Path) -> list[ListedRecording]:
    tables = [_recordings(table, path.parent) for table in read_tables(path, _HEADINGS)]
    if all(recordings is None for recordings in tables):
        raise TableError(f"{path.name} needs a row of headings, with the columns audio, and text or pinyin.")
    listed = [recording for recordings in tables for recording in recordings or ()]
    if not listed:
        raise TableError(f"{path.name} lists no recordings.")
    return listed


def _recordings(table: Table, folder: Path) -> list[ListedRecording] | None:
    """None if the table is not a list of recordings."""
    header = _HEADINGS.find(table.lines)
    columns: list[int | None]
    if header and "audio" in header.columns and header.columns.keys() & {"text", "pinyin"}:
        lines, width = header.body(table.lines), len(header.line.cells)
        columns = [header.column(role) for role in _ROLES]
    elif table.lines and _is_recording(table.lines[0]):
        lines, width = list(table.lines), len(_ROLES) - 2
        columns = [*range(width), None, None]
    else:
        return None
    rows = (table.fitted(line, width) for line in lines if not _is_comment(line))
    cells = (map(row.cell, columns) for row in rows)
    return [
        ListedRecording(
            audio, text, pinyin, speaker, folder, lesson, errors=None if columns[-1] is None else errors
        )
        for audio, text, pinyin, speaker, lesson, errors in cells
    ]


def _is_recording(line: Line) -> bool:
    return len(line.cells) > 1 and line.cells[0].lower().endswith(AUDIO_SUFFIXES)


def _is_comment(line: Line) -> bool:
    return line.cells[0].startswith("#") and len(line.filled) == 1
