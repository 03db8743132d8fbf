"""A stored attempt, and how strictly it is judged."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from zhengyin.engine.prompt import Prompt, Standard, read_prompt
from zhengyin.engine.scores import DEFAULT_METHOD, Method, PartKind, PartScore, Scores
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, Verdict, verdict

HOME_LEARNER = "home"
"""Whoever practises without choosing a name. They are on no roster."""

Place = tuple[int, PartKind]
"""A part of an attempt: its syllable's index, and its kind."""


@dataclass(frozen=True, slots=True)
class Strictness:
    sounds: float = DEFAULT_STRICTNESS
    tones: float = DEFAULT_STRICTNESS
    locked: bool = False
    """The learner may not move the slider."""

    def of(self, kind: PartKind) -> float:
        return self.tones if kind == "tone" else self.sounds


@dataclass(frozen=True, slots=True)
class Attempt:
    id: str
    learner: str
    time: float
    """Seconds since 1970, by the clock of the machine that it was made on."""
    lesson: str
    text: str
    """Characters, or empty for pinyin alone."""
    pinyin: str
    """Numbered, before sandhi."""
    standard: Standard
    scores: Scores
    method: Method = DEFAULT_METHOD
    overrulings: Mapping[Place, Verdict] = field(default_factory=dict)
    """The teacher's verdicts."""
    has_recording: bool = False

    def prompt(self) -> Prompt:
        return read_prompt(self.text, self.pinyin, self.standard)

    def verdict(self, syllable: int, part: PartScore, strictness: Strictness) -> Verdict:
        """The teacher's, or else the engine's."""
        return self.overrulings.get((syllable, part.kind)) or verdict(part, strictness.of(part.kind))
