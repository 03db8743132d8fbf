"""From posteriors and an alignment to the score of each initial, final and tone."""

from itertools import pairwise

import numpy as np

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.alignment import AlignedSyllable, Alignment, Frames
from zhengyin.engine.arrays import Floats
from zhengyin.engine.gop import goodness, pooled
from zhengyin.engine.phones import KIND_COLUMNS, PHONES, TONES, Unit, after_wrong_initial, spelling
from zhengyin.engine.prompt.records import Prompt, Reading
from zhengyin.engine.scores import Method, PartScore, Scores, Seconds, Span, SyllableScore
from zhengyin.engine.templates import Templates
from zhengyin.engine.timing import FRAME_SECONDS
from zhengyin.engine.tones import PAUSE_SECONDS, accepted_readings

_SURELY_ANOTHER_TONE = 0.1


class Judge:
    def __init__(self, hearing: Hearing, method: Method, templates: Templates) -> None:
        self._hearing, self._method, self._templates = hearing, method, templates

    def scores(self, prompt: Prompt, alignment: Alignment, tones: Floats) -> Scores:
        """`tones` is (syllables, tones) posteriors."""
        syllables: list[SyllableScore] = []
        for index, (syllable, found) in enumerate(zip(prompt.syllables, alignment.syllables, strict=True)):
            if found.units:
                paused = _needs_no_sandhi(prompt, alignment, tones, index)
                readings = accepted_readings(syllable, found.units, paused=paused)
                syllables.append(self._syllable(readings, found, tones[index]))
            else:
                at = syllables[-1].span.end if syllables else Seconds(0)
                syllables.append(_missing(syllable.spoken, at))
        return Scores(tuple(syllables), tuple(map(self._span, alignment.extra)))

    def _syllable(self, readings: list[Reading], found: AlignedSyllable, tones: Floats) -> SyllableScore:
        """`readings` differ only in tone."""
        reading = max(readings, key=lambda each: float(tones[TONES.index(each.tone)]))
        length = found.edges[-1] - found.edges[0]
        heard = [pooled(self._hearing.phones[start:end], length) for start, end in pairwise(found.edges)]
        initial_score, initial = self._sound(found.units[0], heard[0])
        heard_initial = spelling(initial, "") if initial else reading.initial
        vowel = after_wrong_initial(found.units[1]) if heard_initial != reading.initial else found.units[1]
        final_score, final = self._sound(vowel, heard[1])
        heard_final = spelling(final, heard_initial) if final else reading.final
        if reading.erhua:
            r_score, instead_of_r = self._sound(found.units[2], heard[2])
            final_score = min(final_score, r_score)
            heard_final += "" if instead_of_r else "r"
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

    def _sound(self, unit: Unit, posteriors: Floats) -> tuple[float, str | None]:
        """The unit's score, and the phone heard instead of it, if another was likelier."""
        kind, columns = KIND_COLUMNS[unit.kind], unit.columns
        likeliest = kind.start + int(np.argmax(posteriors[kind]))
        instead = None if posteriors[columns].sum() >= posteriors[likeliest] else PHONES[likeliest]
        return goodness(self._method, posteriors, columns, kind, unit.phones[0], self._templates), instead

    def _span(self, frames: Frames) -> Span:
        start, last = self._hearing.places[[frames.start, frames.end - 1]].tolist()
        return Span(Seconds(round(start * FRAME_SECONDS, 2)), Seconds(round((last + 1) * FRAME_SECONDS, 2)))


def _needs_no_sandhi(prompt: Prompt, alignment: Alignment, tones: Floats, index: int) -> bool:
    """Whether the next syllable came after a pause, or not at all, or in a tone that was itself wrong."""
    if index + 1 == len(prompt.syllables):
        return False
    own, following = alignment.syllables[index : index + 2]
    if not following.units or (following.edges[0] - own.edges[-1]) * FRAME_SECONDS >= PAUSE_SECONDS:
        return True
    syllable = prompt.syllables[index + 1]
    right = {TONES.index(each.tone) for each in (*syllable.accepted, *syllable.before_pause)}
    return bool(tones[index + 1, list(right)].sum() < _SURELY_ANOTHER_TONE)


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
