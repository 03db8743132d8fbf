import numpy as np
import pytest
import soundfile

from zhengyin.tutor.audio.faults import DroppedSoundError, MutedError, OverlapError
from zhengyin.tutor.audio.microphone import Block
from zhengyin.tutor.audio.recorder import Recorder, meter_level

RATE = 16_000
BLOCK = 480


def silence(seconds):
    return np.zeros(round(seconds * RATE))


def syllables(count):
    """Voiced bursts of a quarter of a second."""
    time = np.arange(RATE // 4) / RATE
    voice = sum(np.sin(2 * np.pi * 140 * harmonic * time) / harmonic for harmonic in range(1, 12))
    return np.tile(0.2 * voice * np.hanning(len(time)), count)


def feed(recorder, samples, until=Recorder.is_finished):
    """Returns the seconds that had been fed when `until` came true, or None if it did not."""
    for start in range(0, len(samples), BLOCK):
        recorder.feed(Block(samples[start : start + BLOCK].astype(np.float32)))
        if until(recorder):
            return (start + BLOCK) / RATE
    return None


def stop_time(sound, count, until=Recorder.is_finished, *, gain=1.0, noise=1e-4, hum=0.0, offset=0.0):
    heard = np.concatenate([silence(3), sound, silence(9)])
    heard += np.random.default_rng(0).normal(0, noise, len(heard))
    heard += hum * np.sin(2 * np.pi * 50 * np.arange(len(heard)) / RATE) + offset
    recorder = Recorder(RATE, max_seconds=60)
    feed(recorder, gain * heard[: 3 * RATE])
    recorder.start(count)
    return feed(recorder, gain * heard[3 * RATE :], until)


MICROPHONES = pytest.mark.parametrize(
    "microphone",
    [{}, {"noise": 0}, {"gain": 0.005}, {"noise": 0.03}, {"hum": 0.2, "offset": 0.2}],
    ids=["clean", "gated", "quiet", "noisy", "humming"],
)


@MICROPHONES
def test_a_pause_is_noticed_soon_after_the_last_syllable(microphone):
    assert 2.1 < stop_time(np.concatenate([silence(1), syllables(4)]), 4, Recorder.pause, **microphone) < 2.3


@MICROPHONES
def test_waits_through_a_hesitation_in_mid_prompt(microphone):
    assert stop_time(np.concatenate([syllables(4), silence(2), syllables(4)]), 8, **microphone) > 4


def test_stops_when_the_learner_gives_up_half_way():
    assert stop_time(syllables(4), 8) < 4


@MICROPHONES
def test_gives_up_when_nobody_speaks(microphone):
    assert 7.5 < stop_time(silence(0), 2, **microphone) < 8.2


def test_a_key_click_and_a_breath_are_not_the_speech():
    noise = np.random.default_rng(1).normal(0, 0.2, RATE // 2)
    sound = np.concatenate([noise[:200], silence(0.3), noise / 10, silence(3), syllables(1)])
    assert stop_time(sound, 1) > len(sound) / RATE


@pytest.mark.parametrize(("gain", "noise"), [(1, 0), (0.01, 0), (1, 0.3)])
def test_real_speech_with_a_hesitation_is_recorded_to_its_end(speech, gain, noise):
    samples, _ = soundfile.read(speech / "aishell1/S0252/BAC009S0252W0207.opus")
    middle = len(samples) // 2
    sound = np.concatenate([samples[:middle], silence(1.5), samples[middle:]])
    stopped = stop_time(sound, 11, gain=gain, noise=max(noise * samples.std(), 1e-4))
    assert 0 < stopped - len(sound) / RATE < 3


def test_other_voices_in_the_room_neither_end_nor_prolong_the_recording():
    heard = 0.12 * syllables(60)
    heard[5 * RATE : 6 * RATE] += syllables(4)
    recorder = Recorder(RATE, 60)
    feed(recorder, heard[: 3 * RATE])
    recorder.start(4)
    assert 3.1 < feed(recorder, heard[3 * RATE :], Recorder.pause) < 3.3


def test_speech_that_began_just_before_the_key_is_kept():
    recorder, word = Recorder(RATE, 60), syllables(2).astype(np.float32)
    feed(recorder, np.concatenate([silence(2), word[: RATE // 4]]))
    recorder.start(2)
    feed(recorder, word[RATE // 4 :])
    assert np.array_equal(recorder.finish().samples[-len(word) :], word)


def test_playback_before_the_key_is_not_kept():
    recorder = Recorder(RATE, 60)
    feed(recorder, syllables(4))
    recorder.skip()
    recorder.start(1)
    feed(recorder, np.concatenate([silence(0.25), syllables(1)]))
    assert recorder.finish().seconds == 0.5


def test_speech_that_overlaps_the_speakers_is_refused():
    recorder = Recorder(RATE, 60)
    recorder.start(2)
    recorder.skip()
    feed(recorder, np.concatenate([syllables(2)[RATE // 10 :], silence(1)]))
    with pytest.raises(OverlapError):
        recorder.finish()


def test_stops_at_the_longest_recording_that_can_be_scored():
    recorder = Recorder(RATE, max_seconds=2)
    recorder.start(100)
    assert feed(recorder, syllables(20)) < 2.1
    assert recorder.finish().seconds == 2


def test_a_gap_spoils_only_the_attempt_that_it_falls_in():
    recorder, gap = Recorder(RATE, 60), Block(syllables(1).astype(np.float32), follows_gap=True)
    recorder.feed(gap)
    recorder.start(1)
    assert recorder.finish().seconds == 0.25
    recorder.start(1)
    recorder.feed(gap)
    with pytest.raises(DroppedSoundError):
        recorder.finish()


def test_digital_silence_is_a_muted_microphone():
    recorder = Recorder(RATE, 60)
    recorder.start(1)
    feed(recorder, silence(1))
    with pytest.raises(MutedError):
        recorder.finish()


def test_the_meter_is_in_decibels_and_ignores_an_offset():
    square = np.tile(np.float32([1, -1]), 100)
    levels = [meter_level(gain * square + 0.25) for gain in (0, 10**-1.5, 1)]
    assert levels == pytest.approx([0, 0.5, 1], abs=1e-3)


def test_a_passage_allows_a_longer_pause_than_a_sentence():
    sound = np.concatenate([syllables(4), silence(4), syllables(4)])
    assert stop_time(sound, 20) < 5 < 6 < stop_time(sound, 200)
