"""Noticing the learner's pauses, and when to give up waiting for more.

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
EDGE_FRAMES = 5

WAIT_FOR_SPEECH_SECONDS = 8.0
WAIT_IN_PROMPT_SECONDS = 2.8  # a 2 s pause, and the unvoiced sound either side of it
WAIT_IN_PASSAGE_SECONDS = 6.0  # time to scroll and find the place
PAUSE_SECONDS = 0.2
UNSURE_PAUSE_SECONDS = 0.8


class EndpointDetector:
    def __init__(self, rate: int, room: Samples, is_passage: bool = False) -> None:
        """`room` is what the microphone heard just before. It tells how loud noise and other voices are."""
        self._rate = rate
        self._patience = WAIT_IN_PASSAGE_SECONDS if is_passage else WAIT_IN_PROMPT_SECONDS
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

    def has_waited_enough(self) -> bool:
        """True after a pause too long to be a hesitation, or a long wait with no speech at all."""
        vowels, _ = self._speech_frames()
        return _seconds_since(vowels) >= (self._patience if vowels.any() else WAIT_FOR_SPEECH_SECONDS)

    def pause(self) -> int | None:
        """The frame at which the present pause began, or None if the learner is not pausing."""
        vowels, loud = self._speech_frames()
        if not vowels.any():
            return None
        # Creak in a third tone, or the next consonant, is loud with no pitch. So is noise, but it lasts.
        is_the_learner = self._levels[vowels].max() > self._chatter + ABOVE_CHATTER_DB
        is_plain = is_the_learner and _seconds_since(loud) >= PAUSE_SECONDS
        if is_plain or _seconds_since(vowels) >= UNSURE_PAUSE_SECONDS:
            return int(np.flatnonzero(vowels)[-1])
        return None

    def began_in_speech(self) -> bool:
        return bool(self._speech_frames()[0][:EDGE_FRAMES].any())

    def _speech_frames(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """The frames that are vowels, and all those loud enough to be."""
        voiced = np.sort(self._levels[self._periodic])
        if len(voiced) < MIN_VOWEL_FRAMES:
            nothing = np.zeros(len(self._levels), bool)
            return nothing, nothing
        voice = voiced[-VOICE_FRAMES:][0]
        noise = np.percentile(np.concatenate([self._room_levels, self._levels]), NOISE_PERCENTILE)
        # The room's loudest sound may have been the learner rehearsing, so it cannot outweigh the voice.
        chatter = min(self._chatter + ABOVE_CHATTER_DB, voice - VOICE_OVER_CHATTER_DB)
        loud = self._levels > max(noise + ABOVE_NOISE_DB, chatter, voice - BELOW_VOICE_DB)
        starts = sliding_window_view(loud & self._periodic, MIN_VOWEL_FRAMES).all(axis=1)
        return np.convolve(starts, np.ones(MIN_VOWEL_FRAMES)) > 0, loud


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


def _seconds_since(frames: NDArray[np.bool_]) -> float:
    return (int(np.argmax(frames[::-1])) if frames.any() else len(frames)) * HOP_SECONDS
