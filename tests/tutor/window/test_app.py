"""The entry point, in a process of its own."""

import os
import subprocess
import sys

import pytest

OPEN_AND_CLOSE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from zhengyin.tutor.cli import main
from zhengyin.tutor.window import app

class ClosingApplication(QApplication):
    def exec(self):
        print(*(window.windowTitle().split()[0] for window in self.topLevelWidgets() if window.isVisible()))
        QTimer.singleShot(0, self.closeAllWindows)
        return super().exec()

app.QApplication = ClosingApplication
sys.modules["sounddevice"] = None  # keeps the test away from the real microphone
sys.exit(main([]))
"""


def run(**variables):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens} | variables
    command = [sys.executable, "-c", OPEN_AND_CLOSE]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_closing_while_the_model_still_loads_exits_cleanly():
    finished = run(QT_QPA_PLATFORM="offscreen")
    assert (finished.returncode, finished.stdout.split()) == (0, ["Zhengyin"]), finished.stderr


def test_with_no_screen_it_says_so():
    if sys.platform != "linux":
        pytest.skip("other systems always have a screen")
    finished = run()
    assert finished.returncode == 1
    assert "no screen" in finished.stderr
