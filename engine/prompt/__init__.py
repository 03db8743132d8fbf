"""Text or pinyin to syllables, with every reading that a teacher would accept."""

from zhengyin.engine.prompt.reader import read_prompt, readings_of
from zhengyin.engine.prompt.records import Prompt, Reading, Standard, Syllable
from zhengyin.engine.prompt.script import to_script

__all__ = ["Prompt", "Reading", "Standard", "Syllable", "read_prompt", "readings_of", "to_script"]
