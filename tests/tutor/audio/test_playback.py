import numpy as np
import pytest

from zhengyin.tutor.audio.playback import PEAK, TAIL_SECONDS, prepare
from zhengyin.tutor.audio.recording import Recording

TONE = np.cos(2 * np.pi * 200 * np.arange(16_000) / 16_000).astype(np.float32)


def test_a_quiet_recording_is_resampled_raised_and_faded():
    played = prepare(Recording(0.05 * TONE, 16_000), 48_000)
    assert len(played) == (1 + TAIL_SECONDS) * 48_000
    assert np.abs(played).max() == pytest.approx(PEAK, rel=0.15)
    assert played[0] == played[47_999] == 0


@pytest.mark.parametrize("length", [0, 100])
def test_silence_stays_silent(length):
    assert not prepare(Recording(np.zeros(length, np.float32), 16_000), 44_100).any()


def test_a_span_may_reach_outside_the_recording():
    recording = Recording(TONE, 16_000)
    assert recording.between(-1, 0.25).seconds == recording.between(0.75, 2).seconds == 0.25
