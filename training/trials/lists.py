"""Trial lists on disk: columns audio, speaker, text, pinyin and errors."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from zhengyin.engine.arrays import Floats
from zhengyin.engine.timing import RATE


@dataclass(frozen=True, slots=True)
class Trial:
    samples: Floats
    """At RATE."""
    speaker: str
    text: str
    pinyin: str
    errors: tuple[str, ...] = ()
    """Each is `index:part` or `index:part:said`. Every other part is right."""


def write_list(path: Path, trials: Iterable[Trial]) -> int:
    folder = path.with_suffix("")
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for number, trial in enumerate(trials):
        soundfile.write(folder / f"{number}.wav", 0.7 * trial.samples / np.abs(trial.samples).max(), RATE)
        rows.append(
            (f"{folder.name}/{number}.wav", trial.speaker, trial.text, trial.pinyin, " ".join(trial.errors))
        )
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows([("audio", "speaker", "text", "pinyin", "errors"), *rows])
    return len(rows)


def read_list(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
