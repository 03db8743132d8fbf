"""Changing pitch and pace, but not the voice, by overlapping and adding pitch periods (TD-PSOLA)."""

from functools import cache

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.pitch import PitchTrack
from zhengyin.engine.timing import HOP, RATE

_UNVOICED_PERIOD = 80


def resynthesise(samples: Floats, track: PitchTrack, hertz: Floats, stretch: float = 1) -> Floats:
    """The speech with `hertz` for its pitch at each voiced hop, and `stretch` times as long."""
    voiced = track.trust > 0.3
    marks = _pitch_marks(samples, np.where(voiced, RATE / track.hertz, 0).tolist())
    hops = np.minimum(marks // HOP, len(voiced) - 1)
    ratios = np.where(voiced, track.hertz / hertz, 1)[hops].tolist()
    periods = np.diff(marks).tolist()
    margin = 4 * max(periods)
    source = np.pad(samples, margin)
    length = round(len(samples) * stretch)
    result = np.zeros(length + 2 * margin, dtype=np.float32)
    nearest = np.searchsorted((marks[:-2] + marks[1:-1]) / 2, np.arange(0, length, 8) / stretch).tolist()
    places, sounding = marks.tolist(), voiced[hops].tolist()
    place, previous, sign = 0.0, -1, 1
    while place < length:
        mark = nearest[int(place) // 8]
        half = min(periods[mark], round(periods[mark] * ratios[mark] * 1.4))
        grain = source[margin + places[mark] - half : margin + places[mark] + half] * _window(half)
        # Noise that repeats exactly would buzz.
        sign = -sign if mark == previous and not sounding[mark] else 1
        result[margin + int(place) - half : margin + int(place) + half] += grain[::sign]
        place, previous = place + periods[mark] * ratios[mark], mark
    return result[margin:-margin]


def _pitch_marks(samples: Floats, periods: list[float]) -> np.ndarray:
    """A mark on the main peak of each period, and evenly spaced ones where the period is 0."""
    smooth = np.convolve(samples, np.hanning(13), mode="same")
    smooth *= np.sign((smooth**3).sum()) or 1
    marks = [0]
    while marks[-1] < len(samples):
        period = periods[min(marks[-1] // HOP, len(periods) - 1)]
        low, high = marks[-1] + int(0.85 * period), marks[-1] + int(1.15 * period) + 1
        if period and high < len(samples):
            marks.append(low + int(smooth[low:high].argmax()))
        else:
            marks.append(marks[-1] + _UNVOICED_PERIOD)
    return np.array(marks)


@cache
def _window(half: int) -> Floats:
    return np.hanning(2 * half + 1)[:-1].astype(np.float32)
