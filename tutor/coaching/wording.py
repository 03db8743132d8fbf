"""The tutor's advice as it is worded in each language."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

Language = Literal["en", "zh"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def wording(language: Language) -> dict[str, dict[str, str]]:
    """The tables of `assets/advice`, by name."""
    return tomllib.loads((files("zhengyin.assets") / "advice" / f"{language}.toml").read_text("utf-8"))
