"""A learner's standing on each sound, worked out from their attempts alone, so that it survives a merge."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from zhengyin.engine.scores import PartScore
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.feedback import judged_parts
from zhengyin.tutor.coaching.mastery import FADING, Mastery
from zhengyin.tutor.records.attempt import Attempt, Strictness
from zhengyin.tutor.records.work import Sound

REVIEW_DAYS = (1, 3, 7, 16, 35)
_DAY = 20 * 3600
"""Short of a day, so that an evening's work is due at the next day's lesson."""
_HABIT_NEED = 0.45
"""More than one fault can give, so that a lone false alarm starts no reviews."""


@dataclass(slots=True)
class Standing:
    mastery: Mastery = field(default_factory=Mastery)
    heard: dict[str, float] = field(default_factory=dict)
    """What was said instead, by recent weight."""
    reviews: int = len(REVIEW_DAYS)
    """Passed since the sound was last weak. With all of them passed, none is owed."""
    reviewed: float = 0
    """When the wait for the next review began."""

    @property
    def confused_with(self) -> str | None:
        return max(self.heard, key=self.heard.__getitem__, default=None)

    def is_due(self, now: float) -> bool:
        """A clock that was put back makes a review due, rather than putting it off."""
        owed = self.reviews < len(REVIEW_DAYS)
        return owed and not -_DAY < now - self.reviewed < REVIEW_DAYS[self.reviews] * _DAY

    def add(self, part: PartScore, verdict: Verdict, time: float) -> None:
        was_due = self.is_due(time)
        self.mastery.add(verdict)
        if verdict == "wrong" and part.heard and part.heard != part.expected:
            self.heard = {sound: weight * FADING for sound, weight in self.heard.items()}
            self.heard[part.heard] = self.heard.get(part.heard, 0) + 1
        if self.mastery.need >= _HABIT_NEED or (was_due and verdict == "wrong"):
            self.reviews, self.reviewed = 0, time
        elif was_due and verdict == "good":
            self.reviews, self.reviewed = self.reviews + 1, time


def standings_of(attempts: Iterable[Attempt], strictness: Strictness) -> dict[Sound, Standing]:
    """From attempts, oldest first. A part that was left out tells nothing of its sound."""
    standings: defaultdict[Sound, Standing] = defaultdict(Standing)
    for attempt in attempts:
        for _, part, verdict in judged_parts(attempt, strictness):
            if verdict != "missing":
                standings[Sound(part.kind, part.expected)].add(part, verdict, attempt.time)
    return dict(standings)


def weak_sounds(standings: Mapping[Sound, Standing]) -> list[Sound]:
    """The weakest first."""
    weak = (sound for sound, standing in standings.items() if standing.mastery.level == "weak")
    return sorted(weak, key=lambda sound: -standings[sound].mastery.need)
