"""Sound so poor that right speech would be marked wrong. benchmarks/poor_sound.py shows where that begins."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.features import frame_levels, frames_of, speech_level
from zhengyin.engine.spectra import spectrum_of
from zhengyin.engine.timing import RATE

_LEAST_DECIBELS = -72
_MOST_FLAT_SHARE = 0.7
_LEAST_CLARITY_DB = 15
_NO_VOICE_DB = 4
"""Nothing stands out from the noise, so the trouble is not the room."""
_TIGHT_SECONDS = 0.8
"""A shorter recording may be one syllable cut tight, whose quietest moment is still voice."""
_WINDOW = 1024  # long enough to part the harmonics of a low voice
_BANDS, _BINS = 15, slice(16, 256)  # 250 to 4,000 Hz: above hum, and within a telephone's range
_ENOUGH_WINDOWS = 200
_VOICE_WINDOWS = 4
_VALLEY_SHARE = 0.2
_VALLEY_ALLOWANCE_DB = 3

NO_SPEECH = "No speech was heard. Check that the microphone is on and near you, then read the prompt aloud."
TOO_QUIET = "The recording is far too quiet. Move closer to the microphone, or turn up its volume."
CLIPPED = (
    "The recording is so loud that it is distorted. Move back from the microphone, or turn down its volume."
)
TOO_NOISY = (
    "There is too much noise behind the voice. Move closer to the microphone, or find a quieter place."
)


def require_clear_sound(samples: Floats) -> None:
    """Samples at RATE, as `checked_samples` gives them."""
    levels = frame_levels(samples)
    level = speech_level(levels)
    clarity = clarity_of(samples)
    if clarity < _NO_VOICE_DB:
        raise RecordingError(NO_SPEECH)
    if level < _LEAST_DECIBELS:
        raise RecordingError(TOO_QUIET)
    if flat_share(frames_of(samples)[levels > level - 6]) > _MOST_FLAT_SHARE:
        raise RecordingError(CLIPPED)
    if clarity < _LEAST_CLARITY_DB:
        raise RecordingError(TOO_NOISY)


def flat_share(vowels: Floats) -> float:
    """The share of samples near either extreme: about 0.2 for speech, 0.4 for a sine and 1 for a square wave.

    Counting samples at full scale would miss clipping that was since resampled, compressed or turned down.
    """
    low, high = np.quantile(vowels, [0.05, 0.95])
    return float(np.mean(np.abs(vowels - (high + low) / 2) > 0.4 * (high - low)))


def clarity_of(samples: Floats) -> float:
    """How far the loud vowels stand above the noise, in dB.

    The noise is heard in the pauses, and in the valleys between harmonics, so a drawn-out vowel is not noise.
    """
    hop = np.clip(len(samples) // _ENOUGH_WINDOWS, _WINDOW // 4, _WINDOW)
    windows, taper = sliding_window_view(samples, _WINDOW)[::hop], np.hanning(_WINDOW).astype(np.float32)
    blocks = np.array_split(windows, 1 + len(windows) // _ENOUGH_WINDOWS)  # a passage at once takes 80 MB
    spectra = (spectrum_of(block * taper)[:, _BINS] for block in blocks)
    power = np.concatenate([np.abs(spectrum) ** 2 + 1e-20 for spectrum in spectra])
    totals = power.sum(axis=1)
    is_sound = totals > 1e-7 * totals.max()  # digital silence says nothing of the room
    power, levels = power[is_sound], 10 * np.log10(totals[is_sound])
    bands = power.reshape(len(power), _BANDS, -1)[:: 1 + len(power) // _ENOUGH_WINDOWS]
    # The power of noise in a bin is exponentially distributed, which gives its mean from any quantile.
    valleys = np.quantile(bands, _VALLEY_SHARE, axis=(0, 2)) * bands.shape[2] / -np.log1p(-_VALLEY_SHARE)
    if len(samples) < _TIGHT_SECONDS * RATE:  # only the bands where the voice is weak show the noise
        noise = 10 * np.log10(np.median(valleys) * _BANDS)
    else:
        noise = min(np.quantile(levels, 0.1), 10 * np.log10(valleys.sum()) + _VALLEY_ALLOWANCE_DB)
    # Or the noise of a long recording would outnumber a short word, and be taken for the voice.
    halfway = min((noise + (loudest := np.sort(levels)[-_VOICE_WINDOWS:][0])) / 2, loudest)
    return speech_level(levels[levels >= halfway]) - float(noise)
