"""The pitch that the model voice is given, in Chao's levels: 1 is the bottom of its range and 5 the top."""

from collections.abc import Sequence

import numpy as np

from zhengyin.engine.arrays import Floats, Indices

OCTAVES_PER_LEVEL = 0.21

# Evenly spaced over the final.
_AT_PAUSE: dict[int, tuple[float, ...]] = {
    1: (4.8, 4.9, 4.9),
    2: (2.8, 2.7, 3.3, 4.3, 5.1),
    3: (2.3, 1.4, 0.8, 0.6, 0.8, 1.4),
    4: (5.3, 5.1, 4.0, 2.5, 1.2),
}
_RUNNING = _AT_PAUSE | {
    2: (2.8, 2.6, 3.1, 4.0, 4.7),
    3: (2.2, 1.5, 1.1, 1.0, 1.1),
    4: (5.2, 5.2, 4.4, 3.3, 2.4),
}
_ALONE = _AT_PAUSE | {3: (2.3, 1.4, 0.8, 0.7, 1.5, 2.5)}
_NEUTRAL_AFTER = {
    1: (2.9, 1.9, 1.5),
    2: (3.1, 2.2, 1.8),
    3: (2.7, 3.1, 2.7),
    4: (1.9, 1.3, 1.1),
    5: (2, 1.6, 1.4),
}
_BRISK_AT_PAUSE = _AT_PAUSE | {3: (2.6, 1.7, 1.0, 0.6, 0.5, 0.7)}
_BRISK_NEUTRAL_AFTER = _NEUTRAL_AFTER | {
    1: (3.7, 2.9, 2.3),
    2: (4.0, 3.0, 2.3),
    3: (2.5, 2.9, 2.5),
    4: (2.4, 1.9, 1.6),
}
_DRIFT, _MOST_DRIFT = 0.08, 0.5
"""The top of the range sinks with each syllable of a phrase, as it does in speech."""
_SMOOTHING = np.array([1, 2, 3, 2, 1]) / 9


def phrase_levels(tones: Sequence[int], finals: Indices, length: int, *, brisk: bool = False) -> Floats:
    """(length,) levels. `finals` is (syllables, 2): where each final starts and ends."""
    last = _BRISK_AT_PAUSE if brisk else _ALONE if len(tones) == 1 else _AT_PAUSE
    neutral = _BRISK_NEUTRAL_AFTER if brisk else _NEUTRAL_AFTER
    places, levels = [], []
    for index, (before, tone, (start, end)) in enumerate(zip((5, *tones), tones, finals, strict=False)):
        shapes = last if index == len(tones) - 1 else _RUNNING
        shape = np.array(neutral[before] if tone == 5 else shapes[tone])
        levels.append(shape - min(_DRIFT * index, _MOST_DRIFT) * (shape - 1) / 4)
        places.append(np.linspace(start + 0.5, end - 2.5, len(shape)))
    curve = np.interp(np.arange(-2, length + 2), np.concatenate(places), np.concatenate(levels))
    return np.convolve(curve, _SMOOTHING, "valid").astype(np.float32)
