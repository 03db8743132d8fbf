"""The mark: the percentage of initials, finals and tones that were good, a doubtful one counting half."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import Verdict

CREDIT: dict[Verdict, float] = {"good": 1, "doubtful": 0.5, "wrong": 0, "missing": 0}


@dataclass(frozen=True, slots=True)
class Mark:
    """Each from 0 to 100, rounded down so that 100 means that every part was good."""

    overall: int
    sounds: int
    tones: int


def mark_of(verdicts: Iterable[tuple[PartKind, Verdict]]) -> Mark:
    """The mark of an attempt, from the kind of each part and the engine's or the teacher's verdict."""
    return mark_of_counts(Counter(verdicts))


def mark_of_counts(counts: Mapping[tuple[PartKind, Verdict], int]) -> Mark:
    """The same from a tally, of one attempt or of many."""
    earned, parts = [0.0, 0.0], [0, 0]
    for (kind, verdict), count in counts.items():
        earned[kind == "tone"] += CREDIT[verdict] * count
        parts[kind == "tone"] += count
    return Mark(percent(sum(earned), sum(parts)), percent(earned[0], parts[0]), percent(earned[1], parts[1]))


def percent(credit: float, parts: int) -> int:
    """The mark for a sum of CREDIT over so many parts."""
    return int(100 * credit // parts) if parts else 0
