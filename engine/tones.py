"""Which tones a syllable may have, and the evidence for each."""

import numpy as np

from zhengyin.engine.acoustics import Hearing, Network
from zhengyin.engine.alignment import Alignment
from zhengyin.engine.arrays import Floats
from zhengyin.engine.melody import melody_of
from zhengyin.engine.phones import TONES, Unit, units_of
from zhengyin.engine.prompt.records import Reading, Syllable
from zhengyin.engine.timing import HOPS_PER_FRAME

PAUSE_SECONDS = 0.1


def accepted_readings(syllable: Syllable, units: tuple[Unit, ...], *, paused: bool) -> list[Reading]:
    """The right readings that have these sounds, the usual one first."""
    readings = (syllable.spoken, *syllable.accepted, *(syllable.before_pause if paused else ()))
    return [reading for reading in dict.fromkeys(readings) if units_of(reading) == units]


def melody_posteriors(hearing: Hearing, alignment: Alignment, melody_network: Network) -> Floats:
    """(syllables, tones), from pitch, loudness and length. A syllable left out has a row of zeros."""
    posteriors = np.zeros((len(alignment.syllables), len(TONES)), dtype=np.float32)
    if said := {index: found.edges for index, found in enumerate(alignment.syllables) if found.units}:
        edges = np.array([(*each[:2], each[-1]) for each in said.values()])
        (posteriors[list(said)],) = melody_network(melody_of(hearing.prosody, HOPS_PER_FRAME * edges))
    return posteriors
