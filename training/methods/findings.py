"""What a comparison found, for the tables and the plots."""

from dataclasses import dataclass, field

from zhengyin.training.methods.folds import Result
from zhengyin.training.methods.native_models import FrameFit
from zhengyin.training.methods.parts import Parts


@dataclass(frozen=True, slots=True)
class Study:
    """Methods compared on the same parts and folds."""

    title: str
    parts: Parts
    results: dict[str, Result] = field(default_factory=dict)
    """Empty if there were too few errors to cross-validate."""
    families: dict[str, str] = field(default_factory=dict)
    """By method, as are the results."""


@dataclass(frozen=True, slots=True)
class Findings:
    sounds: list[Study]
    tones: list[Study]
    """Both have one for each list."""
    encoders: Study | None
    frame_fits: dict[str, FrameFit]
