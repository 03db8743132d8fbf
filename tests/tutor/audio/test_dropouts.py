from types import SimpleNamespace

import numpy as np
import pytest

from zhengyin.tutor.audio.dropouts import is_cut_out
from zhengyin.tutor.audio.recording import Recording

LEVELS = {"0": 0, ".": 0.001, "s": 0.02, "A": 0.3}
"""Digital silence, the room, a consonant and a vowel. Each letter lasts 0.2 s."""


@pytest.mark.parametrize(
    ("sound", "left_out", "is_first_sound", "is_cut"),
    [
        pytest.param("..A.A..", True, True, False, id="a learner who stops half-way"),
        pytest.param("00.A.0.A.00", True, True, False, id="the same through a noise gate"),
        pytest.param("00A.00", False, False, False, id="a gate that opens late"),
        pytest.param("00.A000000A.00", False, False, False, id="a pause spliced in"),
        pytest.param("..A.A.00", False, False, False, id="muted after the end"),
        pytest.param("00..A.A..", False, True, False, id="awake in time"),
        pytest.param("..A.000", True, False, True, id="muted between words"),
        pytest.param("000.A..", True, True, True, id="awake between words"),
        pytest.param("000A..", False, True, True, id="awake in a vowel"),
        pytest.param("000A.00", True, False, True, id="unmuted in a vowel"),
        pytest.param("00.A000000", False, False, True, id="muted in a vowel"),
        pytest.param("00.As0000", True, False, True, id="muted in a consonant"),
        pytest.param("00.As0000", False, False, False, id="a gate that shuts early"),
        pytest.param("00.A0A.00", False, False, True, id="a gap in a vowel"),
        pytest.param("..A.0.A..", False, False, True, id="a gap in a consonant"),
    ],
)
def test_lost_speech_is_told_from_a_noise_gate(sound, left_out, is_first_sound, is_cut):
    levels = np.repeat([LEVELS[letter] for letter in sound], 3200)
    samples = 0.1 + levels * np.random.default_rng(0).uniform(-1, 1, len(levels))
    final = SimpleNamespace(heard=None if left_out else "a")
    scores = SimpleNamespace(syllables=[SimpleNamespace(final=final)])
    recording = Recording(samples.astype(np.float32), 16_000)
    assert is_cut_out(recording, scores, is_first_sound=is_first_sound) == is_cut
