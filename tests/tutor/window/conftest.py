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
    default = SimpleNamespace(hostapi=0)

    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.devices = []
        """What is plugged in. The first of each direction is the default."""
        self.plug("Built-in microphone")
        self.plug("Built-in speakers", "output")
        self.played, self.played_on = [], []
        self.is_trickling = True
        self.stream = SimpleNamespace(active=False)
        self._listed = []

    def plug(self, name, direction="input", *, at=99, rates=(RATE,), channels=(1,), **listed):
        info = {"name": name, "hostapi": 0, "default_samplerate": rates[0] if rates else self.RATE}
        info |= {
            "max_input_channels": 0,
            "max_output_channels": 0,
            f"max_{direction}_channels": max(channels),
        }
        self.devices.insert(at, info | listed | {"rates": rates, "channels": channels})

    def unplug(self, name):
        self.devices = [info for info in self.devices if info["name"] != name]
        self.stream.active = self.stream.active and self.stream.name != name

    def say(self, samples, overflow=False):
        """One channel goes to them all."""
        if (stream := self.stream).active:
            columns = np.asarray(samples, np.float32).reshape(len(samples), -1)
            columns = np.broadcast_to(columns, (len(columns), stream.channels))
            status = SimpleNamespace(input_overflow=overflow, input_underflow=False)
            stream.callback(columns, len(columns), None, status)

    def query_devices(self, kind=None):
        found = [info for info in self._listed if not kind or info[f"max_{kind}_channels"]]
        if kind and not found:
            raise self.PortAudioError("Error querying device -1")
        return found[0] if kind else found

    def InputStream(self, device, samplerate, channels, callback, **_):
        name = self._check(device, samplerate, channels)
        stream = self.stream = SimpleNamespace(active=False, name=name, channels=channels, callback=callback)
        stream.start = lambda: setattr(stream, "active", True)
        stream.close = lambda: setattr(stream, "active", False)
        return stream

    def play(self, samples, rate, device, **_):
        self.played_on.append(self._check(device, rate, samples.shape[1]))
        self.played.append(samples[:, 0])

    def stop(self):
        pass

    def _terminate(self):
        assert not self.stream.active, "PortAudio would free the stream under its owner"

    def _initialize(self):
        """Like PortAudio, it lists devices only here."""
        self._listed = [info | {"index": index} for index, info in enumerate(self.devices)]

    def _check(self, device, rate, channels):
        info = self._listed[device]
        is_plugged = any(info["name"] == other["name"] for other in self.devices)
        if not (is_plugged and rate in info["rates"] and channels in info["channels"]):
            raise self.PortAudioError("Error opening stream")
        return info["name"]


@pytest.fixture(autouse=True)
def plugs(monkeypatch):
    """What the window does on word of a plug. Qt would listen to the developer's own sound server."""
    slots = SimpleNamespace(inputs_changed=None)
    monkeypatch.setattr(
        "zhengyin.tutor.window.sound.watch_plugs",
        lambda _, inputs, __: setattr(slots, "inputs_changed", inputs),
    )
    return slots


@pytest.fixture
def sound_card(qapp, monkeypatch):
    card = SoundCard()
    monkeypatch.setitem(sys.modules, "sounddevice", card)
    # A trickle of silence keeps the stream alive, and is too slow to end a recording by itself.
    trickle = QTimer(interval=20)
    trickle.timeout.connect(lambda: card.is_trickling and card.say(np.zeros(2)))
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
            sound_card.say(np.pad(soundfile.read(speech / clip)[0], (sound_card.RATE // 10, sound_card.RATE)))

    return record


@pytest.fixture
def type_prompt(qtbot):
    def type_into(window, text):
        window.practice.own_prompt.setFocus()
        window.practice.own_prompt.setText(text)
        qtbot.keyClick(window.practice.own_prompt, Qt.Key.Key_Return)

    return type_into
