"""The data folder, which only its owner can read."""

import os
from pathlib import Path

from platformdirs import user_data_path

from zhengyin.tutor.errors import StorageError


def data_location() -> Path:
    """The folder named by `ZHENGYIN_HOME`, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("ZHENGYIN_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("zhengyin", appauthor=False)


def data_folder() -> Path:
    """The data folder, made if it is missing."""
    folder = data_location()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(
            f"The data folder {folder} cannot be made: {error.strerror}. Set ZHENGYIN_HOME to another folder."
        ) from error
    return folder
