"""Simplified and traditional characters, for display."""

from functools import cache
from importlib import import_module
from typing import Any

from zhengyin.engine.prompt.records import Script


def to_script(text: str, script: Script) -> str:
    """Convert by word, so that 头发 is 頭髮 and 发现 is 發現. Vocabulary and length do not change."""
    if any("\ud800" <= character <= "\udfff" or character == "\0" for character in text):
        return "".join(c if "\ud800" <= c <= "\udfff" or c == "\0" else to_script(c, script) for c in text)
    return str(_converter(script).convert(text))


@cache
def _converter(script: Script) -> Any:
    # Imported here because reading a prompt does not need it.
    return import_module("opencc").OpenCC("tw2s" if script == "simplified" else "s2tw")
