"""Errors in words that a learner can act on."""

from PySide6.QtCore import QCoreApplication

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.audio.devices import NoMicrophoneError, NoPortAudioError, NoSpeakersError
from zhengyin.tutor.audio.recorder import DroppedSoundError, MutedError


def explain(error: Exception) -> str:
    match error:
        case NoPortAudioError():
            return QCoreApplication.translate(
                "Failures",
                "Recording and playback need the PortAudio library, which is not installed "
                "(on Debian: libportaudio2). You can still open a recording from a file.",
            )
        case NoMicrophoneError():
            return QCoreApplication.translate(
                "Failures",
                "No microphone is working. Plug one in and try again, or open a recording from a file.",
            )
        case NoSpeakersError():
            return QCoreApplication.translate(
                "Failures", "No speakers or headphones were found, so nothing can be played."
            )
        case MutedError():
            return QCoreApplication.translate(
                "Failures",
                "The microphone gave no sound. Check that it is not muted, and that Zhengyin may use it.",
            )
        case DroppedSoundError():
            return QCoreApplication.translate(
                "Failures", "The computer was too busy and lost part of the recording. Please say it again."
            )
        case ZhengyinError():
            return str(error)
        case _:
            return QCoreApplication.translate("Failures", "Something went wrong: {}").format(error)
