"""The data folder, which only its owner can read."""

import os
from pathlib import Path

from platformdirs import user_data_path

from zhengyin.tutor.errors import StorageError


def data_folder() -> Path:
    """The folder named by `ZHENGYIN_HOME`, or the system's usual place. It is made if it is missing."""
    chosen = os.environ.get("ZHENGYIN_HOME")
    folder = Path(chosen).expanduser() if chosen else user_data_path("zhengyin", appauthor=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(
            f"The data folder {folder} cannot be made: {error.strerror}. Set ZHENGYIN_HOME to another folder."
        ) from error
    return folder
