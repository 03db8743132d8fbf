"""Which tones a syllable may have, and the evidence for each."""

import numpy as np

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.alignment import Alignment
from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import TONES, Unit, units_of
from zhengyin.engine.prompt.records import Reading, Syllable

PAUSE_SECONDS = 0.1


def accepted_readings(syllable: Syllable, units: tuple[Unit, ...], *, paused: bool) -> list[Reading]:
    """The right readings that have these sounds, the usual one first."""
    readings = (syllable.spoken, *syllable.accepted, *(syllable.before_pause if paused else ()))
    return [reading for reading in dict.fromkeys(readings) if units_of(reading) == units]


def tone_posteriors(hearing: Hearing, alignment: Alignment) -> Floats:
    """(syllables, tones), over each syllable's final. A syllable that was left out has a row of zeros."""
    posteriors = np.zeros((len(alignment.syllables), len(TONES)), dtype=np.float32)
    for row, found in zip(posteriors, alignment.syllables, strict=True):
        if found.units:
            row[:] = hearing.tones[found.edges[1] : found.edges[-1]].mean(axis=0)
    return posteriors
