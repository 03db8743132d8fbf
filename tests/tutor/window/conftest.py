"""A real window on a private screen, with a stand-in for the sound card."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QPushButton

from zhengyin.tutor.settings import Settings
from zhengyin.tutor.window.dialogs import Form
from zhengyin.tutor.window.main_window import MainWindow

PATIENCE_MS = 90_000  # only a failing test waits this long


@pytest.fixture(scope="session")
def qapp_args():
    if not shutil.which("Xvfb"):
        return ["zhengyin", "-platform", "offscreen"]
    # Qt aborts if its server goes first, so the server is left to end when this process lets go of it.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
    return ["zhengyin", "-platform", "xcb"]


@pytest.fixture(scope="session")
def own_dialogs(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)


@pytest.fixture
def until(qtbot):
    """Waits for a condition, while the window goes on working."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)


@pytest.fixture
def answered(qtbot):
    """A context that ends when the window shows verdicts or a refusal."""
    return lambda window: qtbot.waitSignal(window.practice.answered, timeout=PATIENCE_MS)


@pytest.fixture
def opened(qapp, until):
    """Waits for a dialog or a menu of some class, and returns it."""

    def visible(kind):
        return [
            widget for widget in qapp.topLevelWidgets() if isinstance(widget, kind) and widget.isVisible()
        ]

    def wait(kind):
        until(lambda: visible(kind))
        return visible(kind)[0]

    return wait


@pytest.fixture
def drop(qapp):
    def drop_on(window, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        details = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for event in (QDragEnterEvent, QDropEvent):
            qapp.sendEvent(window, event(QPointF(600, 300), *details))

    return drop_on


@pytest.fixture
def press(until):
    """Presses the button with some text, once it can be pressed."""

    def press_in(parent, text):
        def found():
            buttons = parent.findChildren(QPushButton)
            return [
                one for one in buttons if one.text().strip() == text and one.isVisible() and one.isEnabled()
            ]

        until(found)
        found()[0].click()

    return press_in


@pytest.fixture
def fill_in(opened):
    """Types into the fields of the open form, submits it, and returns it."""

    def submit(*texts):
        form = opened(Form)
        for field, text in zip(form.findChildren(QLineEdit), texts, strict=False):
            field.setText(text)
        form.submit.click()
        return form

    return submit


@pytest.fixture
def open_window(own_dialogs, qtbot, until, home):
    Settings(language="en").save(home)
    windows = []  # qtbot closes them, but does not keep them alive until then

    def open_one():
        windows.append(window := MainWindow(home))
        qtbot.addWidget(window)
        window.resize(1366, 700)  # what a title bar and a task bar leave of a small laptop's screen
        window.show()
        until(lambda: not window.services.shelf.is_busy and window.services.sound.state != "opening")
        window.activateWindow()
        until(window.isActiveWindow)
        return window

    return open_one


class SoundCard:
    """Stands in for sounddevice. What it is told to say goes through the real callback."""

    RATE = 16_000

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.has_microphone = self.has_speakers = True
        self.played = []
        self._callback = None
        self.stream = SimpleNamespace(active=False)

    def say(self, samples, overflow=False):
        if self.stream.active:
            column = np.asarray(samples, np.float32)[:, None]
            self._callback(column, len(column), None, SimpleNamespace(input_overflow=overflow))

    def query_devices(self, kind):
        if not (self.has_microphone if kind == "input" else self.has_speakers):
            raise self.PortAudioError("Error querying device -1")
        return {"default_samplerate": self.RATE}

    def InputStream(self, callback, **_):
        self._callback = callback
        stream = self.stream = SimpleNamespace(active=False)
        stream.start = lambda: setattr(stream, "active", True)
        stream.close = lambda: setattr(stream, "active", False)
        return stream

    def play(self, samples, _rate, **_):
        self.played.append(samples)

    def stop(self):
        pass

    _initialize = _terminate = stop


@pytest.fixture
def sound_card(qapp, monkeypatch):
    card = SoundCard()
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    # A trickle of silence keeps the stream alive, and is too slow to end a recording by itself.
    trickle = QTimer(interval=20)
    trickle.timeout.connect(lambda: card.say(np.zeros(2)))
    trickle.start()
    yield card
    trickle.stop()


@pytest.fixture
def window(sound_card, open_window):
    return open_window()


@pytest.fixture
def say(sound_card, speech, answered, until):
    """Records a clip of real speech, followed by a short silence, and waits for the answer."""

    def record(window, clip):
        until(window.practice.record_bar.button.isEnabled)
        window.practice.record_bar.button.click()
        with answered(window):
            sound_card.say(np.pad(soundfile.read(speech / clip)[0], (0, sound_card.RATE)))

    return record


@pytest.fixture
def type_prompt(qtbot):
    def type_into(window, text):
        window.practice.own_prompt.setFocus()
        window.practice.own_prompt.setText(text)
        qtbot.keyClick(window.practice.own_prompt, Qt.Key.Key_Return)

    return type_into
