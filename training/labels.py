"""Speech with each syllable's place, phones and tone."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import COLUMN, TONES
from zhengyin.engine.timing import HOP
from zhengyin.training.drafts import draft_of


@dataclass(frozen=True, slots=True)
class Label:
    pinyin: str
    """A reading that fits the speech."""
    phones: tuple[tuple[str, ...], ...]
    """For each unit, the phones that it may be."""
    tones: tuple[int, ...]
    """The tones that it may have."""
    edges: tuple[int, ...]
    """The hops at which each unit starts and the last one ends."""

    @property
    def samples(self) -> slice:
        return slice(self.edges[0] * HOP, self.edges[-1] * HOP)

    @property
    def hops(self) -> int:
        return self.edges[-1] - self.edges[0]

    def moved(self, by: int = 0, stretch: float = 1) -> "Label":
        return replace(self, edges=tuple(round(edge * stretch) + by for edge in self.edges))


@dataclass(frozen=True, slots=True)
class Utterance:
    samples: Floats
    labels: tuple[Label, ...]


def phone_bits(phones: tuple[str, ...]) -> int:
    """A set of phones as one integer, a bit for each column."""
    return sum(1 << COLUMN[phone] for phone in set(phones))


def tone_bits(tones: tuple[int, ...]) -> int:
    return sum(1 << TONES.index(tone) for tone in set(tones))


def save_labels(path: Path, labels: dict[int, tuple[Label, ...]]) -> None:
    rows = {clip: [(s.pinyin, s.phones, s.tones, s.edges) for s in found] for clip, found in labels.items()}
    with draft_of(path) as draft:
        draft.write_text(json.dumps(rows), encoding="utf-8")


def load_labels(path: Path) -> dict[int, tuple[Label, ...]]:
    """By the clip's index in the corpus."""
    return {
        int(clip): tuple(
            Label(pinyin, tuple(map(tuple, phones)), tuple(tones), tuple(edges))
            for pinyin, phones, tones, edges in rows
        )
        for clip, rows in json.loads(path.read_text(encoding="utf-8")).items()
    }
