"""A pitch tracker: peaks of the normalized cross-correlation, joined by Viterbi (after Talkin's RAPT)."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.spectra import spectrum_of
from zhengyin.engine.timing import HOP, RATE

_DECIMATION = 4
_LOW_RATE = RATE // _DECIMATION
_LOW_HOP = HOP // _DECIMATION
_SHORTEST_LAG, _LONGEST_LAG = 7, 70  # 570 to 57 Hz
_CANDIDATES = 5
_JUMP_COST = 2.5
"""For each octave between neighbouring hops, in units of correlation."""
_BLOCK, _LOOK_AROUND = 48, 16


@dataclass(frozen=True, slots=True)
class PitchTrack:
    """One value for each hop."""

    hertz: Floats
    """A best guess everywhere, meaningful where `trust` is high."""
    periodicity: Floats
    """From 0 for noise to 1 for a steady voice."""
    decibels: Floats
    """Of the voice band, against its loudest hop."""

    @property
    def trust(self) -> Floats:
        """From 0 where there is no voice to 1 where the pitch is sure."""
        return _trust(self.periodicity, self.decibels)

    @property
    def middle(self) -> float:
        """The speaker's median pitch in hertz."""
        return _weighted_median(self.hertz, self.trust)


def track_pitch(samples: Floats) -> PitchTrack:
    """Samples at RATE, at least two hops of them."""
    correlation, energy = _cross_correlation(_voice_band(samples), len(samples) // HOP)
    decibels = 10 * np.log10(energy / energy.max())
    octaves, heights = _peaks(correlation)
    # Every multiple of the period correlates as well as the period does, so higher pitch gets a start.
    merit = heights + 0.06 * octaves
    hops, best = np.arange(len(merit)), merit.argmax(axis=1)
    trust = _trust(heights[hops, best], decibels)
    middle = _weighted_median(octaves[hops, best], trust**2)
    merit -= 0.5 * np.maximum(np.abs(octaves - middle) - 0.6, 0)
    chosen = _smoothest_choice(octaves, merit * (0.2 + 0.8 * trust[:, None]), trust)
    return PitchTrack(np.exp2(octaves[hops, chosen]), np.clip(heights[hops, chosen], 0, 1), decibels)


def _trust(periodicity: Floats, decibels: Floats) -> Floats:
    return np.asarray(np.clip((periodicity - 0.4) / 0.3, 0, 1) * np.clip((decibels + 38) / 10, 0, 1))


def _weighted_median(values: Floats, weights: Floats) -> float:
    order = np.argsort(values)
    total = np.cumsum(weights[order] + 1e-6)
    return float(values[order[np.searchsorted(total, total[-1] / 2)]])


def _voice_band(samples: Floats) -> Floats:
    """About 60 to 1000 Hz, at the low rate."""
    size = -(-len(samples) // 4096) * 4096
    spectrum = spectrum_of(samples, size)[: size // (2 * _DECIMATION) + 1]
    hertz = np.linspace(0, _LOW_RATE / 2, len(spectrum), dtype=np.float32)
    gain = np.interp(hertz, [40, 80, 400, 1000, 1300], [0, 1, 1, 0.4, 0]).astype(np.float32)
    return np.fft.irfft(spectrum * gain)[: len(samples) // _DECIMATION].astype(np.float32)


def _cross_correlation(band: Floats, hops: int) -> tuple[Floats, Floats]:
    """(hops, lags) over 30 ms windows, and each window's energy."""
    lags = _LONGEST_LAG + 2
    # The padding centres a window and its shifted copy on the hop, at a typical lag.
    padded = np.pad(band, (3 * _LOW_HOP // 2 + 14, 3 * _LOW_HOP + lags))
    spans = sliding_window_view(padded, _LOW_HOP + lags - 1)[::_LOW_HOP][: hops + 2]
    products = np.einsum("hn,hln->hl", spans[:, :_LOW_HOP], sliding_window_view(spans, _LOW_HOP, axis=1))
    products = products[:-2] + products[1:-1] + products[2:]
    total = np.concatenate(([0], np.cumsum(np.square(padded, dtype=np.float64))))
    windowed = (total[3 * _LOW_HOP :] - total[: -3 * _LOW_HOP]).astype(np.float32)
    energies = sliding_window_view(windowed + windowed.max() * 1e-6 + 1e-15, lags)[::_LOW_HOP][:hops]
    return products / np.sqrt(energies[:, :1] * energies), energies[:, 14]


def _peaks(correlation: Floats) -> tuple[Floats, Floats]:
    """The pitch in octaves and the height of each hop's best peaks, both (hops, _CANDIDATES)."""
    left, centre, right = (correlation[:, _SHORTEST_LAG + i : _LONGEST_LAG + 1 + i] for i in (-1, 0, 1))
    is_peak = (centre >= left) & (centre > right)
    shift = np.where(is_peak, (right - left) / np.maximum(2 * (2 * centre - left - right), 1e-6), 0)
    heights = np.where(is_peak, centre + (right - left) * shift / 4, -1)
    octaves = np.log2(_LOW_RATE / (np.arange(_SHORTEST_LAG, _LONGEST_LAG + 1, dtype=np.float32) + shift))
    best = np.argpartition(heights + 0.06 * octaves, -_CANDIDATES, axis=1)[:, -_CANDIDATES:]
    return np.take_along_axis(octaves, best, axis=1), np.take_along_axis(heights, best, axis=1)


def _smoothest_choice(octaves: Floats, merit: Floats, trust: Floats) -> Indices:
    """Viterbi over overlapping blocks side by side, so that the Python loop does not grow with the audio."""
    hops = len(merit)
    steps = np.arange(-_LOOK_AROUND, _BLOCK + _LOOK_AROUND)
    rows = np.clip(steps[:, None] + np.arange(0, hops, _BLOCK), 0, hops - 1)
    pitch, gain = octaves[rows], merit[rows]
    stiffness = _JUMP_COST * (0.1 + 0.9 * np.minimum(trust[rows[1:]], trust[rows[:-1]]))
    jumps = np.abs(pitch[1:, :, :, None] - pitch[:-1, :, None, :]) * stiffness[:, :, None, None]
    ahead, behind = gain.copy(), np.zeros_like(gain)
    for step in range(len(jumps)):
        ahead[step + 1] += (ahead[step][:, None, :] - jumps[step]).max(axis=2)
        behind[-step - 2] = ((behind[-step - 1] + gain[-step - 1])[:, :, None] - jumps[-step - 1]).max(axis=1)
    chosen: Indices = (ahead + behind)[_LOOK_AROUND:-_LOOK_AROUND].argmax(axis=2)
    return chosen.T.ravel()[:hops]
