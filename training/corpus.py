"""A folder of speech listed in a `clips.tsv`, decoded once into the work folder."""

import csv
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr

from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.features import audible_frames, frames_of
from zhengyin.engine.timing import RATE

log = logging.getLogger(__name__)
_FULL_SCALE = 32767


@dataclass(frozen=True, slots=True)
class Clip:
    audio: str
    speaker: str
    split: str
    text: str
    pinyin: str


class Corpus:
    """Clips without their long silences. Training never opens the test split."""

    def __init__(
        self, speech: Path, work: Path, splits: Sequence[str] = ("train", "dev"), corpora: Sequence[str] = ()
    ) -> None:
        """`corpora` picks by the column `corpus`, and by default takes all."""
        with (speech / "clips.tsv").open(encoding="utf-8-sig", newline="") as file:
            self.clips = [
                Clip(row["audio"], row["speaker"], row["split"], row.get("text", ""), row.get("pinyin", ""))
                for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
                if row["split"] in splits and (not corpora or row["corpus"] in corpora)
            ]
        work.mkdir(parents=True, exist_ok=True)
        samples, offsets = work / "samples.int16", work / "offsets.npy"
        if not offsets.exists():
            with samples.open("wb") as file:
                sizes = [file.write(_decode(speech / clip.audio)) // 2 for clip in self.clips]
            np.save(offsets, np.cumsum([0, *sizes]))
            log.info("Decoded %d clips: %.1f hours", len(sizes), sum(sizes) / RATE / 3600)
        self._offsets = np.load(offsets)
        if len(self._offsets) != len(self.clips) + 1:
            raise ZhengyinError(f"{work} was begun with another list of clips. Choose a new work folder.")
        self._file = samples

    def samples(self, index: int) -> Floats:
        start, end = self._offsets[index : index + 2].tolist()
        stored = np.fromfile(self._file, np.int16, end - start, offset=2 * start)
        return np.asarray(stored / np.float32(_FULL_SCALE))


def read_mono(path: Path) -> tuple[Floats, int]:
    """The mean of a file's channels, and their rate."""
    channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return channels.mean(axis=1), rate


def _decode(path: Path) -> bytes:
    samples = soxr.resample(*read_mono(path), RATE)
    kept = frames_of(samples)[audible_frames(samples)]
    return bytes((kept * (_FULL_SCALE / max(np.abs(kept).max(), 1e-6))).astype(np.int16))
