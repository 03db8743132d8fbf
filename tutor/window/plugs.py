"""Word from the system that a sound device was plugged in, pulled out or made the default."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject


def watch_plugs(
    parent: QObject, inputs_changed: Callable[[], None], outputs_changed: Callable[[], None]
) -> None:
    """PortAudio gives no such word, and on macOS would keep to the old device for ever."""
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it complains of every backend that is absent
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:  # on Linux it needs libpulse, which plain ALSA does without
        return
    devices = QMediaDevices(parent)
    devices.audioInputsChanged.connect(_on_change(devices.audioInputs, inputs_changed))
    devices.audioOutputsChanged.connect(_on_change(devices.audioOutputs, outputs_changed))


def _on_change(listed: Callable[[], list[Any]], changed: Callable[[], None]) -> Callable[[], None]:
    """Qt also signals a change of a device's format, which opening a Bluetooth microphone itself causes."""

    def identities() -> set[tuple[bytes, bool]]:
        return {(device.id().data(), device.isDefault()) for device in listed()}

    known = identities()

    def compare() -> None:
        nonlocal known
        before, known = known, identities()
        if known != before:
            changed()

    return compare
