"""Real speech, through PulseAudio and PortAudio, into the real window."""

import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest
import soundfile
from PySide6.QtCore import Qt

CLEAR = "aishell1/S0150/BAC009S0150W0337.opus"  # 自动驾驶汽车的实现
EVERYDAY = "aishell1/S0252/BAC009S0252W0289.opus"  # a dev speaker, some of whose parts score in between
TRIES = 4


@pytest.fixture
def virtual_microphone(monkeypatch):
    """A private sound server whose only source hears its only sink. Gives the server's folder."""
    if not all(map(shutil.which, ("pulseaudio", "paplay", "Xvfb"))):
        pytest.skip("needs pulseaudio, pulseaudio-utils and xvfb")
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are too long for a socket's path
        folder = Path(name)
        (folder / "alsa.conf").write_text("pcm.!default { type pulse }\n")
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("PULSE_COOKIE", str(folder / "cookie"))
        command = [
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=info"),
            *("--log-target=stderr", "--load=module-null-sink norewinds=1"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]
        private = {"HOME": name, "XDG_CONFIG_HOME": name, "XDG_RUNTIME_DIR": name, "LC_ALL": "C"}
        with subprocess.Popen(
            command, env={"PATH": os.environ["PATH"], **private}, stderr=subprocess.PIPE
        ) as server:
            try:
                assert any(b"Daemon startup complete" in line for line in server.stderr)
                threading.Thread(target=server.stderr.read, daemon=True).start()  # a full pipe would stop it
                yield folder
            finally:
                server.terminate()


@pytest.fixture
def speak(virtual_microphone, speech, qtbot, answered):
    def say(window, clip):
        wav = virtual_microphone / "clip.wav"
        soundfile.write(wav, *soundfile.read(speech / clip))
        # On a loaded machine the tutor may lose sound and ask for the prompt again, as it would a learner.
        for _ in range(TRIES):
            qtbot.keyClick(window.practice, Qt.Key.Key_Space)
            assert window.sound.state == "recording"
            with subprocess.Popen(["paplay", wav]), answered(window):
                pass
            if "say it again" not in window.practice.results.summary.details.text():
                break
        assert window.practice.results.attempt, window.practice.results.summary.details.text()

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
    assert not_good(window) == {}
    assert window.practice.results.summary.headline.text().startswith("Well done")


def test_a_near_miss_is_marked_at_that_part(speak, open_window, type_prompt):
    window = open_window()
    type_prompt(window, "自痛驾驶汽车的实现")  # tòng, where the speaker says dòng
    speak(window, CLEAR)
    assert not_good(window) == {(1, "initial"): "wrong"}
    detail = window.practice.results.detail
    assert (detail.expected.text(), detail.heard.text()) == ("t", "d")


def test_the_slider_changes_verdicts(speak, open_window, type_prompt, qtbot):
    window = open_window()
    type_prompt(window, "这类可穿戴设备续航能达到数周数月乃至一年")
    speak(window, EVERYDAY)
    qtbot.keyClick(window.practice.strictness.slider, Qt.Key.Key_Home)
    lenient = not_good(window)
    qtbot.keyClick(window.practice.strictness.slider, Qt.Key.Key_End)
    assert lenient.keys() < not_good(window).keys()
