"""What the speed benchmarks are given, and what they give back."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Inputs:
    trials: Path
    kaldi: Path | None
    attempts: int
    """In the made-up class's records."""
    folder: Path
    """Empty, and removed afterwards."""

    @property
    def sentences(self) -> Path:
        return self.trials / "natives.tsv"

    @property
    def syllables(self) -> Path:
        return self.trials / "syllables.tsv"


@dataclass(frozen=True, slots=True)
class Row:
    what: str
    result: str
    goal: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        return f"| {self.what} | {self.result} | {self.goal}{'' if self.is_met else ' (missed)'} |"


def under(what: str, value: float, limit: float, unit: str, remark: str = "") -> Row:
    digits = 2 if unit == "s" else 0
    return Row(what, f"{value:.{digits}f} {unit}{remark}", f"under {limit:g} {unit}", value < limit)
