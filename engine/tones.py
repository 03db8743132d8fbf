"""Which tones a syllable may have, and the evidence for each."""

import numpy as np

from zhengyin.engine.acoustics import Hearing, Network
from zhengyin.engine.alignment import Alignment
from zhengyin.engine.arrays import Floats
from zhengyin.engine.gop import pooled
from zhengyin.engine.melody import melody_of
from zhengyin.engine.phones import TONES, Unit, units_of
from zhengyin.engine.prompt.records import Reading, Syllable
from zhengyin.engine.timing import HOPS_PER_FRAME

PAUSE_SECONDS = 0.1
_MELODY_WEIGHT = 0.3
_NATIVE_SHARES = np.array([0.21, 0.24, 0.16, 0.32, 0.07], dtype=np.float32)
"""How common each tone is. Dividing by it keeps the commonest from getting the benefit of every doubt."""


def accepted_readings(syllable: Syllable, units: tuple[Unit, ...], *, paused: bool) -> list[Reading]:
    """The right readings that have these sounds, the usual one first."""
    readings = (syllable.spoken, *syllable.accepted, *(syllable.before_pause if paused else ()))
    return [reading for reading in dict.fromkeys(readings) if units_of(reading) == units]


def tone_posteriors(hearing: Hearing, alignment: Alignment, melody_network: Network) -> Floats:
    """(syllables, tones): the encoder's opinion over each final, times the melody network's.

    The encoder is the more often right about natives, but it knows words, and hears the tone that they
    ought to have. A syllable that was left out has a row of zeros.
    """
    posteriors = np.zeros((len(alignment.syllables), len(TONES)), dtype=np.float32)
    if said := {index: found.edges for index, found in enumerate(alignment.syllables) if found.units}:
        edges = np.array([(*each[:2], each[-1]) for each in said.values()])
        (by_melody,) = melody_network(melody_of(hearing.prosody, HOPS_PER_FRAME * edges))
        for index, (start, split, end), melody in zip(said, edges, by_melody, strict=True):
            opinions = (
                hearing.tones[split:end] ** (1 - _MELODY_WEIGHT) * melody**_MELODY_WEIGHT / _NATIVE_SHARES
            )
            posteriors[index] = pooled(opinions, end - start)
    return posteriors
