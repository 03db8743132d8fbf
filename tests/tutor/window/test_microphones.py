"""Faulty microphones, through the real callback. Each works, or gets a reason and is never an attempt."""

from typing import get_args

import numpy as np
import pytest
import soundfile
import soxr
from PySide6.QtWidgets import QPushButton

from zhengyin.engine.sound_quality import CLIPPED, TOO_NOISY, TOO_QUIET
from zhengyin.engine.tuning.validation import Outcome, Status
from zhengyin.tutor.audio.faults import DeviceError
from zhengyin.tutor.error_log import apology
from zhengyin.tutor.tuning.stored import ANOTHER_MODEL
from zhengyin.tutor.tuning.wording import sentences
from zhengyin.tutor.voice.model import NO_SYSTEM_VOICE, POOR_SYSTEM_VOICE, SYLLABLE_NOT_FOUND
from zhengyin.tutor.window import feed
from zhengyin.tutor.window.language import apply_language
from zhengyin.tutor.window.messages import translated

RATE = 16_000
BUILT_IN = "Built-in microphone"


@pytest.fixture(scope="module")
def word(speech):
    """老师 in a quiet room."""
    samples = np.pad(soundfile.read(speech / "words/yue-tan/6617.opus")[0], (RATE // 2, RATE))
    return samples + np.random.default_rng(0).normal(0, 3e-4, len(samples))


def vowel(samples):
    return int(np.abs(samples).argmax())


def replaced(samples, start, end, value):
    changed = samples.copy()
    changed[start:end] = value
    return changed


def hiss(level, length=9 * RATE):
    return np.random.default_rng(1).normal(0, level, length)


@pytest.fixture
def attempt(sound_card, type_prompt, answered, until):
    """Says the samples in blocks, presses Stop, and returns the refusal, or None if it was scored."""

    def record(window, samples, overflow_at=None):
        type_prompt(window, "老师")
        until(window.practice.record_bar.button.isEnabled)
        sound_card.is_trickling = False
        window.practice.record_bar.button.click()
        with answered(window):
            for number, block in enumerate(np.array_split(samples, 60)):
                sound_card.say(block, overflow=number == overflow_at)
            window.services.sound.stop_recording()
            window.services.sound.feed.poll()
            sound_card.is_trickling = True
        return refusal(window)

    return record


def refusal(window):
    if window.practice.results.take:
        return None
    assert window.services.learner.attempts == ()
    return window.practice.results.summary.details.text()


def is_heard_whole(window, samples, rate):
    take = window.practice.results.take
    kept = soxr.resample(take.recording.samples, take.recording.rate, rate)[: len(samples)]
    return take.left_out() == [] and abs(np.corrcoef(kept, samples[: len(kept)])[0, 1]) > 0.98


@pytest.fixture
def fresh(sound_card, open_window, until):
    """A window whose recordings begin with the first sample said, because nothing is in its lead-in."""

    def open_one():
        window = open_window()
        sound_card.is_trickling = False
        window.services.sound.start_recording(1)
        window.services.sound.cancel_recording()
        return window

    return open_one


@pytest.mark.parametrize(
    ("rate", "channels", "spoil"),
    [
        (16_000, 1, lambda x: x + 0.4),
        (16_000, 1, lambda x: np.where(np.arange(len(x)) % 997 == 0, np.nan, x + 0.4)),
        (44_100, 2, lambda x: np.column_stack([0 * x, x])),
        (48_000, 2, lambda x: np.column_stack([x, -x])),
        (48_000, 4, lambda x: np.column_stack([x * np.nan, 0 * x + 0.9, x, hiss(1e-3, len(x))])),
    ],
    ids=["offset", "stray NaNs", "left dead", "one inverted", "only the third of four"],
)
def test_a_device_with_only_one_format_works(sound_card, fresh, attempt, word, rate, channels, spoil):
    sound_card.unplug(BUILT_IN)
    sound_card.plug("Odd", rates=(rate,), channels=(channels,), default_samplerate=22_050)
    window, samples = fresh(), soxr.resample(word, RATE, rate)
    assert attempt(window, spoil(samples)) is None
    assert is_heard_whole(window, samples, rate)


def test_a_channel_that_dies_between_attempts_gives_way_at_once(sound_card, fresh, attempt, word):
    sound_card.plug("Loose jack", at=0, channels=(2,))
    window = fresh()
    attempt(window, np.column_stack([word, word]))
    assert attempt(window, np.column_stack([hiss(1e-6, len(word)), word])) is None
    assert window.practice.results.take.recording.samples.var() > word.var() / 2
    assert window.practice.results.take.left_out() == []


FAULTS = {
    "zeros": (lambda x: 0 * x, "muted"),
    "only an offset": (lambda x: 0 * x + 0.2, "muted"),
    "only hiss": (lambda x: hiss(1e-3), "No speech"),
    "a block of NaNs": (lambda x: replaced(x, vowel(x), vowel(x) + 480, np.nan), "lost part"),
    "a block of zeros": (lambda x: replaced(x, vowel(x), vowel(x) + 960, 0), "silent for part"),
    "muted in a vowel": (lambda x: replaced(x, vowel(x), None, 0), "silent for part"),
    "far too quiet": (lambda x: x / np.abs(x).max() / 2500, TOO_QUIET),
    "clipped": (lambda x: np.clip(300 * x, -1, 1), CLIPPED),
    "noisy": (lambda x: x + hiss(2 * x.std(), len(x)), TOO_NOISY),
}


def test_each_fault_of_the_stream_gets_its_reason_and_the_next_attempt_is_scored(window, attempt, word):
    assert "silent for part" in attempt(window, replaced(word, 0, vowel(word), 0)), "a late start"
    assert "lost part" in attempt(window, word, overflow_at=20)
    for name, (spoil, words) in FAULTS.items():
        assert words in (attempt(window, spoil(word)) or "scored"), name
    assert attempt(window, word) is None


def test_a_microphone_pulled_out_while_recording_gives_way_to_another(
    sound_card, open_window, type_prompt, answered, attempt, word
):
    sound_card.plug("Headset", at=0)
    window = open_window()
    type_prompt(window, "老师")
    window.practice.record_bar.button.click()
    with answered(window):
        sound_card.say(word[: vowel(word)])
        sound_card.unplug("Headset")
    assert "unplugged" in refusal(window)
    assert attempt(window, word) is None
    assert sound_card.stream.name == BUILT_IN
    assert not window.practice.microphone_notice.isVisible()


def test_a_stream_that_stalls_is_not_scored_when_stop_is_pressed(
    window, sound_card, type_prompt, answered, word, monkeypatch
):
    monkeypatch.setattr(feed, "_POLLS_FOR_NEXT_BLOCK", 30)
    type_prompt(window, "老师")
    window.practice.record_bar.button.click()
    with answered(window):
        sound_card.is_trickling = False
        sound_card.say(word[: vowel(word)])
        window.practice.record_bar.button.click()
    assert "unplugged" in refusal(window)


def test_record_waits_for_a_stream_that_starts_late(window, sound_card, until):
    sound_card.is_trickling, first = False, sound_card.stream
    window.services.sound.open_microphone()
    until(lambda: sound_card.stream is not first and window.services.sound.feed.microphone)
    assert not window.practice.record_bar.button.isEnabled()
    sound_card.is_trickling = True
    until(window.practice.record_bar.button.isEnabled)


def test_with_no_device_it_says_so_and_takes_one_that_is_plugged_in_later(sound_card, open_window, until):
    sound_card.devices = []
    page = open_window().practice
    assert "No microphone" in page.microphone_notice.text()
    assert not page.record_bar.button.isEnabled()

    sound_card.plug("Held by another program", rates=())
    page.microphone_notice.findChild(QPushButton).click()
    until(lambda: "no other program" in page.microphone_notice.text())

    sound_card.plug("Headset", at=0)
    until(page.record_bar.button.isEnabled)
    assert not page.microphone_notice.isVisible()


def test_a_new_default_is_followed_and_a_change_in_mid_recording_is_not_scored(
    window, sound_card, plugs, until, answered
):
    until(lambda: plugs.inputs_changed)
    sound_card.plug("Headset", at=0)
    plugs.inputs_changed()
    until(lambda: sound_card.stream.name == "Headset" and window.practice.record_bar.button.isEnabled())
    window.practice.record_bar.button.click()
    with answered(window):
        plugs.inputs_changed()
    assert "changed" in refusal(window)


def test_every_reason_has_a_translation(window, qapp):
    window.preferences.change(language="zh")
    apply_language(qapp, window.preferences)
    faults = [fault.message for fault in DeviceError.__subclasses__()]
    voice = NO_SYSTEM_VOICE, POOR_SYSTEM_VOICE, SYLLABLE_NOT_FOUND
    tuning = [line for status in get_args(Status) for line in sentences(Outcome(status, 1, 1, 1, 0.5, 0.5))]
    reasons = *faults, *voice, *tuning, ANOTHER_MODEL, CLIPPED, TOO_NOISY, TOO_QUIET, apology()
    assert [one for one in reasons if translated(one) == one] == []
