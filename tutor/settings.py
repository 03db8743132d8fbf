"""What the tutor remembers between runs."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self, get_args

from zhengyin.engine.prompt.records import Standard
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS
from zhengyin.tutor.documents import DocumentFormat

STANDARDS: tuple[Standard, ...] = get_args(Standard)

_FORMAT = DocumentFormat("Zhengyin settings", version=1)
_FILE = "settings.json"


@dataclass(frozen=True, slots=True)
class Settings:
    strictness: int = DEFAULT_STRICTNESS
    """Where the window's slider stands, from 0 to 100. The commands do not use it."""
    standard: Standard = "mainland"
    last_lesson: str = ""
    last_prompt: int = 0
    """An index into the last lesson, which may since have become shorter."""

    @classmethod
    def load(cls, home: Path) -> Self:
        """The settings in the data folder `home`. One that is missing or unusable takes its default."""
        stored = _FORMAT.load(home / _FILE) or {}
        usable = {
            field.name: stored[field.name]
            for field in fields(cls)
            if type(stored.get(field.name)) is type(field.default)
        }
        if usable.get("standard") not in STANDARDS:
            usable.pop("standard", None)
        if usable.get("strictness") not in range(101):
            usable.pop("strictness", None)
        return cls(**usable)

    def save(self, home: Path) -> None:
        _FORMAT.load(home / _FILE)  # refuses to write over a newer or damaged file
        _FORMAT.save(home / _FILE, asdict(self))
