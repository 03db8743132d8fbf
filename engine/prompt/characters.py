"""Written text to a slot for each character that is said, with what stands between them."""

import re
import unicodedata
from functools import cache

from zhengyin.engine.prompt import numbers
from zhengyin.engine.prompt.lexicon import simplify
from zhengyin.engine.prompt.slots import Boundary, Slot

# Radicals are here because text copied from a PDF often has them in place of characters.
_HAN = "\u2e80-\u2fd5\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HAS_CHARACTERS = re.compile(f"[{_HAN}]")
_RUNS = re.compile(f"([{_HAN}][{_HAN}々]*)")
_RADICALS = str.maketrans(
    "⺟⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻲⻳",
    "母民虎西见角贝车長長长门青韦页风飞食马骨鬼鱼鸟卤麦黄齊齐齒齿龍龙龜龟",
)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]")
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F) if chr(code) != ","} | {ord("￥"): ord("¥")}
_SOFT = frozenset(" \u00a0\u3000“”‘’\"'「」『』《》〈〉·・‧•-－*_")
_CONTEXT = 10
"""Characters on each side of a number that may decide how it is read."""


def slots_of(text: str, style: numbers.Style = "usual") -> tuple[str, list[Slot]]:
    """What comes before the first syllable, and the slots. Only some digits have their readings yet."""
    text = _INVISIBLE.sub("", text)
    slots = [Slot("")]
    position = 0
    if any(map(str.isdigit, text)):
        plain = simplify(text.translate(_NARROW))
        for match in _numbers().finditer(plain):
            if match["latin"]:
                continue
            start, end = match.span()
            before, after = plain[max(0, start - _CONTEXT) : start], plain[end : end + _CONTEXT]
            _add_text(slots, text[position:start].rstrip(" "))
            _add_number(slots, numbers.say(match, before.rstrip(" "), after.lstrip(" "), style))
            position = end + bool(re.match(f" [{_HAN}]", after))
    _add_text(slots, text[position:])
    before, slots = slots[0].after, slots[1:]
    spaced_out = all(slot.after == " " for slot in slots[:-1])
    for slot in slots:
        if slot.after and not spaced_out:
            slot.boundary = boundary_of(slot.after)
        slot.after = slot.after.strip()
    if slots:
        slots[-1].boundary = Boundary.PAUSE
    return before.strip(), slots


def boundary_of(between: str) -> Boundary:
    """The break that some unscored text makes."""
    return Boundary.SOFT if _SOFT.issuperset(between) else Boundary.PAUSE


def _add_text(slots: list[Slot], text: str) -> None:
    pieces = _RUNS.split(text)
    slots[-1].after += pieces[0]
    for run, after in zip(pieces[1::2], pieces[2::2], strict=True):
        for character in run:
            if character == "々":
                character = slots[-1].text
            elif not "\u3400" <= character <= "\u9fff":
                character = unicodedata.normalize("NFKC", character.translate(_RADICALS))
            slots.append(Slot(character, simplify(character)))
        slots[-1].after = after


def _add_number(slots: list[Slot], words: str) -> None:
    for character in words:
        if character == " ":
            slots[-1].after += "-"
        else:
            shown, readings = numbers.STAND_INS.get(character, (character, ()))
            slots.append(Slot(shown, shown, readings))


@cache
def _numbers() -> re.Pattern[str]:
    """Digits that belong to a Latin word, as in MP3 and 5G, are not read."""
    latin = r"(?!(?:NT|HK|US)\$)[A-Za-z][A-Za-z0-9]*(?:[-.][A-Za-z0-9]+)*|[0-9]+[A-Z][A-Za-z0-9]*"
    return re.compile(f"(?P<latin>{latin})|{numbers.NUMBER}")
