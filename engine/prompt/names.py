"""Polyphones that may stand in a name which the lexicon lacks, where grammar cannot tell their reading."""

from collections.abc import Sequence

from zhengyin.engine.prompt.grammar import Rule, is_a
from zhengyin.engine.prompt.lexicon import Word, read_table

_BOUND_COST = 104
"""A character this rare by itself is more often part of a name than a word."""


def readings_in_name(clause: Sequence[Word], index: int, rule: Rule | None) -> tuple[str, ...]:
    """What a lone character may be read as besides, if its neighbours suggest a name."""
    listed = read_table("names.txt").get(clause[index].text)
    if listed is None:
        return ()
    if _is_given_name(clause, index) or _is_place_name(clause, index):
        return listed[0]
    undecided = (rule is None or rule.is_default) and not _is(clause, index, "GRAMMAR")
    if undecided and _is_among_strays(clause, index):
        return listed[0][:1]  # weak evidence, and mostly a foreign name, which keeps to the usual reading
    return ()


def _is(clause: Sequence[Word], index: int, kind: str) -> bool:
    return 0 <= index < len(clause) and is_a(clause[index], kind)


def _is_given_name(clause: Sequence[Word], index: int) -> bool:
    """Whether it is one of the two characters after a surname, or after 字 and the like."""
    if _is(clause, index + 1, "ASPECT|得"):  # it is a verb
        return False
    last = index == len(clause) - 1
    for start in (index - 1, index - 2):
        if _is(clause, start, "字|号|名|名叫|小名|原名|本名|又名|笔名|艺名|法号"):
            if start == 0 and len(clause) <= 3 and _is(clause, index + 1, "1") != last:
                return True
        elif _is_surname(clause, start):
            # 王明都去了 and 张还没来 are sentences, so a word of grammar needs more of a name after it.
            closes = index + 2 == len(clause) or _is(clause, index + 2, "是")
            goes_on = start == index - 1 and _is(
                clause, index + 1, "1&!LINK" if closes else "1&!v|p|d|a|u|y|r"
            )
            return last or goes_on or not _is(clause, index, "GRAMMAR")
        if not _is(clause, start, "1&!LINK"):
            break
    return False


def _is_surname(clause: Sequence[Word], index: int) -> bool:
    """One that a given name may follow: not in 小王, nor the classifier of 这张 and 照张相."""
    counts = _is(clause, index, "Q") and _is(clause, index - 1, "1&V&!是|叫|PERSON|LINK")
    return _is(clause, index, "SURNAME") and not (counts or _is(clause, index - 1, "老|小|姓|阿|COUNTED|m"))


def _is_place_name(clause: Sequence[Word], index: int) -> bool:
    """Whether it is one of the two characters before 县, 氏 and the like."""
    if _is(clause, index, "GRAMMAR"):
        return _is(clause, index + 1, "PLACE") and _is(clause, index - 1, "1&!LINK|PERSON|d")
    return _is(clause, index + 1, "PLACE") or (
        _is(clause, index + 1, "1&!LINK") and _is(clause, index + 2, "PLACE")
    )


def _is_among_strays(clause: Sequence[Word], index: int) -> bool:
    return any(
        is_a(word, "P") or (is_a(word, "1&!LINK") and (word.cost >= _BOUND_COST or is_a(word, "NAME")))
        for word in (*clause[max(0, index - 1) : index], *clause[index + 1 : index + 2])
    )
