import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.pitch import track_pitch
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.timing import HOP, RATE


def voice(hertz, harmonics=range(1, 8)):
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return sum(np.cos(n * phase) / n for n in harmonics).astype(np.float32) / 4


def semitones_off(track, hertz):
    return np.abs(12 * np.log2(track.hertz / hertz))[5:-5].max()


@settings(derandomize=True, max_examples=30, deadline=None)
@given(start=st.floats(90, 380), octaves=st.floats(-0.45, 0.45))
def test_a_glide_is_tracked_without_octave_jumps(start, octaves):
    hertz = start * np.exp2(np.linspace(0, octaves, RATE // 2))
    assert semitones_off(track_pitch(voice(hertz)), hertz[::HOP]) < 0.5


def test_a_headset_that_drops_the_fundamental_does_not_change_the_pitch():
    assert semitones_off(track_pitch(voice(np.full(RATE, 110), range(3, 12))), 110) < 0.5


def test_noise_is_not_trusted():
    noise = np.random.default_rng(0).standard_normal(RATE, dtype=np.float32)
    assert track_pitch(noise).trust.mean() < 0.15


@pytest.mark.parametrize(("hertz", "stretch"), [(110, 1), (210, 1), (150, 1.5)])
def test_resynthesis_gives_the_pitch_and_length_asked_for(hertz, stretch):
    samples = voice(np.full(RATE // 2, 150), range(1, 20))
    track = track_pitch(samples)
    changed = resynthesise(samples, track, np.full_like(track.hertz, hertz), stretch)
    assert len(changed) == len(samples) * stretch
    assert semitones_off(track_pitch(changed), hertz) < 0.5
