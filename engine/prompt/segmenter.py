"""A clause to its words: the likeliest path through the lexicon, as in jieba."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import NamedTuple

from zhengyin.engine.prompt.grammar import Rule, rule_for
from zhengyin.engine.prompt.lexicon import Word, look_up, words_at

_UNKNOWN_COST = 200
_CLOSE_COST = 20
"""Word counts cannot choose between two paths that differ by less: one is under 8 times as likely."""

_Lattice = list[list[tuple[int, Word]]]
"""For each place, the words that start there, each with the cost of finishing by it. Cheapest first."""


class Found(NamedTuple):
    start: int
    word: Word
    rule: Rule | None


def segment(clause: str, cuts: Container[int] = ()) -> tuple[list[Found], list[Found]]:
    """The likeliest words, and the words of other paths that are nearly as likely.

    No word runs across a cut, which is the index after a break.
    """
    refused: set[tuple[int, str]] = set()
    while True:
        lattice = _lattice(clause, cuts, refused)
        path = dict(_path(lattice, 0))
        words = list(path.values())
        found = [Found(start, path[start], rule_for(words, index)) for index, start in enumerate(path)]
        split = {(start, word.text) for start, word, rule in found if rule and not rule.choices}
        if split <= refused:
            return found, list(_rivals(lattice, path))
        refused |= split


@lru_cache(maxsize=4096)
def part_ends(word: str) -> frozenset[int]:
    """Where the parts of a long word end: after 2 in 展览馆, and after 1 in 小老鼠."""
    return frozenset(start + len(part.text) for start, part in _path(_lattice(word, (), {(0, word)}), 0))


def _lattice(clause: str, cuts: Container[int], refused: Container[tuple[int, str]]) -> _Lattice:
    costs = [0] * (len(clause) + 1)
    lattice = []
    for start in reversed(range(len(clause))):
        single = look_up(clause[start]) or Word(clause[start], _UNKNOWN_COST, "", ((),), ((),))
        options = [(single.cost + costs[start + 1], single)]
        for word in words_at(clause, start):
            end = start + len(word.text)
            if cuts and any(place in cuts for place in range(start + 1, end)):
                break
            if (start, word.text) not in refused:
                options.insert(0, (word.cost + costs[end], word))  # the longer word wins a tie
        options.sort(key=lambda option: option[0])
        costs[start] = options[0][0]
        lattice.append(options)
    return lattice[::-1]


def _path(lattice: _Lattice, start: int, until: Container[int] = ()) -> Iterator[tuple[int, Word]]:
    while start < len(lattice) and start not in until:
        word = lattice[start][0][1]
        yield start, word
        start += len(word.text)


def _rivals(lattice: _Lattice, path: dict[int, Word]) -> Iterator[Found]:
    """Close paths on which a character joins its other neighbour: 行 | 长揖 against 行长 | 揖."""
    for index, start in enumerate(path):
        (best, _), *others = lattice[start]
        for cost, first in others:
            if cost > best + _CLOSE_COST:
                break
            detour = {start: first, **dict(_path(lattice, start + len(first.text), until=path))}
            if not any(_straddles(place, word, path) for place, word in detour.items()):
                continue
            words = list(path.values())[:index] + list(detour.values())
            words += [word for place, word in path.items() if place > max(detour)]
            found = [Found(at, detour[at], rule_for(words, index + step)) for step, at in enumerate(detour)]
            if all(rule is None or rule.choices for _, _, rule in found):
                yield from found


def _straddles(start: int, word: Word, path: Container[int]) -> bool:
    return any(place in path for place in range(start + 1, start + len(word.text)))
