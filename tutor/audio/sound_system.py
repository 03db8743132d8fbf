"""The open microphone and the lists of devices, which PortAudio can renew only together."""

from dataclasses import dataclass

from zhengyin.tutor.audio import playback
from zhengyin.tutor.audio.devices import list_devices, rescan_devices
from zhengyin.tutor.audio.microphone import Microphone


@dataclass(frozen=True, slots=True)
class DeviceNames:
    microphones: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()


class SoundSystem:
    """Its methods may block, and must all be called from one thread."""

    def __init__(self) -> None:
        self.names = DeviceNames()
        self._microphone: Microphone | None = None

    def reopen(self, chosen: str) -> Microphone:
        self.close()
        rescan_devices()
        self.names = DeviceNames(
            tuple(device.name for device in list_devices("input")),
            tuple(device.name for device in list_devices("output")),
        )
        self._microphone = Microphone(chosen)
        return self._microphone

    def close(self) -> None:
        playback.stop()
        if self._microphone:
            self._microphone.close()
            self._microphone = None
