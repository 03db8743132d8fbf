import numpy as np
import pytest
import soundfile
import soxr

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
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


def test_a_refusal_early_in_a_recording_does_not_change_its_scores(speech):
    scorer, ear, prompt = Scorer(), Ear(), read_prompt("自动驾驶汽车的实现。")
    samples, rate = soundfile.read(speech / "aishell1/S0150/BAC009S0150W0337.opus", dtype="float32")
    samples = np.pad(samples, (rate, 0))
    with pytest.raises(RecordingError):
        ear.listen(scorer, Recording(samples[:rate], rate))
    ear.listen(scorer, Recording(samples[: 3 * rate], rate))
    _, hearing = ear.listen(scorer, Recording(samples, rate))
    assert scorer.judge(hearing, prompt) == scorer.score(samples, rate, prompt)
