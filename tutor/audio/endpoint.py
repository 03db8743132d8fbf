"""Deciding when the learner has finished speaking.

Every level is judged against the room's own noise and the learner's own voice, so the gain of the
microphone does not matter.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from zhengyin.tutor.audio.recording import Samples

HOP_SECONDS = 0.02
WINDOW_SECONDS = 0.04
VOWEL_BAND_HZ = (180, 2500)  # above mains hum, below most of the hiss
PITCH_RANGE_HZ = (70, 500)
MIN_PERIODICITY = 0.4
NOISE_PERCENTILE = 15
ABOVE_NOISE_DB = 7
BELOW_VOICE_DB = 25
VOICE_FRAMES = 5  # the voice's level is the one that this many frames reach, so a knock does not set it
ABOVE_CHATTER_DB = 2
VOICE_OVER_CHATTER_DB = 11
MIN_VOWEL_FRAMES = 3  # a key's click is shorter
SYLLABLE_DIP_DB = 4

WAIT_FOR_SPEECH_SECONDS = 8.0
WAIT_AFTER_PROMPT_SECONDS = 1.0
WAIT_IN_PROMPT_SECONDS = 2.4
ENOUGH_SYLLABLES = 0.8  # fluent speech runs some syllables together


class EndpointDetector:
    """Waits longer through a pause while fewer syllables have been heard than the prompt has."""

    def __init__(self, rate: int, syllables: int, room: Samples) -> None:
        """`room` is what the microphone heard just before. It tells how loud noise and other voices are."""
        self._rate = rate
        self._syllables = syllables
        self._pending = np.zeros(0, np.float32)
        self._room_levels, has_pitch = measure_frames(room, rate)
        self._chatter = self._room_levels[has_pitch].max(initial=-np.inf)
        self._levels = np.zeros(0)
        self._periodic = np.zeros(0, bool)

    def feed(self, samples: Samples) -> None:
        self._pending = np.concatenate([self._pending, samples])
        levels, periodic = measure_frames(self._pending, self._rate)
        self._pending = self._pending[len(levels) * round(HOP_SECONDS * self._rate) :]
        self._levels = np.concatenate([self._levels, levels])
        self._periodic = np.concatenate([self._periodic, periodic])

    def is_finished(self) -> bool:
        """True after the speech and a pause, or after a long wait with no speech at all."""
        vowels = self._vowel_frames()
        if not vowels.any():
            return len(vowels) * HOP_SECONDS >= WAIT_FOR_SPEECH_SECONDS
        pause = int(np.argmax(vowels[::-1])) * HOP_SECONDS
        if pause < WAIT_AFTER_PROMPT_SECONDS:
            return False
        is_the_learner = self._levels[vowels].max() > self._chatter + ABOVE_CHATTER_DB
        heard = count_syllables(self._levels, vowels) if is_the_learner else 0
        return heard >= ENOUGH_SYLLABLES * self._syllables or pause >= WAIT_IN_PROMPT_SECONDS

    def _vowel_frames(self) -> NDArray[np.bool_]:
        voiced = np.sort(self._levels[self._periodic])
        if len(voiced) < MIN_VOWEL_FRAMES:
            return np.zeros(len(self._levels), bool)
        voice = voiced[-VOICE_FRAMES:][0]
        noise = np.percentile(np.concatenate([self._room_levels, self._levels]), NOISE_PERCENTILE)
        # The room's loudest sound may have been the learner rehearsing, so it cannot outweigh the voice.
        chatter = min(self._chatter + ABOVE_CHATTER_DB, voice - VOICE_OVER_CHATTER_DB)
        loud = self._levels > max(noise + ABOVE_NOISE_DB, chatter, voice - BELOW_VOICE_DB)
        starts = sliding_window_view(loud & self._periodic, MIN_VOWEL_FRAMES).all(axis=1)
        return np.convolve(starts, np.ones(MIN_VOWEL_FRAMES)) > 0


def measure_frames(samples: Samples, rate: int) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """For each whole frame: its level in the vowel band in dB, and whether it has a pitch."""
    width, hop = round(WINDOW_SECONDS * rate), round(HOP_SECONDS * rate)
    if len(samples) < width:
        return np.zeros(0), np.zeros(0, bool)
    frames = sliding_window_view(samples, width)[::hop]
    frames = (frames - frames.mean(axis=1, keepdims=True)) * np.hanning(width)
    power = np.abs(np.fft.rfft(frames, 2 * width)) ** 2
    hertz = np.fft.rfftfreq(2 * width, 1 / rate)
    power[:, (hertz < VOWEL_BAND_HZ[0]) | (hertz > VOWEL_BAND_HZ[1])] = 0
    autocorrelation = np.fft.irfft(power)
    energy = autocorrelation[:, 0]
    at_pitch = autocorrelation[:, rate // PITCH_RANGE_HZ[1] : rate // PITCH_RANGE_HZ[0]].max(axis=1)
    return 10 * np.log10(energy / width + 1e-14), at_pitch > MIN_PERIODICITY * energy


def count_syllables(levels: NDArray[np.float64], vowels: NDArray[np.bool_]) -> int:
    """The peaks of loudness among the vowel frames that have a dip between them."""
    count, rising, extreme = 0, False, np.inf
    for level, is_vowel in zip(levels.tolist(), vowels.tolist(), strict=True):
        if rising and level < extreme - SYLLABLE_DIP_DB:
            rising, extreme = False, level
        elif not rising and is_vowel and level > extreme + SYLLABLE_DIP_DB:
            count, rising, extreme = count + 1, True, level
        else:
            extreme = max(extreme, level) if rising else min(extreme, level)
    return count
