"""Native templates: each phone's mean score over native speakers unseen in training."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

MODEL_FOLDER = Path(str(files("zhengyin.assets") / "model"))
TEMPLATES_FILE = "templates.json"


@dataclass(frozen=True, slots=True)
class Templates:
    gop: dict[str, float]
    """By phone or tone, as is `gop1`."""
    gop1: dict[str, float]
    sound_threshold: float
    """The `gop3` score below which an initial or a final is wrong, at default strictness."""
    tone_threshold: float

    @staticmethod
    def load(folder: Path) -> "Templates":
        return Templates(**json.loads((folder / TEMPLATES_FILE).read_bytes()))


@cache
def shipped_templates() -> Templates:
    return Templates.load(MODEL_FOLDER)
