"""JSON documents that carry a format version and are written whole or not at all."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.whole_file import whole_file


@dataclass(frozen=True, slots=True)
class DocumentFormat:
    name: str
    version: int

    def parse(self, content: str | bytes, source: str) -> dict[str, Any]:
        try:
            document = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise self.damaged(source) from error
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise self.damaged(source)
        if not isinstance(document.get("version"), int):
            raise self.damaged(source)
        if document["version"] > self.version:
            raise StorageError(f"{source} was written by a newer Zhengyin. Update Zhengyin to open it.")
        return document

    def damaged(self, source: str) -> StorageError:
        return StorageError(f"{source} is damaged, or is not a file of {self.name}. It was left as it is.")

    def load(self, path: Path) -> dict[str, Any] | None:
        """The document at `path`, or None if there is none yet."""
        try:
            return self.parse(path.read_bytes(), str(path))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"{path} cannot be opened: {error.strerror}.") from error

    def save(self, path: Path, fields: dict[str, Any]) -> None:
        """Replace `path` in one step, with a file that only its owner can read."""
        document = {"format": self.name, "version": self.version, **fields}
        content = json.dumps(document, ensure_ascii=False).encode(errors="backslashreplace")
        with whole_file(path) as file:
            file.write(content)
