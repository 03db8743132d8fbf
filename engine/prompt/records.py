"""What a prompt is, once it has been read."""

from dataclasses import dataclass
from typing import Literal

Standard = Literal["mainland", "taiwan"]
Script = Literal["simplified", "traditional"]


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to say a syllable."""

    letters: str
    """Lower-case pinyin with neither tone nor erhua, and `v` for ü after n and l: `lv`, `ju`, `na`."""
    initial: str
    """Strict spelling, or empty: y and w are not initials."""
    final: str
    """Strict spelling (`uei`, `iou`, `van`). A syllabic nasal is `m`, `n` or `ng`."""
    tone: int
    """1 to 4, or 5 for the neutral tone."""
    erhua: bool = False

    def __str__(self) -> str:
        return f"{self.letters}{'r' if self.erhua else ''}{self.tone}"


@dataclass(frozen=True, slots=True)
class Syllable:
    text: str
    """Its characters (two for erhua), or empty in a prompt of pinyin alone."""
    pinyin: Reading
    """As the dictionary or the user gives it."""
    spoken: Reading
    """The usual form in unbroken speech, after sandhi. Always among `accepted`."""
    accepted: tuple[Reading, ...]
    """Every reading of unbroken speech that a teacher would accept."""
    before_pause: tuple[Reading, ...] = ()
    """Further readings that are right only when the speaker pauses after this syllable."""
    after: str = ""
    """What is shown between this syllable and the next, unscored: punctuation, Latin words."""
    ends_word: bool = True


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    syllables: tuple[Syllable, ...]
    before: str = ""
    """What is shown before the first syllable, unscored."""
