"""Trial lists on disk: columns audio, speaker, text, pinyin and errors."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.timing import RATE
from zhengyin.training.drafts import draft_of

_COLUMNS = ("audio", "text", "pinyin", "errors")
_ERROR = re.compile(r"(\d+):(initial|final|tone)(?::([^:]*).*)?")


@dataclass(frozen=True, slots=True)
class Trial:
    samples: Floats
    """At RATE."""
    speaker: str
    text: str
    pinyin: str
    errors: tuple[str, ...] = ()
    """Each is `index:part` or `index:part:said`. Every other part is right."""


@dataclass(frozen=True, slots=True)
class Row:
    audio: Path
    speaker: str
    text: str
    pinyin: str
    errors: dict[tuple[int, str], str]
    """What was said, if that is known, by syllable and part."""


def write_list(path: Path, trials: Iterable[Trial]) -> int:
    folder = path.with_suffix("")
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for number, trial in enumerate(trials):
        soundfile.write(folder / f"{number}.wav", 0.7 * trial.samples / np.abs(trial.samples).max(), RATE)
        rows.append(
            (f"{folder.name}/{number}.wav", trial.speaker, trial.text, trial.pinyin, " ".join(trial.errors))
        )
    with draft_of(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows([("audio", "speaker", "text", "pinyin", "errors"), *rows])
    return len(rows)


def read_list(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def read_rows(path: Path) -> list[Row]:
    try:
        lines = read_list(path)
    except (UnicodeError, csv.Error):
        raise ZhengyinError(f"{path} is not text in UTF-8.") from None
    rows = []
    for number, line in enumerate(lines, 1):
        if missing := [column for column in _COLUMNS if column not in line]:
            raise ZhengyinError(
                f"{path} has no column {missing[0]}. Its first line must name the columns, with tabs between."
            )
        audio, text, pinyin, listed, speaker = (line.get(column) or "" for column in (*_COLUMNS, "speaker"))
        if not (audio or text or pinyin):
            continue
        if not (path.parent / audio).is_file():
            raise ZhengyinError(f"{path}, row {number}: there is no file {audio!r}.")
        errors = {}
        for error in listed.split():
            if not (found := _ERROR.fullmatch(error)):
                raise ZhengyinError(f"{path}, row {number}: {error!r} is not like 0:tone or 2:initial:z.")
            errors[int(found[1]), found[2]] = found[3] or ""
        rows.append(Row(path.parent / audio, speaker, text, pinyin, errors))
    return rows
