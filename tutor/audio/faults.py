"""What can go wrong with a sound device. Each message names the cause and the cure."""

from zhengyin.engine.errors import ZhengyinError


class DeviceError(ZhengyinError):
    message: str

    def __init__(self) -> None:
        super().__init__(self.message)


class NoPortAudioError(DeviceError):
    message = (
        "Recording and playback need the PortAudio library, which is not installed "
        "(on Debian: libportaudio2). You can still open a recording from a file."
    )


class SoundSystemError(DeviceError):
    message = "The computer's sound system does not answer. Restart the computer, and try again."


class NoMicrophoneError(DeviceError):
    message = "No microphone is working. Plug one in and try again, or open a recording from a file."


class ClosedMicrophoneError(DeviceError):
    message = (
        "The microphone will not start. Check that it is plugged in, that no other program is using it, "
        "and that the system's privacy settings let Zhengyin use it."
    )


class UnpluggedError(DeviceError):
    message = "The microphone was unplugged or changed while you spoke. Check its plug, and say it again."


class MutedError(DeviceError):
    message = (
        "The microphone gave no sound. Check that it is not muted, and that the system's privacy settings "
        "let Zhengyin use it. Or choose another in Settings."
    )


class CutOutError(DeviceError):
    message = (
        "The microphone was silent for part of the recording. "
        "Check its plug and its mute switch, and say it again."
    )


class DroppedSoundError(DeviceError):
    message = "The computer was too busy and lost part of the recording. Please say it again."


class OverlapError(DeviceError):
    """Speech was under way as the speakers fell quiet: their own, or a first syllable that is cut short."""

    message = "The speakers were still playing. Wait until they have stopped, and say it again."


class NoSpeakersError(DeviceError):
    message = "No speakers or headphones are working. Plug some in, or choose others in Settings."
