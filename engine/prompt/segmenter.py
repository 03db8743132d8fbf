"""A clause to its words: the likeliest path through the lexicon, as in jieba."""

from collections.abc import Container
from functools import lru_cache

from zhengyin.engine.prompt.grammar import Rule, rule_for
from zhengyin.engine.prompt.lexicon import Word, look_up, words_at

_UNKNOWN_COST = 200


def segment(clause: str, cuts: Container[int] = ()) -> list[tuple[Word, Rule | None]]:
    """Each word, with the rule that fits it. No word runs across a cut, which is the index after a break."""
    refused: set[tuple[int, str]] = set()
    while True:
        words = _likeliest(clause, cuts, refused)
        rules = [rule_for(words, index) for index in range(len(words))]
        start, count = 0, len(refused)
        for word, rule in zip(words, rules, strict=True):
            if rule and not rule.choices:
                refused.add((start, word.text))
            start += len(word.text)
        if len(refused) == count:
            return list(zip(words, rules, strict=True))


@lru_cache(maxsize=4096)
def part_ends(word: str) -> frozenset[int]:
    """Where the parts of a long word end: after 2 in 展览馆, and after 1 in 小老鼠."""
    ends = [0]
    for part in _likeliest(word, (), {(0, word)}):
        ends.append(ends[-1] + len(part.text))
    return frozenset(ends[1:])


def _likeliest(clause: str, cuts: Container[int], refused: Container[tuple[int, str]]) -> list[Word]:
    costs = [0] * (len(clause) + 1)
    first_words = []
    for start in reversed(range(len(clause))):
        best = look_up(clause[start]) or Word(clause[start], _UNKNOWN_COST, "", ((),), ((),))
        costs[start] = best.cost + costs[start + 1]
        for word in words_at(clause, start):
            end = start + len(word.text)
            if cuts and any(place in cuts for place in range(start + 1, end)):
                break
            if word.cost + costs[end] <= costs[start] and (start, word.text) not in refused:
                best, costs[start] = word, word.cost + costs[end]
        first_words.append(best)
    words, start = [], 0
    while start < len(clause):
        words.append(first_words[-1 - start])
        start += len(words[-1].text)
    return words
