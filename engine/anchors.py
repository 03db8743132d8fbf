"""Following a reader roughly through a passage, to cut it into sections that can be aligned one by one.

Exact alignment costs syllables times frames, which is too much for a passage. This costs syllables times
vowels heard, in one small step each, and lets the reader skip and go back any number of times.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from zhengyin.engine.alignment import Frames
from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.phones import COLUMN, KIND_COLUMNS, PHONES, SILENCE, Unit, confusable, units_of
from zhengyin.engine.prompt.records import Prompt

LONGEST_SENTENCE = 60
"""In syllables. A prompt no longer than this is one section."""
_SHORTEST_SECTION, _USUAL_SECTION = 12, 36
_LONGEST_SECTION = 150
_LEAST_VOWEL_FRAMES = 2
# Likelihoods of one initial or final.
_NEAR_MISS, _ANY_SOUND = 0.4, 0.08
# Costs in log likelihood. An added vowel costs less than a wrong one, so that chatter follows no text.
_ADDED_COST, _DROPPED_COST, _JUMP_COST = 3.2, 4.0, 11.0
_COST_OF_DISTANCE = 0.02
"""For each syllable jumped over. Of two lines that are alike, the reader went to the nearer."""
_ANCHOR_RUN, _ANCHOR_LIKENESS = 3, -1.8
_SPARE_SYLLABLES = 2


@dataclass(frozen=True, slots=True)
class Section:
    syllables: Sequence[int]
    """Their places in the prompt."""
    frames: Frames


class _Anchor(NamedTuple):
    """A vowel that was heard, and the syllable that it surely is."""

    vowel: int
    syllable: int


_Gap = tuple[_Anchor, _Anchor]
"""Neighbouring anchors. The two ends of the passage count as anchors here."""
_Cut = tuple[int, int]
"""The syllable and the frame at which a section starts."""


def sections_of(prompt: Prompt, phones: Floats) -> list[Section]:
    """They share out all the frames, in order. A syllable that is in none was passed over."""
    count = len(prompt.syllables)
    if count <= LONGEST_SENTENCE:
        return [Section(range(count), Frames(0, len(phones)))]
    vowel_ends = _vowel_ends(phones)
    likeness = _likeness(prompt, phones, vowel_ends)
    every_reading = _anchors(_route(likeness), likeness)
    anchors = _last_reading(every_reading)
    gaps = list(pairwise([_Anchor(-1, -1), *anchors, _Anchor(len(vowel_ends), count)]))
    tried = _tried_syllables(gaps)
    cuts = {
        (0, 0),
        *_cuts_in_pauses(anchors, vowel_ends, phones[:, COLUMN[SILENCE]]),
        *_cuts_round_abandoned(gaps, every_reading, vowel_ends),
        (count, len(phones)),
    }
    return [
        section
        for (first, start), (last, end) in pairwise(sorted(cuts))
        for section in _bounded(tried[bisect_left(tried, first) : bisect_left(tried, last)], start, end)
    ]


def _vowel_ends(phones: Floats) -> Indices:
    """The frame after each run of finals. Every syllable has an initial, if only a zero one, to part them."""
    is_final = phones[:, KIND_COLUMNS["final"]].sum(axis=1) > 0.5
    starts, ends = np.flatnonzero(np.diff(is_final, prepend=False, append=False)).reshape(-1, 2).T
    return np.asarray(ends[ends - starts >= _LEAST_VOWEL_FRAMES])


def _likeness(prompt: Prompt, phones: Floats, vowel_ends: Indices) -> Floats:
    """(vowels, syllables) log likelihoods, of each vowel with the initial before it."""
    ends = np.concatenate([[0], vowel_ends])
    heard = np.add.reduceat(phones[: ends[-1]], ends[:-1]) if len(vowel_ends) else phones[:0].copy()
    for columns in KIND_COLUMNS.values():
        heard[:, columns] /= heard[:, columns].sum(axis=1, keepdims=True) + 1e-6
    units = [units_of(syllable.spoken) for syllable in prompt.syllables]
    initials, finals = (heard @ np.array([_credit(each[part]) for each in units]).T for part in (0, 1))
    initials *= finals
    return np.asarray(np.log(initials.clip(1e-6, out=initials), out=initials))


@cache
def _credit(unit: Unit) -> Floats:
    """(phones,) how well each would do for this unit."""
    credit = np.zeros(len(PHONES), np.float32)
    credit[KIND_COLUMNS[unit.kind]] = _ANY_SOUND
    credit[[COLUMN[phone] for phone in confusable(unit.phones[0])]] = _NEAR_MISS
    credit[unit.columns] = 1
    return credit


def _route(likeness: Floats) -> list[_Anchor]:
    """The likeliest syllable for each vowel that has one, by Viterbi. The reader may stop anywhere."""
    vowels, syllables = likeness.shape
    places = np.arange(syllables + 1, dtype=np.float32)
    distance = _COST_OF_DISTANCE * places
    best = np.full((vowels + 1, syllables + 1), -np.inf, np.float32)
    """By the number of vowels heard, and the place of the next syllable."""
    best[0, 0] = 0
    for (before, after), like in zip(pairwise(best), likeness, strict=True):
        skipping = np.maximum.accumulate(before + distance) - distance
        going_back = np.maximum.accumulate((before - distance)[::-1])[::-1] + distance
        ready = np.maximum(before, np.maximum(skipping, going_back) - _JUMP_COST)
        np.maximum(ready[1:], before[:-1] - _DROPPED_COST, out=ready[1:])
        np.subtract(before, _ADDED_COST, out=after)
        np.maximum(after[1:], ready[:-1] + like, out=after[1:])

    # The cost of coming from each place, for the syllable in the middle.
    moves = _JUMP_COST + np.concatenate([distance[:0:-1], distance])
    moves[syllables - 1 : syllables + 1] = _DROPPED_COST, 0
    route, place = [], int(best[-1].argmax())
    for vowel in reversed(range(vowels)):
        if place and best[vowel + 1, place] > best[vowel, place] - np.float32(_ADDED_COST):
            route.append(_Anchor(vowel, place - 1))
            place = int((best[vowel] - moves[syllables - place + 1 :][: syllables + 1]).argmax())
    return route[::-1]


def _anchors(route: list[_Anchor], likeness: Floats) -> list[_Anchor]:
    """The steps that lie in an unbroken run that sounds like the prompt."""
    like = [float(likeness[step]) for step in route]
    sure: set[int] = set()
    for start in range(len(route) - _ANCHOR_RUN + 1):
        run = slice(start, start + _ANCHOR_RUN)
        if _is_unbroken(route[run]) and sum(like[run]) > _ANCHOR_RUN * _ANCHOR_LIKENESS:
            sure.update(range(run.start, run.stop))
    return [route[index] for index in sorted(sure)]


def _is_unbroken(steps: Sequence[_Anchor]) -> bool:
    return all(after == (vowel + 1, syllable + 1) for (vowel, syllable), after in pairwise(steps))


def _last_reading(anchors: list[_Anchor]) -> list[_Anchor]:
    """The most anchors that run forward through the prompt. Of a line read twice, the second time."""
    ends: list[_Anchor] = []
    """Of the best run so far of each length."""
    before: dict[_Anchor, _Anchor | None] = {}
    for anchor in anchors:
        length = bisect_left(ends, anchor.syllable, key=lambda end: end.syllable)
        before[anchor] = ends[length - 1] if length else None
        ends[length : length + 1] = [anchor]
    reading = ends[-1:]
    while reading and (earlier := before[reading[-1]]):
        reading.append(earlier)
    return reading[::-1]


def _tried_syllables(gaps: list[_Gap]) -> list[int]:
    """Those near enough to an anchor, or to the start, that the vowels heard in between could reach them."""
    end = gaps[-1][1]
    tried = np.zeros(end.syllable, bool)
    for before, after in gaps:
        unplaced = after.vowel - before.vowel - 1
        reach = unplaced + (unplaced // 4 + _SPARE_SYLLABLES if unplaced else 0)
        if after.syllable - before.syllable - 1 <= _SPARE_SYLLABLES:
            reach = _SPARE_SYLLABLES
        between = tried[before.syllable + 1 : after.syllable]
        between[:reach] = True
        if after != end:
            between[::-1][:reach] = tried[after.syllable] = True
    return list(np.flatnonzero(tried).tolist())


def _cuts_round_abandoned(
    gaps: list[_Gap], every_reading: list[_Anchor], vowel_ends: Indices
) -> Iterator[_Cut]:
    """A reading that was done again gets a section with no syllables, or chance likenesses would claim it."""
    for before, after in gaps:
        following = bisect_left(every_reading, (before.vowel + 1,))
        unplaced = after.syllable - before.syllable - 1
        spare = after.vowel - before.vowel - 1 - unplaced
        if following == len(every_reading) or every_reading[following] == after or spare < _ANCHOR_RUN:
            continue
        # The syllables in between come after a false start, but before going back over an earlier line.
        read_first = unplaced if every_reading[following].syllable <= before.syllable else 0
        for vowel in (before.vowel + read_first, before.vowel + read_first + spare):
            yield before.syllable + 1 + read_first, int(vowel_ends[vowel]) if vowel >= 0 else 0


def _cuts_in_pauses(anchors: list[_Anchor], vowel_ends: Indices, silence: Floats) -> Iterator[_Cut]:
    """Each amid anchors, in the longest pause that leaves a section of the usual length."""
    quiet = np.concatenate([[0], np.cumsum(silence)])
    choices = [
        (run[2].syllable, int(vowel_ends[run[1].vowel]), int(vowel_ends[run[2].vowel]))
        for start in range(len(anchors) - 3)
        if _is_unbroken(run := anchors[start : start + 4])
    ]
    syllable = 0
    while choices := choices[bisect_left(choices, (syllable + _SHORTEST_SECTION,)) :]:
        near = choices[: max(bisect_left(choices, (syllable + _USUAL_SECTION,)), 1)]
        syllable, start, end = max(near, key=lambda choice: quiet[choice[2]] - quiet[choice[1]])
        yield syllable, start + int(np.argmax(silence[start:end] > 0.9))


def _bounded(syllables: list[int], start: int, end: int) -> Iterator[Section]:
    """Speech with no anchors for so long is not this prompt, and even shares are enough to show it."""
    parts = len(syllables) // _LONGEST_SECTION + 1
    edges = pairwise(np.linspace(start, end, parts + 1).astype(int).tolist())
    for share, frames in zip(np.array_split(np.array(syllables, int), parts), edges, strict=True):
        yield Section(share.tolist(), Frames(*frames))
