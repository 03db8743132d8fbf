"""Files that leave the data folder: written whole or not at all, under names that are safe anywhere."""

import re
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import BinaryIO

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.database import Database
from zhengyin.tutor.records.roster import Learner
from zhengyin.tutor.whole_file import whole_file


def output_file(database: Database, path: Path) -> AbstractContextManager[BinaryIO]:
    with suppress(OSError):  # a new file, or one whose fault the writing will explain
        if path.samefile(database.path):
            raise StorageError(f"{path} holds the records themselves. Choose another name.")
    return whole_file(path)


def report_name(learner: Learner) -> str:
    """A file name that no other learner has."""
    return file_name("report", learner.name, f"-{learner.id[:6]}.html")


def file_name(kind: str, name: str, suffix: str) -> str:
    """As `report-Zoë.html`. With `kind` in front, no name is hidden, an option, or a device of Windows."""
    return "-".join([kind, *re.findall(r"\w+", name[:50])]) + suffix
