"""Recordings from files: WAV, FLAC, Ogg, Opus, MP3 and M4A."""

import os
import sys
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.scorer import MAX_SECONDS
from zhengyin.tutor.audio.m4a import is_m4a, m4a_as_wav

AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a")
MAX_SAMPLES = int(MAX_SECONDS) * 192_000 * 2
"""Over all channels. It bounds memory, whatever rate and channel count a header claims."""
_UNKNOWN_LENGTH = 2**63 - 1


def read_audio(path: Path) -> tuple[NDArray[np.float32], int]:
    """The mono samples of a recording, shape (samples,), and their rate in hertz."""
    try:
        with path.open("rb") as file:  # the system names the cause better than libsndfile does
            if not (start := file.read(8)):
                raise RecordingError(f"{path} is an empty file.")
        name = str(path) if sys.platform == "win32" else os.fsencode(path)
        with soundfile.SoundFile(m4a_as_wav(path, MAX_SECONDS) if is_m4a(start) else name) as sound:
            _check_length(path, sound)
            channels, rate = sound.read(dtype="float32", always_2d=True), sound.samplerate
    except FileNotFoundError as error:
        raise RecordingError(f"There is no recording at {path}.") from error
    except OSError as error:
        raise RecordingError(f"{path} cannot be opened: {error.strerror}.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise RecordingError(
            f"{path} is not audio that can be opened, or is damaged. Use WAV, FLAC, Ogg, Opus, MP3 or M4A."
        ) from error
    if not len(channels):
        raise RecordingError(f"{path} holds no sound.")
    return loudest_channel(channels), rate


def loudest_channel(channels: NDArray[np.float32]) -> NDArray[np.float32]:
    """One channel of (samples, channels). An average would be spoilt by a dead or inverted one."""
    if channels.shape[1] == 1:
        return channels[:, 0]
    with np.errstate(invalid="ignore", over="ignore"):
        power = np.nan_to_num([channel.var() for channel in channels.T], posinf=0)
    return np.ascontiguousarray(channels[:, int(power.argmax())])


def _check_length(path: Path, sound: soundfile.SoundFile) -> None:
    if sound.frames == _UNKNOWN_LENGTH:
        raise RecordingError(f"{path} is unfinished: its header does not give its length. Save it again.")
    if sound.frames > MAX_SECONDS * sound.samplerate:
        raise RecordingError(
            f"{path} is longer than {MAX_SECONDS / 60:g} minutes. Cut it into shorter parts."
        )
    if sound.frames * sound.channels > MAX_SAMPLES:
        raise RecordingError(
            f"{path} is too large, with {sound.channels} channels at {sound.samplerate} Hz. Save it as mono."
        )
