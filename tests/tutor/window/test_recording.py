"""Recording and opening files, and what is said when they go wrong."""

import importlib.abc
import sys

import numpy as np
import pytest
import soundfile
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.listener import Listener
from zhengyin.tutor.window.scoring import scorer

TEACHER = "words/yue-tan/6617.opus"  # 老师


def refusal(window):
    assert window.practice.results.take is None
    return window.practice.results.summary.details.text()


@pytest.fixture
def no_portaudio(monkeypatch):
    class Finder(importlib.abc.MetaPathFinder):
        def find_spec(self, name, path, target=None):
            if name == "sounddevice":
                raise OSError("PortAudio library not found")

    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(sys, "meta_path", [Finder(), *sys.meta_path])


def test_the_button_starts_and_stops(window, sound_card, speech, type_prompt, answered):
    type_prompt(window, "老师")
    button = window.practice.record_bar.button
    button.click()
    assert (button.text(), window.services.sound.state) == ("Stop", "recording")
    with answered(window):
        sound_card.say(soundfile.read(speech / TEACHER)[0])
        button.click()
    assert button.text() == "Record"
    assert window.practice.results.take.left_out() == []


def test_a_pause_before_the_last_syllable_is_waited_through(
    window, sound_card, speech, type_prompt, qtbot, answered
):
    type_prompt(window, "老师")
    samples, rate = soundfile.read(speech / TEACHER)
    join = round(
        rate * scorer().score(samples, rate, window.practice.selection.prompt).syllables[1].span.start
    )
    window.practice.record_bar.button.click()
    with qtbot.waitSignal(window.services.sound.paused, timeout=90_000):
        sound_card.say(np.pad(samples[:join], (0, 2 * rate)))
    with qtbot.waitCallback(timeout=90_000) as engine_has_answered:
        window.services.scoring._worker.run(
            lambda: None, done=engine_has_answered, failed=engine_has_answered
        )
    assert window.services.sound.state == "recording"
    with answered(window):
        sound_card.say(np.pad(samples[join:], (0, rate // 4)))
    assert window.practice.results.take.left_out() == []


def test_a_late_press_of_stop_does_not_wipe_the_result(window, type_prompt, say):
    type_prompt(window, "老师")
    window.practice.findChild(Listener).stopped_by_itself.connect(window.practice.record_bar.button.click)
    say(window, TEACHER)
    assert window.services.sound.state == "ready"


def test_nothing_is_played_into_a_recording(window, sound_card):
    window.practice.record_bar.button.click()
    window.services.sound.play(Recording(np.ones(800, np.float32), 16_000))
    assert not window.practice.stage.listen.isEnabled()
    window.close()
    assert sound_card.played == []


def test_an_attempt_that_cannot_be_stored_is_not_shown(window, type_prompt, say, home, until):
    until(lambda: window.services.learner.is_new)
    (home / "records.sqlite").write_text("not a database, whatever its name")
    type_prompt(window, "老师")
    say(window, TEACHER)
    assert "damaged" in refusal(window)


def test_the_meter_follows_the_microphone(window, sound_card, until):
    assert window.practice.record_bar.meter.value() == 0
    levels = []
    window.practice.record_bar.meter.valueChanged.connect(levels.append)
    sound_card.say(np.tile([0.3, -0.3], 800))
    until(lambda: levels)
    assert levels[0] > 70


def test_moving_on_abandons_the_recording(window, qtbot):
    for move_on in (window.practice.next.click, lambda: window.pages.setCurrentWidget(window.lessons)):
        qtbot.keyClick(window.practice, Qt.Key.Key_Space)
        assert window.services.sound.state == "recording"
        move_on()
        assert window.services.sound.state == "ready"
        assert window.practice.results.summary.headline.text() == "Read it aloud"


def test_without_portaudio_a_file_is_still_scored(
    no_portaudio, open_window, speech, type_prompt, opened, answered
):
    window = open_window()
    assert "PortAudio" in window.practice.microphone_notice.text()
    type_prompt(window, "老师")
    window.practice.open_button.click()
    dialog = opened(QFileDialog)
    dialog.focusWidget().setText(str(speech / TEACHER))
    with answered(window):
        dialog.accept()
    assert window.practice.results.take.left_out() == []


def test_a_file_that_is_not_audio_is_refused(window, tmp_path, answered):
    (tmp_path / "notes.wav").write_text("hello")
    with answered(window):
        window.practice.score_file(tmp_path / "notes.wav")
    assert "not audio" in refusal(window)


def test_changing_a_reading_scores_the_same_recording_again(window, speech, type_prompt, answered):
    type_prompt(window, "老师")
    with answered(window):
        window.practice.score_file(speech / TEACHER)
    with answered(window):
        window.practice.selection.type_reading(0, "nao3")
    assert window.practice.stage.view.tiles[0].parts["initial"].accessibleName() == "Initial n: wrong"
