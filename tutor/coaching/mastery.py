"""How well something is said lately."""

from dataclasses import dataclass
from typing import Literal

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.marks import CREDIT

Level = Literal["untried", "weak", "learning", "mastered"]
FADING = 0.85
"""Each try counts this much of the next, so a fault that was put right is soon forgotten."""
_BENEFIT_OF_DOUBT = 1.5
"""Good tries that everyone starts with, since the engine too makes mistakes."""
_WEAK_NEED = 0.25
_MASTERED_TRIES, _MASTERED_PERCENT = 3, 80


@dataclass(slots=True)
class Mastery:
    tries: int = 0
    _lost: float = 0
    _weight: float = 0

    def add(self, *verdicts: Verdict) -> None:
        """One try, which is as good as its worst part."""
        self.tries += 1
        self._lost = self._lost * FADING + 1 - min(CREDIT[verdict] for verdict in verdicts)
        self._weight = self._weight * FADING + 1

    @property
    def percent(self) -> int:
        return round(100 * (1 - self._lost / self._weight)) if self.tries else 0

    @property
    def need(self) -> float:
        """From 0 towards 1 as recent faults mount up."""
        return self._lost / (self._weight + _BENEFIT_OF_DOUBT)

    @property
    def level(self) -> Level:
        if not self.tries:
            return "untried"
        if self.need >= _WEAK_NEED:
            return "weak"
        return (
            "mastered" if self.tries >= _MASTERED_TRIES and self.percent >= _MASTERED_PERCENT else "learning"
        )
