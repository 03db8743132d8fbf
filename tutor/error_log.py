"""The log of unexpected errors, in the data folder."""

import sys
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.home import data_folder, data_location

MOST_BYTES = 200_000
"""In the log, and again in the one before it."""
_MOST_CHARACTERS = 10_000
_lock = threading.Lock()


def log_path() -> Path:
    return data_location() / "errors.log"


def apology() -> str:
    return (
        "Something unexpected went wrong, and that step was not finished. Try it again. "
        f"If it keeps happening, run “zhengyin doctor”. The details are in {log_path()}."
    )


def log_error(error: BaseException) -> None:
    """A refusal is not logged. Never raises: if the log cannot be written, standard error takes its place."""
    if isinstance(error, ZhengyinError):
        return
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    details = "".join(traceback.format_exception(error))
    if len(details) > _MOST_CHARACTERS:
        details = f"{details[: _MOST_CHARACTERS // 2]}\n…\n{details[-_MOST_CHARACTERS // 2 :]}"
    entry = (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')} on {sys.platform}, Python {sys.version.split()[0]}\n{details}"
    )
    try:
        data_folder()
        with _lock:  # the file is not held open, or on Windows no other Zhengyin could rotate it
            log = RotatingFileHandler(log_path(), "a", MOST_BYTES, 1, "utf-8", errors="backslashreplace")
            log.emit(makeLogRecord({"msg": entry}))
            log.close()
    except (OSError, StorageError):
        with suppress(OSError, ValueError):
            print(entry, file=sys.stderr)
