import numpy as np
import pytest
import soxr

from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.ear import Ear
from zhengyin.tutor.audio.recording import Recording


class CountingScorer:
    def listen(self, _samples, _rate, earlier):
        return (earlier or 0) + 1


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_a_recording_heard_as_it_grows_is_resampled_with_no_seams(rate):
    samples, ear = np.random.default_rng(0).normal(0, 0.1, 9 * rate).astype(np.float32), Ear()
    for seconds in (0.3, 1.7, 2, 2.1, 6.5, 9):
        heard, hearings = ear.listen(CountingScorer(), Recording(samples[: round(seconds * rate)], rate))
    assert hearings == 6
    assert np.abs(heard.resampled - soxr.resample(samples, rate, RATE)).max() < 1e-5
