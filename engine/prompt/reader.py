"""Text and pinyin to a prompt."""

from dataclasses import replace

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.pinyin import parse_reading, scan_pinyin
from zhengyin.engine.prompt.records import Prompt, Reading, Script, Standard, Syllable

MAX_SYLLABLES = 1000


def readings_of(character: str, standard: Standard = "mainland") -> list[Reading]:
    from pypinyin import Style, pinyin

    found = pinyin(character, Style.TONE3, heteronym=True, errors="ignore", neutral_tone_with_five=True)
    return [parse_reading(name) for names in found[:1] for name in names]


def to_script(text: str, script: Script) -> str:
    from opencc import OpenCC

    return str(OpenCC("t2s" if script == "simplified" else "s2tw").convert(text))


def read_prompt(text: str = "", pinyin: str = "", standard: Standard = "mainland") -> Prompt:
    characters = [character for character in text if "㐀" <= character <= "鿿"]
    if pinyin or not characters:
        typed = scan_pinyin(pinyin or text)[1]
        readings, after = [t.reading for t in typed], [t.after for t in typed]
        if len(characters) != len(readings):
            characters = [""] * len(readings)
    else:
        import re

        from pypinyin import Style, lazy_pinyin

        names = lazy_pinyin(text, Style.TONE3, errors="ignore", neutral_tone_with_five=True)
        readings, after = [parse_reading(name) for name in names], re.split("[㐀-鿿]", text)[1:]
    if not 0 < len(readings) <= MAX_SYLLABLES:
        raise PromptError(f"A prompt needs from 1 to {MAX_SYLLABLES} syllables.")
    syllables = []
    for index, reading in enumerate(readings):
        following = readings[index + 1].tone if index + 1 < len(readings) and not after[index] else 0
        spoken = reading
        if reading.tone == following == 3 or (characters[index] in ("一", "不") and following == 4):
            spoken = replace(reading, tone=2)
        kept = (reading,) if spoken != reading else ()
        syllables.append(Syllable(characters[index], reading, spoken, (spoken,), kept, after[index]))
    return Prompt(text or pinyin, tuple(syllables))
