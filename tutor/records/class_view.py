"""Who needs help, and with which sound."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import Indices
from zhengyin.engine.phones import PHONES
from zhengyin.tutor.coaching.marks import CREDIT, percent
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.assignments import assignments
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.completion import Completion, Syllabus, best_marks
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.prompts import PromptKey
from zhengyin.tutor.records.roster import EVERYONE, Learner, learners
from zhengyin.tutor.records.strictness import applying_strictness
from zhengyin.tutor.records.work import (
    ALL_TIME,
    MISSING,
    VERDICTS,
    WRONG,
    Marker,
    Outcome,
    Sound,
    Work,
)

_CREDITS = np.array([CREDIT[verdict] for verdict in VERDICTS])
_CHART_ORDER = {phone: place for place, phone in enumerate(PHONES)}


@dataclass(frozen=True, slots=True)
class Tally:
    """Of parts that were said. One that was left out tells nothing of its sound."""

    wrong: int = 0
    said: int = 0

    @property
    def share(self) -> float:
        return self.wrong / self.said if self.said else 0.0

    @property
    def need(self) -> float:
        """For ranking. One slip in one try counts for less than thirty in fifty."""
        return self.wrong / (self.said + 5)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.wrong + other.wrong, self.said + other.said)


@dataclass(frozen=True, slots=True)
class Confusion:
    sound: Sound
    heard: str
    """Empty for no initial."""
    count: int
    learners: int


@dataclass(frozen=True, slots=True)
class LearnerRow:
    learner: Learner
    marks: list[int]
    """Of each attempt, oldest first."""
    cells: dict[Sound, Tally]
    """Only the sounds that they have said."""
    confusions: Counter[Outcome]
    lessons: dict[str, Completion]
    """Those assigned to them or attempted by them."""


@dataclass(frozen=True, slots=True)
class ClassView:
    rows: list[LearnerRow]
    sounds: dict[Sound, Tally]
    """The whole class's: tones, then initials and finals in the order of a pinyin chart."""
    confusions: list[Confusion]
    """Commonest first."""
    assigned: list[str]
    """Lessons, soonest first."""
    lessons: list[str]
    """The assigned, then the others that someone has attempted."""


def class_view(database: Database, group: str = EVERYONE, since: float = ALL_TIME) -> ClassView:
    """By the teacher's verdicts where there are any, and else by each learner's strictness."""
    roster = learners(database, group)
    rows, bests = [], []
    attempted: defaultdict[str, set[PromptKey]] = defaultdict(set)
    with database.reading() as connection:
        marker = Marker(connection)
        for learner in roster:
            row, best = _row(marker, learner, applying_strictness(connection, learner.id), since)
            rows.append(row)
            for lesson, prompt in best:
                attempted[lesson].add(prompt)
            bests.append(
                (
                    {lesson for lesson, _ in best},
                    best_marks((prompt, mark) for (_, prompt), mark in best.items()),
                )
            )

    groups = {EVERYONE, *(learner.group for learner in roster)}
    given = [assignment for assignment in assignments(database) if assignment.group in groups]
    assigned = list(dict.fromkeys(assignment.lesson for assignment in given))
    names = [*assigned, *sorted(attempted.keys() - {"", *assigned})]
    installed = {lesson.name: lesson for lesson in Library(database.home).lessons()}
    for name in names:
        # A lesson that is not installed here is known only by what was attempted of it.
        syllabus = Syllabus.of(installed[name]) if name in installed else Syllabus(attempted[name])
        asked = {assignment.group for assignment in given if assignment.lesson == name}
        for row, (tried, marks) in zip(rows, bests, strict=True):
            if name in tried or not asked or asked & {EVERYONE, row.learner.group}:
                row.lessons[name] = syllabus.completion(marks)
    return summarised(rows, assigned, names)


def summarised(rows: list[LearnerRow], assigned: list[str], lessons: list[str]) -> ClassView:
    return ClassView(rows, _totals(rows), _commonest(rows), assigned, lessons)


def _row(
    marker: Marker, learner: Learner, strictness: Strictness | None, since: float
) -> tuple[LearnerRow, dict[tuple[str, PromptKey], int]]:
    """A row without its lessons, and the best mark by lesson and prompt."""
    marks: list[int] = []
    best: dict[tuple[str, PromptKey], int] = {}
    said, wrong = np.zeros((2, len(marker.outcomes)), np.intp)
    for work in marker.batches(learner.id, since):
        verdicts, codes = marker.verdicts(work, strictness or Strictness()), work.parts["outcome"]
        said += np.bincount(codes[verdicts != MISSING], minlength=len(said))
        wrong += np.bincount(codes[verdicts == WRONG], minlength=len(wrong))
        for (_, _, lesson, text, pinyin), mark in zip(work.attempts, _marks(work, verdicts), strict=True):
            marks.append(mark)
            if mark > best.get(key := (lesson, (text, pinyin)), -1):
                best[key] = mark
    return LearnerRow(learner, marks[::-1], *_tallies(marker, said.tolist(), wrong.tolist()), {}), best


def _tallies(
    marker: Marker, said: list[int], wrong: list[int]
) -> tuple[dict[Sound, Tally], Counter[Outcome]]:
    """From counts by outcome: each sound's tally, and what was heard in the place of the wrong ones."""
    sums: defaultdict[Sound, list[int]] = defaultdict(lambda: [0, 0])
    confusions: Counter[Outcome] = Counter()
    for code in np.flatnonzero(said).tolist():
        outcome = marker.outcomes[code]
        sums[outcome.sound][0] += wrong[code]
        sums[outcome.sound][1] += said[code]
        if wrong[code] and outcome.heard != outcome.sound.name and not marker.left_out[code]:
            confusions[outcome] = wrong[code]
    return {sound: Tally(*counts) for sound, counts in sums.items()}, confusions


def weakest(cells: dict[Sound, Tally], most: int) -> list[tuple[Sound, Tally]]:
    ranked = sorted(cells.items(), key=lambda cell: (-cell[1].need, cell[0]))
    return [(sound, tally) for sound, tally in ranked[:most] if tally.wrong]


def _marks(work: Work, verdicts: Indices) -> list[int]:
    credit = np.bincount(work.attempt_of, _CREDITS[verdicts], len(work.attempts))
    parts = np.bincount(work.attempt_of, minlength=len(work.attempts))
    return list(map(percent, credit.tolist(), parts.tolist()))


def _totals(rows: Iterable[LearnerRow]) -> dict[Sound, Tally]:
    totals: defaultdict[Sound, Tally] = defaultdict(Tally)
    for row in rows:
        for sound, tally in row.cells.items():
            totals[sound] += tally
    kinds = ("tone", "initial", "final")
    order = sorted(
        totals, key=lambda sound: (kinds.index(sound.kind), _CHART_ORDER.get(sound.name, len(PHONES)), sound)
    )
    return {sound: totals[sound] for sound in order}


def _commonest(rows: Iterable[LearnerRow]) -> list[Confusion]:
    counts: Counter[Outcome] = Counter()
    people: Counter[Outcome] = Counter()
    for row in rows:
        counts.update(row.confusions)
        people.update(row.confusions.keys())
    order = sorted(counts, key=lambda outcome: (-counts[outcome], outcome))
    return [Confusion(*outcome, counts[outcome], people[outcome]) for outcome in order]
