"""`zhengyin doctor`, here for the stand-in sound card and for Qt."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QFontDatabase

from zhengyin.tutor.cli import main

BARE_MACHINE = """
import sys

class Missing:
    def find_spec(self, name, path, target=None):
        if name == "sounddevice":
            raise OSError("PortAudio library not found")
        if name.startswith("PySide6.Qt"):
            raise ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")

sys.meta_path.insert(0, Missing())
from zhengyin.tutor.cli import main
sys.exit(main(sys.argv[1:]))
"""


def failures(output):
    lines = [json.loads(line) for line in output.splitlines()]
    checks = ["microphone", "speakers", "window", "fonts", "data folder", "model"]
    assert [line["check"] for line in lines] == checks
    return {line["check"]: line["detail"] for line in lines if line["status"] != "ok"}


@pytest.fixture
def doctor(sound_card, monkeypatch, capsys):
    def run(heard):
        sound_card._initialize()
        monkeypatch.setattr("time.sleep", lambda _: sound_card.say(heard))
        return main(["doctor", "--json"]), failures(capsys.readouterr().out)

    return run


def test_a_sound_machine_passes(doctor):
    assert doctor(np.random.default_rng(0).normal(0, 1e-4, 800)) == (0, {})


def test_each_fault_is_named_with_its_cure(doctor, sound_card, home, monkeypatch):
    sound_card.unplug("Built-in speakers")
    (home / "records.sqlite").write_text("not a database, whatever its name")
    monkeypatch.setattr(QFontDatabase, "families", lambda _: [])
    monkeypatch.setattr("zhengyin.engine.scorer.ENCODER_FILE", "templates.json")
    for variable in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(variable, raising=False)
    status, failed = doctor(np.zeros(8000))
    cures = {
        "microphone": "muted",
        "speakers": "Plug some in",
        "window": "no screen",
        "fonts": "fonts-noto-cjk",
        "data folder": "good copy",
        "model": "Install Zhengyin again",
    }
    assert status == 1
    assert [check for check, cure in cures.items() if cure not in failed[check]] == []


def test_it_runs_with_no_portaudio_and_no_libraries_for_qt():
    def run(*arguments):
        command = [sys.executable, "-c", BARE_MACHINE, *arguments]
        return subprocess.run(
            command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True
        )

    finished = run("doctor", "--json")
    failed = failures(finished.stdout)
    assert (finished.returncode, list(failed)) == (1, ["microphone", "speakers", "window", "fonts"])
    assert "libportaudio2" in failed["microphone"]
    assert "libegl1" in failed["window"]
    assert "libegl1" in run().stderr
