"""Whether a clip's pitch track has the right tones, by plain rules that owe nothing to the acoustic model."""

import numpy as np
import pyworld
from scipy.ndimage import median_filter

from zhengyin.engine.arrays import Floats
from zhengyin.engine.scores import Span
from zhengyin.training.voice.contours import OCTAVES_PER_LEVEL

_HOP_SECONDS = 0.005
_LEAST_VOICED_HOPS = 10
_SMOOTHING_HOPS = 11
_LARGEST_STEP = 0.6
_AUDIBLE_DECIBELS = -25
_LONGEST_NEUTRAL_SECONDS = 0.25
_NEUTRAL_END_AFTER: dict[int | None, tuple[float, float]] = {2: (0, 3.5), 3: (2.3, 4)}
_CORE = (0.2, 0.93)
"""Outside this share of the voiced part, the pitch belongs as much to the neighbouring sounds."""


def track_levels(samples: Floats, rate: int, middle_hertz: float) -> Floats:
    """Chao's level at each hop, and NaN where there is no audible voice. WORLD tracks it, not the engine."""
    signal = samples.astype(np.float64)
    hertz, seconds = pyworld.dio(
        signal, rate, f0_floor=100, f0_ceil=600, frame_period=1000 * _HOP_SECONDS, allowed_range=0.2
    )
    hertz = pyworld.stonemask(signal, hertz, seconds, rate)
    total = np.cumsum(signal**2)
    before, after = (
        np.interp((seconds + side) * rate, np.arange(len(total)), total) for side in (-0.01, 0.01)
    )
    audible = after - before > (after - before).max() * 10 ** (_AUDIBLE_DECIBELS / 10)
    hertz = median_filter(hertz * audible, _SMOOTHING_HOPS)  # the tracker stumbles where formants move fast
    hertz[hertz == 0] = np.nan
    return np.asarray(3 + np.log2(hertz / middle_hertz) / OCTAVES_PER_LEVEL, dtype=np.float32)


def has_tone(levels: Floats, span: Span, tone: int, tone_before: int | None) -> bool:
    own = levels[round(span.start / _HOP_SECONDS) : round(span.end / _HOP_SECONDS)]
    # The longest smooth run is the vowel: a tracker finds scraps of pitch in a hiss too.
    voiced = max(np.split(own, np.flatnonzero(~(np.abs(np.diff(own)) < _LARGEST_STEP)) + 1), key=len)
    if len(voiced) < _LEAST_VOICED_HOPS:
        return False
    core = voiced[slice(*(round(share * len(voiced)) for share in _CORE))]
    shape = np.array([np.median(part) for part in np.array_split(core, 5)])
    early, end = shape[:3], shape[3:]
    match tone:
        case 1:
            return bool(shape[1:].min() > 3.8 and np.ptp(shape[1:]) < 0.7 and shape[0] > 3.5)
        case 2:
            return bool(2 < early.min() < 3.5 and end.max() > max(early.min() + 0.9, 3.5))
        case 3:
            return bool(shape.min() < 1.6 and shape[2:].mean() < 2 and shape[0] < 3.7)
        case 4:
            return bool(early.max() > 4 and end.min() < early.max() - 1.2)
    short = len(voiced) * _HOP_SECONDS <= _LONGEST_NEUTRAL_SECONDS
    lowest, highest = _NEUTRAL_END_AFTER.get(tone_before, (0, 2.8))
    return short and bool(lowest < end.mean() < highest)
