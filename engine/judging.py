"""From posteriors and an alignment to the score of each initial, final and tone."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.alignment import AlignedSyllable, Alignment, Frames
from zhengyin.engine.arrays import Floats
from zhengyin.engine.gop import Goodness, Pooling, Segment, Stretch
from zhengyin.engine.phones import KIND_COLUMNS, TONES, after_wrong_initial, spelling
from zhengyin.engine.prompt.records import Prompt, Reading
from zhengyin.engine.scores import Method, PartScore, Scores, Seconds, Span, SyllableScore
from zhengyin.engine.softmax import CLASSES, TONE_COLUMNS
from zhengyin.engine.templates import Templates
from zhengyin.engine.timing import FRAME_SECONDS
from zhengyin.engine.tones import PAUSE_SECONDS, accepted_readings
from zhengyin.engine.tuning.records import Tuning

_SURELY_ANOTHER_TONE = 0.1


class _Finding(NamedTuple):
    score: float
    instead: str | None
    """The class heard, if it was not a right one."""


class Judge:
    """Settles what should have been said in each stretch, then scores it. Tuning changes only scores."""

    def __init__(self, hearing: Hearing, prompt: Prompt, alignment: Alignment, melodies: Floats) -> None:
        """`melodies` is the melody network's (syllables, tones) posteriors."""
        self._hearing, self._prompt, self._alignment = hearing, prompt, alignment
        said = {index: found for index, found in enumerate(alignment.syllables) if found.units}
        stretches = {index: _stretches(found, melodies[index]) for index, found in said.items()}
        self._pooling = Pooling([stretch for each in stretches.values() for stretch in each])
        self._evidence, _ = self._pooling(np.hstack([hearing.phones, hearing.tones])[self._pooling.frames])
        rows = iter(self._evidence)
        evidence = {index: [next(rows) for _ in each] for index, each in stretches.items()}
        self._tones = {index: each[-1][TONE_COLUMNS] for index, each in evidence.items()}
        self._readings: dict[int, Reading] = {}
        self.segments = [
            segment
            for index in said
            for segment in self._segments(index, stretches[index], evidence[index][0])
        ]

    def scores(self, method: Method, templates: Templates, tuning: Tuning | None = None) -> Scores:
        findings = zip(self.segments, self._findings(method, templates, tuning), strict=True)
        said = {
            index: self._syllable(index, [finding for _, finding in group])
            for index, group in groupby(findings, lambda each: each[0].syllable)
        }
        syllables: list[SyllableScore] = []
        for index, syllable in enumerate(self._prompt.syllables):
            at = syllables[-1].span.end if syllables else Seconds(0)
            syllables.append(said.get(index) or _missing(syllable.spoken, at))
        return Scores(tuple(syllables), tuple(map(self._span, self._alignment.extra)))

    def _segments(self, index: int, stretches: list[Stretch], initial: Floats) -> Iterator[Segment]:
        """`initial` is the evidence in the first stretch."""
        units = list(self._alignment.syllables[index].units)
        paused = self._needs_no_sandhi(index)
        readings = accepted_readings(self._prompt.syllables[index], tuple(units), paused=paused)
        reading = max(readings, key=lambda each: float(self._tones[index][TONES.index(each.tone)]))
        self._readings[index] = reading
        initials = KIND_COLUMNS["initial"]
        if spelling(CLASSES[initials][initial[initials].argmax()], "") != reading.initial:
            units[1] = after_wrong_initial(units[1])
        for unit, stretch in zip(units, stretches[:-1], strict=True):
            yield Segment(stretch, index, unit.kind, tuple(unit.columns))
        tones = dict.fromkeys(CLASSES.index(str(each.tone)) for each in (reading, *readings))
        yield Segment(stretches[-1], index, "tone", tuple(tones))

    def _needs_no_sandhi(self, index: int) -> bool:
        """Whether the next syllable came after a pause, or not at all, or in a tone that was itself wrong."""
        if index + 1 == len(self._prompt.syllables):
            return False
        own, following = self._alignment.syllables[index : index + 2]
        if not following.units or (following.edges[0] - own.edges[-1]) * FRAME_SECONDS >= PAUSE_SECONDS:
            return True
        syllable, tones = self._prompt.syllables[index + 1], self._tones[index + 1]
        right = {TONES.index(each.tone) for each in (*syllable.accepted, *syllable.before_pause)}
        return bool(tones[list(right)].sum() < _SURELY_ANOTHER_TONE * tones.sum())

    def _findings(self, method: Method, templates: Templates, tuning: Tuning | None) -> list[_Finding]:
        evidence = self._evidence
        if tuning:
            evidence, _ = self._pooling(tuning.layer.posteriors(self._hearing.hidden)[self._pooling.frames])
        goodness = Goodness(self.segments, method, templates)
        log_odds, rivals, _ = goodness.log_odds(evidence)
        scores = goodness.scores(log_odds + tuning.shifts[goodness.expected, rivals] if tuning else log_odds)
        return list(map(_Finding, scores, goodness.heard_instead(evidence)))

    def _syllable(self, index: int, findings: list[_Finding]) -> SyllableScore:
        reading = self._readings[index]
        initial, vowel, *erhua, tone = findings
        heard_initial = spelling(initial.instead, "") if initial.instead else reading.initial
        heard_final = spelling(vowel.instead, heard_initial) if vowel.instead else reading.final
        heard_final += "".join("r" for r in erhua if not r.instead)
        return SyllableScore(
            reading,
            self._span(self._alignment.syllables[index].frames),
            PartScore("initial", reading.initial, heard_initial, initial.score) if reading.initial else None,
            PartScore("final", _final_of(reading), heard_final, min(each.score for each in (vowel, *erhua))),
            PartScore("tone", str(reading.tone), tone.instead or str(reading.tone), tone.score),
        )

    def _span(self, frames: Frames) -> Span:
        start, last = self._hearing.places[[frames.start, frames.end - 1]].tolist()
        return Span(Seconds(round(start * FRAME_SECONDS, 2)), Seconds(round((last + 1) * FRAME_SECONDS, 2)))


def _stretches(found: AlignedSyllable, melody: Floats) -> list[Stretch]:
    """One for each unit, and the tone's, which lies over the final."""
    length = found.edges[-1] - found.edges[0]
    sounds = [Stretch(start, end, length) for start, end in pairwise(found.edges)]
    return [*sounds, Stretch(found.edges[1], found.edges[-1], length, melody)]


def _missing(reading: Reading, at: Seconds) -> SyllableScore:
    return SyllableScore(
        reading,
        Span(at, at),
        PartScore("initial", reading.initial, None, 0.0) if reading.initial else None,
        PartScore("final", _final_of(reading), None, 0.0),
        PartScore("tone", str(reading.tone), None, 0.0),
    )


def _final_of(reading: Reading) -> str:
    return reading.final + "r" * reading.erhua
