"""The tries on which a teacher's verdict would teach tuning most."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from zhengyin.engine.templates import shipped_templates
from zhengyin.engine.verdicts import threshold
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.examples import Example, example_of, kept_recordings
from zhengyin.tutor.records.strictness import applying_strictness
from zhengyin.tutor.records.work import MISSING, Marker, Outcome, Sound

_RECENT_ATTEMPTS = 100
_DOUBT = 3.0
"""In log odds: how far from the threshold a part is half as interesting."""


def informative_examples(database: Database, learners: Iterable[str], most: int = 100) -> list[Example]:
    """One unjudged part of each of the best recordings.

    A part is worth more the nearer it is to the threshold, and the commoner its confusion, which may be one
    that the teacher accepts. It is worth less for each like it that is judged already, or offered earlier.
    """
    candidates, taken = _candidates(database, learners)
    confusions = Counter(_outcome(example) for _, example in candidates if example.verdict == "wrong")
    worths: list[tuple[float, Example]] = []
    for nearness, example in sorted(candidates, key=lambda each: -each[0]):
        outcome = _outcome(example)
        taken[outcome] += 1
        worths.append((nearness * (1 + confusions[outcome]) / taken[outcome], example))
    best: dict[str, Example] = {}
    for _, example in sorted(worths, key=lambda each: -each[0]):
        best.setdefault(example.attempt.id, example)
    return list(best.values())[:most]


def _candidates(
    database: Database, learners: Iterable[str]
) -> tuple[list[tuple[float, Example]], Counter[Outcome]]:
    """Unjudged parts that can be played, each with its nearness to the threshold; and the judged, counted."""
    candidates, judged = [], Counter[Outcome]()
    with database.reading() as connection:
        marker, kept = Marker(connection), kept_recordings(connection)
        for learner in learners:
            strictness = applying_strictness(connection, learner) or Strictness()
            kinds = [outcome.sound.kind for outcome in marker.outcomes]
            bars = np.array([threshold(kind, strictness.of(kind), shipped_templates()) for kind in kinds])
            for work in marker.batches(learner, last=_RECENT_ATTEMPTS):
                verdicts, codes = marker.verdicts(work, strictness), work.parts["outcome"]
                judged.update(marker.outcomes[code] for code in codes[work.overruled >= 0])
                scores = work.parts["score"]
                distance = np.log((scores + 1e-9) / (1.001 - scores) * (1 - bars[codes]) / bars[codes])
                for part in np.flatnonzero((work.overruled < 0) & (verdicts != MISSING) & (scores < 1)):
                    example = example_of(marker, learner, work, part, verdicts, kept)
                    if example.has_recording:
                        candidates.append((_DOUBT / (_DOUBT + abs(distance[part])), example))
    return candidates, judged


def _outcome(example: Example) -> Outcome:
    return Outcome(Sound(example.place[1], example.expected), example.heard)
