"""What the tutor remembers between runs."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Literal, Self, get_args

from zhengyin.engine.prompt.records import Script, Standard
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS
from zhengyin.tutor.documents import DocumentFormat

STANDARDS: tuple[Standard, ...] = get_args(Standard)
IDLE_MINUTES = range(1, 61)
Theme = Literal["system", "light", "dark"]

_FORMAT = DocumentFormat("Zhengyin settings", version=1)
_FILE = "settings.json"
_ALLOWED = {
    "strictness": range(101),
    "idle_minutes": IDLE_MINUTES,
    "standard": STANDARDS,
    "language": ("system", "en", "zh"),
    "script": get_args(Script),
    "theme": get_args(Theme),
}


@dataclass(frozen=True, slots=True)
class Settings:
    strictness: int = DEFAULT_STRICTNESS
    """Where the window's slider stands, from 0 to 100. The commands do not use it."""
    standard: Standard = "mainland"
    language: Literal["system", "en", "zh"] = "system"
    script: Script | Literal["as written"] = "as written"
    theme: Theme = "system"
    hides_pinyin: bool = False
    teaches: bool = False
    """Whether the window has the Class page."""
    idle_minutes: int = 3
    """Before a kiosk signs its user out."""
    microphone: str = ""
    speakers: str = ""
    """Each is a device's name, or empty for the system's default. It outlasts being unplugged."""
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
        return cls(**{name: value for name, value in usable.items() if value in _ALLOWED.get(name, [value])})

    def save(self, home: Path) -> None:
        _FORMAT.load(home / _FILE)  # refuses to write over a newer or damaged file
        _FORMAT.save(home / _FILE, asdict(self))
