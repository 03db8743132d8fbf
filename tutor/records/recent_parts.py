"""What a strictness would do to recent work, quickly enough to follow a slider."""

from collections.abc import Iterable

import numpy as np

from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.class_view import Tally
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.work import MISSING, WRONG, Marker

RECENT_ATTEMPTS = 50
"""Of each learner. A count, and not a date, because kiosks' clocks may be wrong."""


class RecentParts:
    def __init__(self, database: Database, learners: Iterable[str]) -> None:
        with database.reading() as connection:
            self._marker = Marker(connection)
            self._works = [
                work for one in learners for work in self._marker.batches(one, last=RECENT_ATTEMPTS)
            ]
        self._is_tone = np.array([outcome.sound.kind == "tone" for outcome in self._marker.outcomes])

    def marked(self, strictness: Strictness) -> tuple[Tally, Tally]:
        """For sounds, and for tones. A part that the teacher has judged keeps their verdict."""
        sounds = tones = Tally()
        for work in self._works:
            verdicts = self._marker.verdicts(work, strictness)
            is_tone = self._is_tone[work.parts["outcome"]]
            of_sounds, of_tones = (
                Tally(int(np.sum(some == WRONG)), int(np.sum(some != MISSING)))
                for some in (verdicts[~is_tone], verdicts[is_tone])
            )
            sounds, tones = sounds + of_sounds, tones + of_tones
        return sounds, tones
