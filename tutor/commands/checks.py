"""What `zhengyin doctor` tries. Each check says what it found, or raises with the cause and the cure."""

import shutil
import tempfile
import time
from contextlib import closing

import numpy as np

from zhengyin.engine.clips import VOICE_FOLDER, clip_name
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio import playback
from zhengyin.tutor.audio.faults import MutedError, NoMicrophoneError
from zhengyin.tutor.audio.microphone import Microphone
from zhengyin.tutor.audio.recorder import is_silent
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.error_log import log_path
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.home import data_folder, data_location
from zhengyin.tutor.settings import Settings

_PATIENCE_SECONDS = 10
_SILENT_SECONDS = 2  # a Bluetooth headset gives zeros as it wakes
_LEAST_FREE_BYTES = 50_000_000


def check_microphone() -> str:
    chosen, heard = _settings().microphone, np.zeros(0, np.float32)
    with closing(Microphone(chosen)) as microphone:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while is_silent(heard):
            if len(heard) >= _SILENT_SECONDS * microphone.rate:
                raise ZhengyinError(
                    f"{MutedError.message} If it mutes itself in a quiet room, speak as this runs."
                )
            if time.monotonic() > deadline or not microphone.is_running:
                raise NoMicrophoneError
            time.sleep(0.05)
            heard = np.concatenate([heard, *(block.samples for block in microphone.read())])
    return f"{_in_use(microphone.name, chosen)}, gives sound at {microphone.rate} Hz"


def check_speakers() -> str:
    """Plays silence: whether it could be heard is for the test recording in Settings."""
    chosen = _settings().speakers
    name = playback.play(Recording(np.zeros(160, np.float32), 16_000), chosen)
    playback.stop()
    return _in_use(name, chosen)


def check_data_folder() -> str:
    from zhengyin.tutor.lessons.library import Library
    from zhengyin.tutor.records.store import Store

    folder = data_folder()
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"test")
    except OSError as error:
        raise StorageError(
            f"{folder} cannot be written: {error.strerror}. Check its permissions and the free space, "
            "or set ZHENGYIN_HOME to another folder."
        ) from error
    if (free := shutil.disk_usage(folder).free) < _LEAST_FREE_BYTES:
        raise StorageError(f"The disk that holds {folder} is nearly full. Free some space.")
    try:
        Settings.load(folder)
        Library(folder).lessons()
        Store(folder)
    except StorageError as error:
        raise StorageError(f"{error} Put back a good copy, or move it away to start afresh.") from error
    log = f"; earlier errors are in {log_path().name}" if log_path().exists() else ""
    return f"{folder}, with {free / 1e9:.1f} GB free{log}"


def check_model() -> str:
    try:
        from zhengyin.engine.scorer import Scorer
        from zhengyin.tutor.audio.files import read_audio

        prompt = read_prompt("你好")
        Scorer().score(*read_audio(VOICE_FOLDER / clip_name(prompt)), prompt)
    except Exception as error:  # ONNX Runtime's errors have no common class
        raise ZhengyinError(
            f"The model cannot score a test recording ({error}). Install Zhengyin again. "
            "On Windows it also needs Microsoft's Visual C++ Redistributable."
        ) from error
    return "scores a test recording"


def _settings() -> Settings:
    try:
        return Settings.load(data_location())
    except StorageError:  # the data folder's check reports it
        return Settings()


def _in_use(name: str, chosen: str) -> str:
    return (
        f"“{name}”" if chosen in ("", name) else f"“{name}”, in place of “{chosen}”, which cannot be opened"
    )
