"""Real speech, through PulseAudio and PortAudio, into the real window."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile
from PySide6.QtCore import Qt

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.voice.clips import TeacherClips

CLEAR = "aishell1/S0150/BAC009S0150W0337.opus"  # 自动驾驶汽车的实现
TRIES = 4
SERVER = Path(__file__).parents[3] / "benchmarks" / "virtual_microphone.py"
PLUG_IN = """
import subprocess, sys
from PySide6.QtCore import QCoreApplication
from zhengyin.tutor.window.plugs import watch_plugs

application = QCoreApplication([])
watch_plugs(application, application.quit, lambda: None)
subprocess.Popen(["pactl", "load-module", "module-remap-source"])
sys.exit(application.exec())
"""


@pytest.fixture
def virtual_microphone(monkeypatch, tmp_path):
    """A private sound server whose only source hears its only sink. Gives a folder for clips."""
    if not all(map(shutil.which, ("pulseaudio", "paplay", "Xvfb"))):
        pytest.skip("needs pulseaudio, pulseaudio-utils and xvfb")
    with runpy.run_path(SERVER)["virtual_microphone"]() as variables:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield tmp_path


@pytest.fixture
def speak(virtual_microphone, speech, qtbot, answered):
    def say(window, clip):
        wav = virtual_microphone / "clip.wav"
        soundfile.write(wav, *soundfile.read(speech / clip))
        # On a loaded machine the tutor may lose sound and ask for the prompt again, as it would a learner.
        for _ in range(TRIES):
            qtbot.keyClick(window.practice, Qt.Key.Key_Space)
            assert window.services.sound.state == "recording"
            with subprocess.Popen(["paplay", wav]), answered(window):
                pass
            if "say it again" not in window.practice.results.summary.details.text():
                break
        assert window.practice.results.take, window.practice.results.summary.details.text()

    return say


def not_good(window):
    return {
        (index, kind): part.verdict
        for index, tile in window.practice.stage.view.tiles.items()
        for kind, part in tile.parts.items()
        if part.isVisible() and part.verdict != "good"
    }


def test_the_right_prompt_comes_out_green(speak, open_window, type_prompt):
    window = open_window()
    type_prompt(window, "自动驾驶汽车的实现")
    speak(window, CLEAR)
    assert "wrong" not in not_good(window).values()
    assert window.practice.results.take.left_out() == []


def test_a_near_miss_is_marked_at_that_part(speak, open_window, type_prompt):
    window = open_window()
    type_prompt(window, "自痛驾驶汽车的实现")  # tòng, where the speaker says dòng
    speak(window, CLEAR)
    assert not_good(window)[1, "initial"] == "wrong"
    detail = window.practice.results.detail
    assert detail.figures.text().startswith("Expected t · heard d")


def test_the_speakers_are_not_scored(
    virtual_microphone, open_window, type_prompt, speech, home, qtbot, until
):
    TeacherClips(home).save(read_prompt("自动驾驶汽车的实现"), Recording(*read_audio(speech / CLEAR)))
    window = open_window()
    type_prompt(window, "自动驾驶汽车的实现")
    window.practice.stage.listen.click()
    until(lambda: window.practice.record_bar.meter.value() > 50)
    qtbot.keyClick(window.practice, Qt.Key.Key_Space)
    until(lambda: window.practice.record_bar.meter.value() == 0)
    window.services.sound.stop_recording()
    until(lambda: window.practice.results.summary.headline.text() == "That could not be scored")
    assert window.services.learner.attempts == ()


def test_a_source_that_is_unloaded_in_mid_recording_gives_no_verdict(
    virtual_microphone, open_window, answered, until
):
    window = open_window()
    window.practice.record_bar.button.click()
    with answered(window):
        subprocess.run(["pactl", "unload-module", "module-null-sink"], check=True)
    assert "unplugged" in window.practice.results.summary.details.text()
    assert window.services.learner.attempts == ()
    subprocess.run(["pactl", "load-module", "module-null-sink", "rate=16000", "norewinds=1"], check=True)
    until(window.practice.record_bar.button.isEnabled)


def test_qt_gives_word_of_a_new_microphone(virtual_microphone):
    subprocess.run([sys.executable, "-c", PLUG_IN], check=True, timeout=60)
