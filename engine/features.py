"""From samples to what the acoustic model hears."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.spectra import spectrum_of
from zhengyin.engine.timing import FRAME, HOP, RATE

MEL_BANDS = 80
PROSODY_CHANNELS = 5
_WINDOW = 400
_SPEECH_LEVEL = 0.1
_BLOCK = 1000 * FRAME
_MARGIN_FRAMES = 10
"""Kept either side of anything audible, so that a weak f or h under the noise is not cut."""


@dataclass(frozen=True, slots=True)
class Features:
    mel: Floats
    """(hops, MEL_BANDS)"""
    prosody: Floats
    """(hops, PROSODY_CHANNELS)"""


def features_of(samples: Floats, least_level: float = -np.inf) -> Features:
    """Samples at RATE, a whole number of frames long. The recording's volume makes no difference.

    Speech quieter than `least_level`, in dB, stays that much quieter.
    """
    level = max(speech_level(frame_levels(samples)), least_level)
    levelled = samples * np.float32(_SPEECH_LEVEL / 10 ** (level / 20))
    return Features(log_mel(levelled), prosody_of(track_pitch(levelled)))


def frames_of(samples: Floats) -> Floats:
    """(frames, FRAME), less any part of a frame at the end."""
    return samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)


def frame_levels(samples: Floats) -> Floats:
    """Each frame's level in dB of full scale."""
    return _levels(samples, lambda block: block)


def _levels(samples: Floats, filtered: Callable[[Floats], Floats]) -> Floats:
    """A block at a time, which stays in the processor's cache and spares a copy of a long recording."""
    blocks = (samples[start : start + _BLOCK] for start in range(0, max(len(samples), 1), _BLOCK))
    powers = np.concatenate([frames_of(filtered(block)).var(axis=1) for block in blocks])
    levels: Floats = 10 * np.log10(powers + np.float32(1e-12))
    return levels


def speech_level(levels: Floats) -> float:
    """The level of the loud vowels in dB, unmoved by a click or by any length of silence."""
    loudest_first = np.sort(levels)[::-1]
    loud = int(np.count_nonzero(levels > loudest_first[min(5, len(levels) - 1)] - 20))
    return float(loudest_first[max(loud // 8, min(3, len(levels) - 1))])


def audible_frames(samples: Floats) -> Indices:
    """The frames worth the model's time: all but the middles of plain silences."""
    # Differencing lifts fricatives above hum and rumble.
    lifted = _levels(samples, lambda block: np.diff(block, prepend=block[:1]))
    audible = _above_noise(frame_levels(samples)) | _above_noise(lifted)
    near = np.convolve(audible, np.ones(2 * _MARGIN_FRAMES + 1))[_MARGIN_FRAMES:-_MARGIN_FRAMES]
    return np.flatnonzero(near > 0)


def _above_noise(levels: Floats) -> NDArray[np.bool_]:
    speech, noise = speech_level(levels), float(np.percentile(levels, 10))
    return np.asarray(levels > np.clip(noise + 10, speech - 33, speech - 22))


def log_mel(samples: Floats) -> Floats:
    """Whisper's log-mel spectrogram (Radford and others, 2022), a row for each hop."""
    windows = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::HOP][: len(samples) // HOP]
    spectrum = spectrum_of(windows * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))
    mel = np.log10(np.maximum((spectrum.real**2 + spectrum.imag**2) @ _mel_filters(), 1e-10))
    return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, dtype=np.float32)


def prosody_of(track: PitchTrack) -> Floats:
    """For each hop: pitch against the speaker's middle, its slope, plain pitch, periodicity and loudness."""
    octaves = np.log2(track.hertz)
    trust = track.trust
    channels = (
        3 * np.clip(octaves - np.log2(track.middle), -1.3, 1.3) * trust,
        np.clip(np.gradient(octaves) * 40, -3, 3) * trust,
        (octaves - np.log2(170)) * trust,
        2 * track.periodicity - 1,
        np.maximum(track.decibels, -50) / 20 + 1,
    )
    return np.stack(channels, axis=1).astype(np.float32)


@cache
def _mel_filters() -> Floats:
    """(bins, MEL_BANDS) triangles of equal area on Slaney's scale: linear to 1 kHz, logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, MEL_BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)[:, None]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), dtype=np.float32)
