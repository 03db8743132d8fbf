"""From posteriors and an alignment to the score of each initial, final and tone."""

from itertools import pairwise

import numpy as np

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.alignment import AlignedSyllable, Alignment, Frames
from zhengyin.engine.arrays import Floats
from zhengyin.engine.gop import goodness
from zhengyin.engine.phones import KIND_COLUMNS, PHONES, TONES, Unit, spelling
from zhengyin.engine.prompt.records import Prompt, Reading, Syllable
from zhengyin.engine.scores import Method, PartScore, Scores, Seconds, Span, SyllableScore
from zhengyin.engine.templates import Templates
from zhengyin.engine.timing import FRAME_SECONDS
from zhengyin.engine.tones import PAUSE_SECONDS, accepted_readings


class Judge:
    def __init__(self, hearing: Hearing, method: Method, templates: Templates) -> None:
        self._hearing, self._method, self._templates = hearing, method, templates

    def scores(self, prompt: Prompt, alignment: Alignment, tones: Floats) -> Scores:
        """`tones` is (syllables, tones) posteriors."""
        syllables = []
        for index, (syllable, found) in enumerate(zip(prompt.syllables, alignment.syllables, strict=True)):
            if not found.units:
                syllables.append(
                    _missing(syllable.spoken, syllables[-1].span.end if syllables else Seconds(0))
                )
                continue
            following = alignment.syllables[index + 1 : index + 2]
            paused = any(
                not other.units or (other.edges[0] - found.edges[-1]) * FRAME_SECONDS >= PAUSE_SECONDS
                for other in following
            )
            syllables.append(self._syllable(syllable, found, tones[index], paused=paused))
        return Scores(tuple(syllables), tuple(map(self._span, alignment.extra)))

    def _syllable(
        self, syllable: Syllable, found: AlignedSyllable, tones: Floats, *, paused: bool
    ) -> SyllableScore:
        readings = accepted_readings(syllable, found.units, paused=paused)
        reading = max(readings, key=lambda each: float(tones[TONES.index(each.tone)]))
        (initial_score, initial), (final_score, final), *erhua = (
            self._sound(unit, Frames(*frames))
            for unit, frames in zip(found.units, pairwise(found.edges), strict=True)
        )
        heard_initial = reading.initial if initial is None else spelling(initial, "")
        heard_final = reading.final if final is None else spelling(final, heard_initial)
        for r_score, instead in erhua:
            final_score = min(final_score, r_score)
            heard_final += "" if instead else "r"
        accepted = sorted({TONES.index(each.tone) for each in readings})
        tone_score = goodness(self._method, tones, accepted, slice(None), str(reading.tone), self._templates)
        heard_tone = reading.tone if tones[accepted].sum() >= tones.max() else TONES[tones.argmax()]
        return SyllableScore(
            reading,
            self._span(found.frames),
            PartScore("initial", reading.initial, heard_initial, initial_score) if reading.initial else None,
            PartScore("final", _final_of(reading), heard_final, final_score),
            PartScore("tone", str(reading.tone), str(heard_tone), tone_score),
        )

    def _sound(self, unit: Unit, frames: Frames) -> tuple[float, str | None]:
        """The unit's score, and the phone heard instead of it, if another was likelier."""
        posteriors = self._hearing.phones[frames.start : frames.end].mean(axis=0)
        kind, columns = KIND_COLUMNS[unit.kind], unit.columns
        likeliest = kind.start + int(np.argmax(posteriors[kind]))
        instead = None if posteriors[columns].sum() >= posteriors[likeliest] else PHONES[likeliest]
        return goodness(self._method, posteriors, columns, kind, unit.phones[0], self._templates), instead

    def _span(self, frames: Frames) -> Span:
        start, last = self._hearing.places[[frames.start, frames.end - 1]].tolist()
        return Span(Seconds(round(start * FRAME_SECONDS, 2)), Seconds(round((last + 1) * FRAME_SECONDS, 2)))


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
