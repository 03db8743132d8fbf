"""A learner's progress: the pinyin chart, the tone-pair grid and the trend."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise, product

from zhengyin.engine.phones import FINALS, INITIALS, TONES, ZERO_INITIALS
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.marks import Mark, mark_of_counts
from zhengyin.tutor.coaching.mastery import Mastery
from zhengyin.tutor.records.attempt import Attempt, Strictness

CHART_INITIALS = ("", *(initial for initial in INITIALS if initial not in ZERO_INITIALS))
CHART_FINALS = tuple(
    final
    for phone in FINALS
    for final in {"a": ("a", "o"), "i_z": (), "i_zh": (), "uang": ("uang", "ueng")}.get(phone, (phone,))
)
CHART = {
    (initial, final): letters
    for letters, (initial, final) in reversed(LEGAL.items())  # o, not yo, gets the cell that they share
    if final in CHART_FINALS
}
"""The syllable in each cell of the pinyin chart."""


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    attempts: int
    mark: Mark
    """Of all the day's parts together."""


@dataclass(frozen=True, slots=True)
class Progress:
    syllables: dict[str, Mastery]
    """Of initial and final together, by toneless syllable. Every one in CHART is here."""
    tone_pairs: dict[tuple[int, int], Mastery]
    """Of both tones together, within a word. All 20 pairs are here."""
    trend: list[Day]
    """The days with attempts, oldest first."""


def progress_of(attempts: Iterable[Attempt], strictness: Strictness) -> Progress:
    """From attempts, oldest first."""
    syllables = {letters: Mastery() for letters in LEGAL}
    tone_pairs = {pair: Mastery() for pair in product(TONES[:-1], TONES)}
    counts: defaultdict[date, Counter[tuple[PartKind, Verdict]]] = defaultdict(Counter)
    made: Counter[date] = Counter()
    read = lru_cache(maxsize=None)(read_prompt)
    for attempt in attempts:
        day = date.fromtimestamp(attempt.time)
        made[day] += 1
        tones = []
        for index, scored in enumerate(attempt.scores.syllables):
            verdicts = {part.kind: attempt.verdict(index, part, strictness) for part in scored.parts}
            counts[day].update(verdicts.items())
            tones.append((scored.reading.tone, verdicts.pop("tone")))
            if "missing" not in verdicts.values():
                syllables.setdefault(scored.reading.letters, Mastery()).add(*verdicts.values())
        written = read(attempt.text, attempt.pinyin, attempt.standard).syllables
        for syllable, ((first, one), (second, other)) in zip(written, pairwise(tones), strict=False):
            # Two third tones are a pair of their own, though the first is said as a second.
            pair = (3 if syllable.pinyin.tone == 3 else first, second)
            together = not syllable.after and (not syllable.ends_word or len(tones) == 2)
            if together and pair in tone_pairs and "missing" not in (one, other):
                tone_pairs[pair].add(one, other)
    return Progress(
        syllables, tone_pairs, [Day(day, made[day], mark_of_counts(counts[day])) for day in sorted(made)]
    )
