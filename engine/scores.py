"""What the engine says of one attempt. Nothing here depends on strictness."""

from dataclasses import dataclass
from typing import Literal, NewType, get_args

from zhengyin.engine.prompt.records import Reading

Seconds = NewType("Seconds", float)
PartKind = Literal["initial", "final", "tone"]
Method = Literal["gop", "gop1", "gop2", "gop3"]
METHODS: tuple[Method, ...] = get_args(Method)
DEFAULT_METHOD: Method = "gop3"


@dataclass(frozen=True, slots=True)
class Span:
    start: Seconds
    end: Seconds


@dataclass(frozen=True, slots=True)
class PartScore:
    kind: PartKind
    expected: str
    """An initial or final in strict spelling (an erhua final ends in `r`), or a tone from "1" to "5"."""
    heard: str | None
    """The likeliest sound of the same kind: empty for "no initial", and None if the syllable was left out."""
    score: float
    """From 0 to 1."""


@dataclass(frozen=True, slots=True)
class SyllableScore:
    reading: Reading
    """The accepted reading that the speech was nearest to."""
    span: Span
    """Of no length if the syllable was left out."""
    initial: PartScore | None
    final: PartScore
    tone: PartScore

    @property
    def parts(self) -> tuple[PartScore, ...]:
        return (self.initial, self.final, self.tone) if self.initial else (self.final, self.tone)


@dataclass(frozen=True, slots=True)
class Scores:
    syllables: tuple[SyllableScore, ...]
    """One for each syllable of the prompt."""
    extra: tuple[Span, ...]
    """Speech that is not in the prompt."""
