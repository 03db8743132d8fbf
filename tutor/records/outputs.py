"""Files that leave the data folder: written whole or not at all, under names that are safe anywhere."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.database import Database


@contextmanager
def output_file(database: Database, path: Path) -> Iterator[BinaryIO]:
    """A draft, readable by its owner alone, which replaces `path` when the block ends well."""
    try:
        if path.exists() and path.samefile(database.path):
            raise StorageError(f"{path} holds the records themselves. Choose another name.")
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft-")
        try:
            with os.fdopen(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path} cannot be saved: {error.strerror}. Nothing was changed.") from error


def file_name(kind: str, name: str, suffix: str) -> str:
    """As `report-Zoë.html`. With `kind` in front, no name is hidden, an option, or a device of Windows."""
    return "-".join([kind, *re.findall(r"\w+", name[:50])]) + suffix
