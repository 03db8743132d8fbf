"""A syllable while it is being read."""

from dataclasses import dataclass
from enum import IntEnum

from zhengyin.engine.prompt.lexicon import Word


class Boundary(IntEnum):
    """What follows a syllable, from the tightest bond to the loosest."""

    NONE = 0
    PART = 1
    """The end of a part of a long word."""
    WORD = 2
    SOFT = 3
    """A space or a quotation mark: speech may break here, or run on."""
    PAUSE = 4


@dataclass(slots=True)
class Slot:
    """Each stage fills in more of it. Readings are numbered pinyin, the usual one first."""

    text: str
    character: str = ""
    """As the lexicon spells it, or empty in a prompt of pinyin alone."""
    readings: tuple[str, ...] = ()
    """Before sandhi."""
    after: str = ""
    boundary: Boundary = Boundary.NONE
    word: Word | None = None
    spoken_as: str = ""
    """The user's pinyin, if it already shows the sandhi."""

    @property
    def tones(self) -> set[str]:
        return {name[-1] for name in self.readings}


def in_tone(name: str, tone: int) -> str:
    return f"{name[:-1]}{tone}"


def unique(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
