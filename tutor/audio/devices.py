"""The sound devices, by name. PortAudio is loaded on first use, so that the tutor opens without it."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from types import ModuleType
from typing import Any, Literal

from zhengyin.tutor.audio.faults import NoPortAudioError, SoundSystemError

Direction = Literal["input", "output"]

_USUAL_RATES = (48_000, 44_100, 16_000)
_MME_NAME_LENGTH = 31
_ALSA_CARD_NUMBER = re.compile(r"(?<=\(hw:)\d+")
_ALIAS = re.compile(
    r"default|sysdefault|front|rear|center_lfe|side|surround\d+|iec958|spdif|hdmi|dmix|dsnoop"
    r"|lavrate|samplerate|speexrate|speex|upmix|vdownmix|Microsoft .* - (Input|Output)"
)
"""ALSA's plugins and Windows's Sound Mapper, which are other ways to a device that is listed anyway."""


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    """Stays the same when devices are renumbered."""
    index: int
    """Holds only until `rescan_devices`."""
    rate: int
    channels: int

    def formats(self) -> Iterator[tuple[int, int]]:
        """Rates and channel counts to try. A device may list a rate that it refuses, or refuse mono."""
        rates = dict.fromkeys((min(self.rate, _USUAL_RATES[0]), *_USUAL_RATES, self.rate))
        return product(rates, dict.fromkeys((min(self.channels, 2), 1, self.channels)))


def load_sounddevice() -> ModuleType:
    try:
        import sounddevice
    except (OSError, ImportError) as error:
        raise NoPortAudioError from error
    except Exception as error:  # importing starts PortAudio, whose own error cannot be named until it has
        raise SoundSystemError from error
    module: ModuleType = sounddevice
    return module


def rescan_devices() -> None:
    """Notice what has been plugged in or pulled out. Every stream must be closed first."""
    if not (sounddevice := sys.modules.get("sounddevice")):
        return
    # PortAudio lists devices only as it starts, and sounddevice has no public way to restart it.
    with suppress(sounddevice.PortAudioError):  # if the last start failed
        sounddevice._terminate()
    try:
        sounddevice._initialize()
    except sounddevice.PortAudioError as error:
        raise SoundSystemError from error


def list_devices(direction: Direction) -> list[Device]:
    """Each device once, though Windows lists it under four host APIs.

    The default one is used. On Windows that is MME, which converts any rate and works from any thread,
    where WASAPI takes only the mixer's rate and needs COM on the calling thread.
    """
    sounddevice = load_sounddevice()
    try:
        found = [info for info in sounddevice.query_devices() if info[f"max_{direction}_channels"]]
    except (sounddevice.PortAudioError, ValueError):
        return []
    devices, seen = [], Counter[str]()
    for info in found:
        if info["hostapi"] == sounddevice.default.hostapi and not _ALIAS.fullmatch(info["name"]):
            name = _lasting_name(info["name"], [other["name"] for other in found])
            seen[name] += 1
            devices.append(_device(name if seen[name] == 1 else f"{name} #{seen[name]}", info, direction))
    return devices


def devices_to_try(direction: Direction, chosen: str) -> list[Device]:
    """The chosen device if it is plugged in, and then the system's default if there is one."""
    sounddevice = load_sounddevice()
    devices = [device for device in list_devices(direction) if device.name == chosen] if chosen else []
    with suppress(sounddevice.PortAudioError, ValueError):
        default = sounddevice.query_devices(kind=direction)
        devices.append(_device(default["name"], default, direction))
    return devices


def _lasting_name(name: str, all_names: list[str]) -> str:
    """Whole where MME cut it short, and without ALSA's card number, which follows the order of plugging."""
    whole = {other for other in all_names if other.startswith(name) and other != name}
    if len(name) == _MME_NAME_LENGTH and len(whole) == 1:
        return whole.pop()
    return _ALSA_CARD_NUMBER.sub("*", name)


def _device(name: str, info: dict[str, Any], direction: Direction) -> Device:
    return Device(name, info["index"], round(info["default_samplerate"]), info[f"max_{direction}_channels"])
