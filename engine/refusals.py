"""Recordings that must get a reason, and no score."""

import numpy as np
from numpy.typing import ArrayLike

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.features import frame_levels, speech_level
from zhengyin.engine.likeness import sound_likenesses
from zhengyin.engine.phones import KIND_COLUMNS
from zhengyin.engine.resampling import offset_of, resampled
from zhengyin.engine.scores import Scores, SyllableScore
from zhengyin.engine.sound_quality import NO_SPEECH

MAX_SECONDS = 300
_LEAST_SECONDS = 0.1
_LEAST_RATE = 4000
_SILENT_DECIBELS = -100
_LEAST_VOWEL_FRAMES = 3
_MOST_EXTRA_SECONDS, _MOST_EXTRA_RATIO = 1.5, 3
_LEAST_LIKENESS, _BENEFIT_OF_DOUBT = 0.42, 0.8
"""The benefit is shared among the syllables. One or two may honestly be all wrong, and are marked so."""
_OTHER_WORDS = "That does not sound like this prompt. Read the words shown, in Mandarin."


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
    signal = resampled(signal, rate, offset_of(signal))
    if speech_level(frame_levels(signal)) < _SILENT_DECIBELS:
        raise RecordingError(NO_SPEECH)
    return signal


def require_speech(hearing: Hearing) -> None:
    if np.count_nonzero(hearing.phones[:, KIND_COLUMNS["final"]].sum(axis=1) > 0.5) < _LEAST_VOWEL_FRAMES:
        raise RecordingError(NO_SPEECH)


def require_prompt(scores: Scores) -> None:
    """Refuses other words. Tones are not looked at: an honest beginner may have them all wrong."""
    said = [syllable for syllable in scores.syllables if syllable.final.heard is not None]
    if not said:
        raise RecordingError(_OTHER_WORDS)
    spoken = sum(syllable.span.end - syllable.span.start for syllable in said)
    extra = sum(span.end - span.start for span in scores.extra)
    if extra > _MOST_EXTRA_SECONDS + _MOST_EXTRA_RATIO * spoken:
        raise RecordingError("Most of the recording is not this prompt. Read only the words shown.")
    # Syllables that were left out count against the reader only where something else was said instead.
    tried = len(said) + min(len(scores.syllables) - len(said), extra / spoken * len(said))
    likeness = sum(map(_likeness, said)) / tried
    if likeness < _LEAST_LIKENESS - _BENEFIT_OF_DOUBT / len(scores.syllables):
        raise RecordingError(_OTHER_WORDS)


def _likeness(syllable: SyllableScore) -> float:
    """From 0 to 1. A learner's mistakes are near the right sound, where another word's are anywhere."""
    credits = sound_likenesses(syllable)
    # One part in two fits by chance so often that it says little.
    return (sum(credits) / len(credits)) ** 2 if syllable.initial else credits[0]
