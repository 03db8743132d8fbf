import numpy as np
import pytest
import soundfile
import soxr

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.sound_quality import require_clear_sound
from zhengyin.engine.timing import RATE


@pytest.fixture(
    scope="module", params=["aishell1/S0150/BAC009S0150W0337.opus", "syllables/chen-wang/pang2.opus"]
)
def voice(request, speech):
    samples = soundfile.read(speech / request.param)[0]
    return samples / np.abs(samples).max()


def check(samples, rate=RATE):
    require_clear_sound(checked_samples(samples, rate))


def with_hiss(samples, decibels):
    return samples + np.random.default_rng(0).normal(0, samples.std() / 10 ** (decibels / 20), len(samples))


def hum(length):
    return np.sin(2 * np.pi * 50 * np.arange(length) / RATE)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda x: x / 2500, "too quiet"),
        (lambda x: np.clip(100 * x, -1, 1), "distorted"),
        (lambda x: soxr.resample(np.clip(300 * x, -1, 1) / 10, 1, 1.01) + 0.2, "distorted"),
        (lambda x: with_hiss(x, 0), "too much noise"),
        (lambda x: np.pad(with_hiss(np.pad(x, RATE // 2), 3), 5 * RATE), "too much noise"),
    ],
    ids=["quiet", "clipped", "clipped and then turned down", "noisy", "noisy between digital silences"],
)
def test_very_poor_sound_is_refused_with_its_cause(voice, spoil, cause):
    with pytest.raises(RecordingError, match=cause):
        check(spoil(voice))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda x: x / 300,
        lambda x: np.clip(3 * x, -1, 1),
        lambda x: with_hiss(x, 15),
        lambda x: with_hiss(np.pad(x, 60 * RATE), 0),
        lambda x: x + hum(len(x)) / 2,
        lambda x: soxr.resample(soxr.resample(x, 2, 1), 1, 2),
    ],
    ids=["quiet", "clipped", "noisy", "amid minutes of hiss", "humming", "8 kHz"],
)
def test_moderately_poor_sound_is_let_through(voice, spoil):
    check(spoil(voice))


@pytest.mark.parametrize("seconds", [0.2, 0.7, 2])
@pytest.mark.parametrize("hertz", [95, 300])
def test_a_level_vowel_with_no_silence_around_it_is_not_taken_for_noise_or_clipping(hertz, seconds):
    time = np.arange(round(seconds * RATE)) / RATE
    check(sum(np.sin(2 * np.pi * hertz * number * time) / number**2 for number in range(1, 20)) / 2)
