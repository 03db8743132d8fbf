"""PortAudio, loaded on first use so that the tutor opens without it."""

from types import ModuleType

from zhengyin.engine.errors import ZhengyinError


class DeviceError(ZhengyinError):
    """A sound device cannot be used. The window words each kind in the learner's language."""


class NoPortAudioError(DeviceError):
    """The PortAudio library is not installed."""


class NoMicrophoneError(DeviceError):
    """There is no input device, or it would not open."""


class NoSpeakersError(DeviceError):
    """There is no output device, or it would not open."""


def load_sounddevice() -> ModuleType:
    try:
        import sounddevice
    except OSError as error:
        raise NoPortAudioError(str(error)) from error
    module: ModuleType = sounddevice
    return module


def rescan_devices() -> None:
    """Notice devices that were plugged in since start-up. Every stream must be closed first."""
    sounddevice = load_sounddevice()
    # PortAudio lists devices only as it starts, and sounddevice has no public way to restart it.
    sounddevice._terminate()
    sounddevice._initialize()
