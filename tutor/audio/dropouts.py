"""Digital silence in a recording, where a microphone was muted, unplugged or not yet awake.

A noise gate gives digital silence too, but at both ends of the speech, and never straight after a vowel.
"""

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording

_STEP_SECONDS = 0.01
_VOICE_STEPS = 10  # the voice's level is the one that this many steps reach
_VOWEL_BELOW_VOICE_DB, _CONSONANT_BELOW_VOICE_DB = 10, 30
_END_STEPS = 10
_LEAST_GAP_STEPS, _LEAST_PAUSE_STEPS = 2, 100


def is_cut_out(recording: Recording, scores: Scores | None, *, is_first_sound: bool) -> bool:
    """Whether speech was lost. `scores` is None if the engine refused the recording.

    `is_first_sound` says that the microphone had given nothing but digital silence until this attempt.
    """
    spread = _spread(recording)
    silent = spread == 0
    is_left_out = bool(scores and any(syllable.final.heard is None for syllable in scores.syllables))
    # A weak sound before a silence may be a word's own end, unless something is missing.
    depth = _CONSONANT_BELOW_VOICE_DB if is_left_out else _VOWEL_BELOW_VOICE_DB
    voice = np.sort(spread)[-_VOICE_STEPS:].min(initial=np.inf)
    speech, vowel = (spread > voice * 10 ** (-decibels / 20) for decibels in (depth, _VOWEL_BELOW_VOICE_DB))
    ends = silent[:_END_STEPS].any(), silent[-_END_STEPS:].any()
    for start, end in np.flatnonzero(np.diff(silent, prepend=False, append=False)).reshape(-1, 2):
        if end - start < _LEAST_GAP_STEPS:
            continue
        is_pause = all(ends) and end - start >= _LEAST_PAUSE_STEPS and end < len(silent) and not is_left_out
        # The step between speech and the silence may be partly either.
        cuts_speech = not is_pause and speech[:start][-2:].any()
        wakes_in_a_vowel = (is_left_out or (is_first_sound and start == 0)) and vowel[end:][:2].any()
        if cuts_speech or wakes_in_a_vowel or not any(ends) or (is_left_out and not all(ends)):
            return True
    return False


def _spread(recording: Recording) -> NDArray[np.float32]:
    """From lowest to highest sample in each step, which is 0 for silence even with a DC offset."""
    step = round(_STEP_SECONDS * recording.rate)
    spread: NDArray[np.float32] = np.ptp(
        recording.samples[: len(recording.samples) // step * step].reshape(-1, step), axis=1
    )
    return spread
