import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.tutor.coaching.contours import Contour, contours_of, tone_shapes, with_right_tones
from zhengyin.tutor.coaching.voicing import sure_hops

MELODIES = {1: (1.25, 1.25), 2: (0.95, 0.95, 1.3), 3: (0.95, 0.75, 0.9), 4: (1.35, 1.1, 0.8)}


def semitones(samples):
    """The voiced pitch, less its unsteady ends."""
    track = track_pitch(samples)
    return 12 * np.log2(track.hertz[track.trust > 0.3][3:-3])


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.permutations([1, 2, 3, 4]), st.floats(100, 300), st.sampled_from([16_000, 44_100]))
def test_any_tone_becomes_any_other_in_the_speakers_range(attempt_at, hum, tones, middle, rate):
    wanted, said = tones[:2]
    recording = hum([middle * each for each in MELODIES[said]], rate=rate)
    scores = attempt_at(f"ma{wanted}", {(0, "tone"): str(said)}).scores
    pitch = semitones(with_right_tones(recording.samples, rate, scores)) - 12 * np.log2(middle)
    start, end, lowest = pitch[0], pitch[-1], pitch.min()
    assert np.abs(pitch).max() < 10
    assert {
        1: np.ptp(pitch) < 1.5 and lowest > 2,
        2: end - start > 3,
        3: lowest < -3 and min(start, end) - lowest > 1,
        4: start - end > 5,
    }[wanted], pitch.round(1)


def test_only_the_chosen_syllable_changes_and_it_joins_smoothly(attempt_at, hum):
    recording = hum([250, 250], [250, 250], [250, 250])
    scores = attempt_at("ma1 ma3 ma1", {(1, "tone"): "1"}).scores
    pitch = semitones(with_right_tones(recording.samples, recording.rate, scores, [1])) - 12 * np.log2(250)
    assert np.abs(pitch[:18]).max() < 0.3 and np.abs(pitch[-18:]).max() < 0.3
    assert pitch.min() < -6
    assert np.abs(np.diff(pitch)).max() < 3


def test_creak_is_cut_out_of_a_tone_that_should_have_none(attempt_at, hum):
    samples = hum([190, 150, 180]).samples
    samples[3600:4400] = np.random.default_rng(0).normal(0, 0.02, 800)
    track = track_pitch(with_right_tones(samples, 16_000, attempt_at("ma1", {(0, "tone"): "3"}).scores))
    voiced = np.flatnonzero(track.trust > 0.3)
    assert len(voiced) == np.ptp(voiced) + 1 >= 24


def test_a_neutral_tone_is_shortened(attempt_at, hum):
    recording = hum([250, 250], [250, 250])
    scores = attempt_at("妈妈", {(1, "tone"): "1"}).scores
    assert len(with_right_tones(recording.samples, 16_000, scores, [1])) < len(recording.samples) - 1600


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(st.sampled_from("12345"), min_size=3, max_size=3),
    st.integers(3200, 17600),
    st.integers(0, 16000),
)
def test_a_recording_cut_or_broken_anywhere_is_still_corrected(attempt_at, hum, tones, length, hole):
    samples = hum([200, 250], [250, 150], [150, 200]).samples[:length]
    samples[hole : hole + 800] = 0
    scores = attempt_at(" ".join(f"ba{tone}" for tone in tones)).scores
    result = with_right_tones(samples, 16_000, scores)
    assert result.dtype == np.float32 and 0.05 < np.abs(result).max() <= 1
    assert 0.4 < len(result) / length < 2


def test_a_whisper_is_left_as_it_is(attempt_at):
    noise = np.random.default_rng(0).normal(0, 0.05, 8000).astype(np.float32)
    assert with_right_tones(noise, 16_000, attempt_at("ma3").scores) == pytest.approx(noise, abs=0.01)


@pytest.mark.parametrize(("tone", "low", "high"), [(1, 4.5, 5), (3, 0.8, 2.2)])
def test_a_lone_syllable_lies_where_its_tone_belongs(attempt_at, hum, tone, low, high):
    track = track_pitch(hum([200 * each for each in MELODIES[tone]]).samples)
    _, (contour,) = contours_of(track, attempt_at(f"ma{tone}").scores)
    assert low < np.nanmedian(contour.said) < high


def test_a_run_tracked_an_octave_out_is_not_believed(attempt_at):
    hertz = np.full(50, 200, dtype=np.float32)
    hertz[20:26] = 100
    track = PitchTrack(hertz, np.ones_like(hertz), np.zeros_like(hertz))
    assert sure_hops(track, attempt_at("ma1").scores.syllables[0]).tolist() == [
        *range(10, 20),
        *range(26, 40),
    ]


def test_shapes_follow_their_context():
    half_third, high_neutral, full_third, _, low_neutral = tone_shapes([3, 5, 3, 4, 5], [0, 0, 1, 0, 1])
    assert half_third[-1] == min(half_third) and full_third[-1] > min(full_third) + 1
    assert min(high_neutral) > max(low_neutral)


def test_a_jolt_at_the_start_is_not_plotted_but_a_steep_fall_is() -> None:
    fall = np.linspace(5, 1, 18, dtype=np.float32)
    jolted = np.concatenate([[2.5, 3.8], fall])
    for said, hidden in ((fall, 0), (jolted, 2)):
        shown = Contour(np.arange(len(said)), said, said, (5, 1), ends_phrase=True).settled()
        np.testing.assert_array_equal(shown, [np.nan] * hidden + list(fall))
