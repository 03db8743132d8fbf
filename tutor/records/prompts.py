"""How the records know one prompt from another."""

import re

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.lessons.records import stored_pinyin

PromptKey = tuple[str, str]


def prompt_key(prompt: Prompt) -> PromptKey:
    """The text and pinyin that an attempt at `prompt` is stored under."""
    text = prompt.text if any(syllable.text for syllable in prompt.syllables) else ""
    return text, stored_pinyin(text, prompt)


def wording(text: str) -> str:
    """Without spaces and punctuation."""
    return re.sub(r"\W", "", text)
