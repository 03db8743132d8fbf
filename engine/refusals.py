"""Recordings that must get a reason, and no score."""

import numpy as np
import soxr
from numpy.typing import ArrayLike

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.features import frame_levels, speech_level
from zhengyin.engine.phones import KIND_COLUMNS
from zhengyin.engine.scores import Scores
from zhengyin.engine.timing import RATE

MAX_SECONDS = 300
_LEAST_SECONDS = 0.1
_LEAST_RATE = 4000
_SILENT_DECIBELS = -80
_LEAST_VOWEL_FRAMES = 3
_NO_SPEECH = "No speech was heard. Check that the microphone is on and near you, then read the prompt aloud."


def checked_samples(samples: ArrayLike, rate: float) -> Floats:
    """One channel of floats with a full scale of 1, brought to RATE."""
    signal = np.asarray(samples, dtype=np.float32)
    if signal.ndim != 1:
        raise RecordingError("The recording must have one channel. Mix it down first.")
    if rate < _LEAST_RATE:
        raise RecordingError(
            f"A sample rate of {rate:g} Hz is too low for speech. Record at 16,000 Hz or more."
        )
    if len(signal) > MAX_SECONDS * rate:
        raise RecordingError(
            f"The recording is longer than {MAX_SECONDS // 60} minutes. Split it into parts."
        )
    if len(signal) < _LEAST_SECONDS * rate:
        raise RecordingError("The recording is too short to hold any speech.")
    signal = np.nan_to_num(signal, posinf=0, neginf=0).clip(-1e5, 1e5)
    signal -= signal.mean()
    resampled: Floats = signal if rate == RATE else soxr.resample(signal, rate, RATE)
    if speech_level(frame_levels(resampled)) < _SILENT_DECIBELS:
        raise RecordingError(_NO_SPEECH)
    return resampled


def require_speech(hearing: Hearing) -> None:
    if np.count_nonzero(hearing.phones[:, KIND_COLUMNS["final"]].sum(axis=1) > 0.5) < _LEAST_VOWEL_FRAMES:
        raise RecordingError(_NO_SPEECH)


def require_prompt(scores: Scores) -> None:
    said = [syllable for syllable in scores.syllables if syllable.final.heard is not None]
    sounds = [part.score for syllable in said for part in syllable.parts if part.kind != "tone"]
    if not said or (len(scores.syllables) > 4 and np.mean(sounds) < 0.35):
        raise RecordingError("That does not sound like this prompt. Read the words shown, in Mandarin.")
