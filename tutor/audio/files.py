"""Recordings from files: WAV, FLAC, Ogg, Opus, MP3 and M4A."""

import os
import sys
from collections.abc import Iterator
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
_BLOCK = 2**19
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
            samples, rate = _loudest_channel(sound), sound.samplerate
    except FileNotFoundError as error:
        raise RecordingError(f"There is no recording at {path}.") from error
    except OSError as error:
        raise RecordingError(f"{path} cannot be opened: {error.strerror}.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise RecordingError(
            f"{path} is not audio that can be opened, or is damaged. Use WAV, FLAC, Ogg, Opus, MP3 or M4A."
        ) from error
    if not len(samples):
        raise RecordingError(f"{path} holds no sound.")
    return samples, rate


def _loudest_channel(sound: soundfile.SoundFile) -> NDArray[np.float32]:
    """An average would be spoilt by a dead or inverted channel. Only one is ever in memory whole."""
    channel = 0
    if sound.channels > 1:
        with np.errstate(invalid="ignore", over="ignore"):
            powers = [[len(block) * each.var() for each in block.T] for block in _blocks(sound)]
        channel = int(np.nan_to_num(powers, posinf=0).sum(axis=0).argmax())
        sound.seek(0)
    samples, length = np.empty(sound.frames, np.float32), 0
    for block in _blocks(sound):
        samples[length : length + len(block)] = block[:, channel]
        length += len(block)
    return samples[:length]


def _blocks(sound: soundfile.SoundFile) -> Iterator[NDArray[np.float32]]:
    """`sound.blocks` would pad a file that is shorter than its header says."""
    while len(block := sound.read(_BLOCK // sound.channels, dtype="float32", always_2d=True)):
        yield block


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
