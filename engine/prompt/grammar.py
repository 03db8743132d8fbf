"""The rules of assets/readings/grammar.txt, which choose a word's reading by its neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from zhengyin.engine.prompt.lexicon import FOLDER, Choices, Word, parse_choices

Features = frozenset[str]
"""All that a rule can ask of a word: its text, first and last characters, length and tags."""

_EDGE: Features = frozenset("#")


@dataclass(frozen=True, slots=True)
class _Test:
    """What one neighbour must be."""

    wanted: tuple[Features, ...]
    """It has one feature of each set."""
    unwanted: Features
    reach: str
    """Empty for the next word, `...` for any word further on, `~` for none further on."""

    def passes(self, word: Features) -> bool:
        return word.isdisjoint(self.unwanted) and not any(map(word.isdisjoint, self.wanted))


@dataclass(frozen=True, slots=True)
class Rule:
    choices: Choices
    """`*` keeps the lexicon's readings for a character. Empty if the word should be split."""
    before: tuple[_Test, ...]
    """Nearest first, as `after` is."""
    after: tuple[_Test, ...]

    @property
    def is_default(self) -> bool:
        return not (self.before or self.after)


def rule_for(clause: Sequence[Word], index: int) -> Rule | None:
    """The first rule that fits a word where it stands."""
    for rule in _rules(clause[index].text):
        if _fits(rule.before, clause, index - 1, -1) and _fits(rule.after, clause, index + 1, 1):
            return rule
    return None


def is_a(word: Word, kind: str) -> bool:
    """Whether a word passes a test in the notation of the rules, such as `PERSON` or `v&1`."""
    return _test(kind, "").passes(_features(word.text, word.tags))


def _fits(tests: tuple[_Test, ...], clause: Sequence[Word], index: int, step: int) -> bool:
    if not tests:
        return True
    test, edge = tests[0], len(clause) if step > 0 else -1
    if test.reach == "~":
        return not any(test.passes(_features_at(clause, place)) for place in range(index, edge, step))
    for place in range(index, edge + step, step)[: 30 if test.reach else 1]:
        if test.passes(_features_at(clause, place)) and _fits(tests[1:], clause, place + step, step):
            return True
    return False


def _features_at(clause: Sequence[Word], index: int) -> Features:
    return _features(clause[index].text, clause[index].tags) if 0 <= index < len(clause) else _EDGE


@lru_cache(maxsize=4096)
def _features(text: str, tags: str) -> Features:
    return frozenset((text, text[0] + "*", "*" + text[-1], "1" if len(text) == 1 else "2", *tags))


@lru_cache(maxsize=1 << 14)
def _rules(text: str) -> tuple[Rule, ...]:
    lines = _grammar()[1]
    if len(text) > 1:
        text = text.replace("著", "着")  # the lexicon keeps them apart, for 著名
    keys = (text, text[0] + "*", "*" + text[1]) if len(text) == 2 else (text,)
    return tuple(_rule(line) for key in keys for line in lines.get(key, ()))


def _rule(line: str) -> Rule:
    readings, _, context = line.partition(":")
    before, _, after = context.partition("_")
    choices = () if readings == "split" else parse_choices(readings)
    return Rule(choices, _tests(before.split()[::-1]), _tests(after.split()))


def _tests(terms: list[str]) -> tuple[_Test, ...]:
    return tuple(
        _test(term.lstrip("~"), "~" if term[0] == "~" else "..." if previous == "..." else "")
        for previous, term in zip(["", *terms], terms, strict=False)
        if term != "..."
    )


@cache
def _test(term: str, reach: str) -> _Test:
    parts = term.split("&")
    unwanted = [name for part in parts if part[0] == "!" for name in _expand(part[1:])]
    return _Test(tuple(_expand(part) for part in parts if part[0] != "!"), frozenset(unwanted), reach)


@cache
def _expand(alternatives: str) -> Features:
    classes, names = _grammar()[0], alternatives.split("|")
    return frozenset(names).union(*(_expand(classes[name]) for name in names if name in classes))


@cache
def _grammar() -> tuple[dict[str, str], dict[str, list[str]]]:
    """The named classes, and each word's rules. Those are parsed only when the word is met."""
    classes, lines = {}, defaultdict(list)
    for line in (FOLDER / "grammar.txt").read_text(encoding="utf-8").splitlines():
        head, _, rest = line.partition(" ")
        if rest.startswith("= "):
            classes[head] = rest[2:]
        elif head not in ("", "#"):
            for word in head.split("|"):
                lines[word].append(rest)
    return classes, lines
