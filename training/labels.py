"""Speech with each syllable's place, phones and tone."""

import json
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.phones import COLUMN, SILENCE, TONES
from zhengyin.engine.timing import HOP
from zhengyin.training.drafts import draft_of

MOST_UNITS = 3
"""In a syllable: an initial, a final and the r of erhua."""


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
    token: int = 0
    """Its number among all the syllables of the corpus, from 1, wherever it is moved to."""
    swapped: bool = False
    """Whether it was put in the place of another syllable."""
    retoned: bool = False

    @property
    def units(self) -> range:
        """The numbers of its units among all those of the corpus."""
        return range(MOST_UNITS * self.token, MOST_UNITS * self.token + len(self.phones))

    @property
    def samples(self) -> slice:
        return slice(self.edges[0] * HOP, self.edges[-1] * HOP)

    @property
    def hops(self) -> int:
        return self.edges[-1] - self.edges[0]

    def moved(self, by: int = 0, stretch: float = 1) -> "Label":
        return replace(self, edges=tuple(round(edge * stretch) + by for edge in self.edges))


Labels = dict[int, tuple[Label, ...]]
"""By the clip's index in the corpus."""


@dataclass(frozen=True, slots=True)
class Utterance:
    samples: Floats
    labels: tuple[Label, ...]


def phone_bits(phones: tuple[str, ...]) -> int:
    """A set of phones as one integer, a bit for each column."""
    return sum(1 << COLUMN[phone] for phone in set(phones))


def tone_bits(tones: tuple[int, ...]) -> int:
    return sum(1 << TONES.index(tone) for tone in set(tones))


def unit_count(labels: Labels) -> int:
    return MOST_UNITS * (1 + max(found[-1].token for found in labels.values()))


def bits_by_unit(labels: Labels) -> Indices:
    """The phones that each unit may be. Unit 0 is silence."""
    bits = np.full(unit_count(labels), phone_bits((SILENCE,)))
    for label in (label for found in labels.values() for label in found):
        bits[label.units] = list(map(phone_bits, label.phones))
    return bits


def save_labels(path: Path, labels: Labels) -> None:
    rows = {clip: [(s.pinyin, s.phones, s.tones, s.edges) for s in found] for clip, found in labels.items()}
    with draft_of(path) as draft:
        draft.write_text(json.dumps(rows), encoding="utf-8")


def load_labels(path: Path) -> Labels:
    tokens = count(1)
    return {
        int(clip): tuple(
            Label(pinyin, tuple(map(tuple, phones)), tuple(tones), tuple(edges), next(tokens))
            for pinyin, phones, tones, edges in rows
        )
        for clip, rows in json.loads(path.read_text(encoding="utf-8")).items()
    }
