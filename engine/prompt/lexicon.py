"""The compiled dictionary: a sorted file, searched in place, so that opening it costs almost nothing."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from zhengyin.engine.prompt.records import Standard

FOLDER = Path(__file__).parents[2] / "assets" / "readings"

Choices = tuple[tuple[str, ...], ...]
"""For each character, its readings in numbered pinyin, the usual one first. The 儿 of erhua is `r5`."""


class Word(NamedTuple):
    text: str
    """In simplified characters."""
    cost: int
    """Ten times the negative log of its frequency."""
    tags: str
    """Its main part of speech in lower case, as jieba gives it. In capitals, what else it can be:
    Verb, Noun, Q for classifier, Proper name, and Homograph with readings of different meanings."""
    mainland: Choices
    taiwan: Choices
    every_reading: tuple[str, ...] = ()
    """For a single character, rare readings too."""
    as_surname: tuple[str, ...] = ()

    def choices(self, standard: Standard) -> Choices:
        return self.taiwan if standard == "taiwan" else self.mainland


def parse_choices(column: str) -> Choices:
    return tuple(tuple(names.split("/")) for names in column.split())


@cache
def read_table(name: str) -> dict[str, Choices]:
    """A file with a word and its readings on each line."""
    lines = (line.partition(" ") for line in (FOLDER / name).read_text(encoding="utf-8").splitlines())
    return {word: parse_choices(readings) for word, _, readings in lines if word not in ("", "#")}


@lru_cache(maxsize=1 << 14)
def look_up(text: str) -> Word | None:
    return _find(text)[0]


def words_at(text: str, start: int) -> Iterator[Word]:
    """The words of two or more characters that begin at a place in a text."""
    for end in range(start + 2, len(text) + 1):
        word, continues = _find(text[start:end])
        if word:
            yield word
        if not continues:
            return


def simplify(characters: str) -> str:
    """The lexicon's spelling, character for character."""
    return characters.translate(_simplified())


@cache
def homophones() -> frozenset[str]:
    """Pairs such as `yi1 yuan4` and `bu4 dui4`, in which yi1 or bu4 may belong to a word with no sandhi."""
    return frozenset((FOLDER / "homophones.txt").read_text(encoding="utf-8").splitlines())


@lru_cache(maxsize=1 << 14)
def _find(text: str) -> tuple[Word | None, bool]:
    """The word, if it is one, and whether a longer word starts with it."""
    lines, key = _lines(), text.encode(errors="replace")
    index = bisect_left(lines, key)
    word = None
    if lines[index].startswith(key + b"\t"):
        _, cost, tags, mainland, taiwan, every, surname, *_ = *lines[index].decode().split("\t"), "", "", ""
        choices = parse_choices(mainland)
        lists = [tuple(column.split("/")) if column else () for column in (every, surname)]
        word = Word(text, int(cost), tags, choices, parse_choices(taiwan) or choices, lists[0], lists[1])
        index += 1
    return word, lines[index].startswith(key)


@cache
def _lines() -> list[bytes]:
    lines = (FOLDER / "lexicon.tsv").read_bytes().splitlines()
    lines.append(b"\xff")  # sorts after any text, so that every search lands on a line
    return lines


@cache
def _simplified() -> dict[int, str]:
    return {ord(pair[0]): pair[1] for pair in (FOLDER / "simplified.txt").read_text(encoding="utf-8").split()}
