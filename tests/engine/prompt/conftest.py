from collections.abc import Callable

import pytest

from zhengyin.engine.prompt import Standard, read_prompt


@pytest.fixture
def accepted() -> Callable[..., str]:
    """A prompt's accepted readings on one line, the usual one first: `zhe4/zhei4 ge5/ge4`."""

    def describe(text: str = "", pinyin: str = "", standard: Standard = "mainland") -> str:
        syllables = read_prompt(text, pinyin, standard).syllables
        return " ".join("/".join(map(str, syllable.accepted)) for syllable in syllables)

    return describe
