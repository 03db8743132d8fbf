"""Zhuyin, the phonetic script of Taiwan."""

from zhengyin.engine.prompt.inventory import LEGAL
from zhengyin.engine.prompt.records import Reading


def _table(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_INITIALS = _table(
    "b ㄅ p ㄆ m ㄇ f ㄈ d ㄉ t ㄊ n ㄋ l ㄌ g ㄍ k ㄎ h ㄏ j ㄐ q ㄑ x ㄒ "
    "zh ㄓ ch ㄔ sh ㄕ r ㄖ z ㄗ c ㄘ s ㄙ"
)
_FINALS = _table(
    "a ㄚ o ㄛ e ㄜ ê ㄝ ai ㄞ ei ㄟ ao ㄠ ou ㄡ an ㄢ en ㄣ ang ㄤ eng ㄥ er ㄦ "
    "i ㄧ ia ㄧㄚ ie ㄧㄝ iao ㄧㄠ iou ㄧㄡ ian ㄧㄢ in ㄧㄣ iang ㄧㄤ ing ㄧㄥ iong ㄩㄥ "
    "u ㄨ ua ㄨㄚ uo ㄨㄛ uai ㄨㄞ uei ㄨㄟ uan ㄨㄢ uen ㄨㄣ uang ㄨㄤ ueng ㄨㄥ ong ㄨㄥ "
    "v ㄩ ve ㄩㄝ van ㄩㄢ vn ㄩㄣ m ㄇ n ㄋ ng ㄫ"
)
_TONE_MARKS = {"": 1, "ˉ": 1, "ˊ": 2, "ˇ": 3, "ˋ": 4, "˙": 5}


def _symbols(letters: str) -> str:
    initial, final = LEGAL[letters]
    if letters == "yo":
        return "ㄧㄛ"
    if final == "i" and initial in ("zh", "ch", "sh", "r", "z", "c", "s"):
        return _INITIALS[initial]
    return _INITIALS.get(initial, "") + _FINALS[final]


_LETTERS = {_symbols(letters): letters for letters in LEGAL}


def zhuyin(reading: Reading) -> str:
    """`nar3` is ㄋㄚˇㄦ, and `ma5` is ˙ㄇㄚ."""
    symbols = _symbols(reading.letters)
    toned = "˙" + symbols if reading.tone == 5 else symbols + ("", "ˊ", "ˇ", "ˋ")[reading.tone - 1]
    return toned + ("ㄦ" if reading.erhua else "")


def from_zhuyin(syllable: str) -> Reading | None:
    """One syllable, with the neutral dot on either side. None if there is no such syllable."""
    marks = [character for character in syllable if character in _TONE_MARKS]
    symbols = "".join(character for character in syllable if character not in _TONE_MARKS)
    erhua = len(symbols) > 1 and symbols.endswith("ㄦ")
    letters = _LETTERS.get(symbols[:-1] if erhua else symbols)
    if letters is None or len(marks) > 1:
        return None
    return Reading(letters, *LEGAL[letters], _TONE_MARKS["".join(marks)], erhua)
