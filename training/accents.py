"""Speakers who say two phones alike, such as z for zh.

Their text is no transcript of those phones. Taken at its word, it would teach the model to accept the
very substitutions that learners make, so their labels allow either phone.
"""

import logging
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import COLUMN
from zhengyin.training.labels import Label

log = logging.getLogger(__name__)
Pair = tuple[str, str]
_CONTRASTS: dict[str, tuple[Pair, ...]] = {
    "retroflexes": (("zh", "z"), ("ch", "c"), ("sh", "s"), ("i_zh", "i_z")),
    "n and l": (("n", "l"),),
    "ing and in": (("ing", "in"),),
    "eng and en": (("eng", "en"),),
    "ang and an": (("ang", "an"), ("uang", "uan")),
}
_LEAST_SEPARATION = 0.8
"""The chance that a speaker's first phone sounds more like itself than their second does."""
_LEAST_EXAMPLES = 3


class Evidence:
    """How far each spoken phone leaned toward the first of its pair, by speaker."""

    def __init__(self) -> None:
        self._leanings: dict[tuple[str, str], tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))

    def add(self, speaker: str, labels: tuple[Label, ...], likelihoods: Floats) -> None:
        """Log likelihoods are (phones, hops)."""
        for label in labels:
            for (phone, *_), start, end in zip(label.phones, label.edges, label.edges[1:], strict=False):
                for contrast, pairs in _CONTRASTS.items():
                    for pair in (pair for pair in pairs if phone in pair):
                        first, second = (likelihoods[COLUMN[each], start:end].mean() for each in pair)
                        self._leanings[speaker, contrast][pair.index(phone)].append(float(first - second))

    def mergers(self) -> dict[str, list[Pair]]:
        merged: dict[str, list[Pair]] = defaultdict(list)
        speakers: Counter[str] = Counter()
        for (speaker, contrast), (first, second) in self._leanings.items():
            if min(len(first), len(second)) < _LEAST_EXAMPLES:
                continue
            if np.greater.outer(first, second).mean() < _LEAST_SEPARATION:
                merged[speaker] += _CONTRASTS[contrast]
                speakers[contrast] += 1
        log.info("Speakers who merge each contrast: %s", dict(speakers))
        return merged


def allow_mergers(labels: tuple[Label, ...], pairs: list[Pair]) -> tuple[Label, ...]:
    either: dict[tuple[str, ...], tuple[str, ...]] = {p[:1]: p for pair in pairs for p in (pair, pair[::-1])}
    return tuple(replace(s, phones=tuple(either.get(unit, unit) for unit in s.phones)) for s in labels)
