"""Tones that change in running speech: the third tone, 一 and 不."""

import re
from itertools import pairwise

from zhengyin.engine.prompt.grammar import is_a
from zhengyin.engine.prompt.lexicon import homophones, look_up
from zhengyin.engine.prompt.slots import Boundary, Slot, in_tone, unique

_DIGITS = "〇零一二三四五六七八九幺"
_ORDINAL = re.compile(
    "[月号楼]|日(?!游|三|千|之|不|为)|年级|年班|[二三四五六七八九〇零一]|点[〇零一二三四五六七八九]+[^分十刻]"
)
_ORDINAL_OR_COUNT = re.compile("[日班层期路中世品战类档季册单课区队组系哥姐把时十两来则郎垒]")
_POINTING = "这那哪每同另某上下前后任头进"
_NUMBERS = frozenset(["ling2", "yi1", "er4", "san1", "si4", "wu3", "liu4", "qi1", "ba1", "jiu3", "shi2"])
_BEFORE_ORDINAL = _NUMBERS | {"di4", "chu1", "qi2", "zhi1", "zhou1"}
_AFTER_ORDINAL = _NUMBERS | {"yue4", "hao4", "ri4", "lou2", "ji2", "ban1", "deng3", "nian2", "ceng2"}
_BEFORE_NOUN = _NUMBERS | {"liang3", "ji3", "kuai4", "zhe4", "na4", "de5"}


def apply_sandhi(slots: list[Slot]) -> list[tuple[str, ...]]:
    """For each slot, its readings in unbroken speech, the usual one first."""
    spoken: list[tuple[str, ...]] = [()] * len(slots)
    for index in reversed(range(len(slots))):
        slot = slots[index]
        names: list[str] = []
        for name in slot.readings:
            if name[-1] == "3" and slot.boundary < Boundary.PAUSE:
                names += [in_tone(name, tone) for tone in _third_tone(slots, index, spoken[index + 1])]
            elif name == "yi1" and slot.character in ("一", ""):
                names += _yi(slots, index)
            elif name == "bu4" and slot.character in ("不", ""):
                names += _bu(slots, index)
            else:
                names.append(name)
        spoken[index] = unique(slot.spoken_as, *names) if slot.spoken_as else unique(*names)
    return spoken


def _third_tone(slots: list[Slot], index: int, next_spoken: tuple[str, ...]) -> tuple[int, ...]:
    """It rises before another third tone, unless a grouping lets that one rise first."""
    slot, following = slots[index], slots[index + 1]
    tones = following.tones
    if "3" not in tones:
        return (3, 2) if "5" in tones and _hides_third_tone(slot, following) else (3,)
    if _may_end_group(slots, index) and any(name[-1] == "2" for name in next_spoken) and tones <= {"3", "5"}:
        begins_foot = index == 0 or slots[index - 1].boundary >= Boundary.PART
        pairs_with_next = begins_foot and following.boundary >= Boundary.WORD and next_spoken[0][-1] == "3"
        return (2, 3) if pairs_with_next or next_spoken[0][-1] != "2" else (3, 2)
    if following.readings[0][-1] not in "35":
        return (3, 2)
    if tones - {"3", "5"} or slot.boundary == Boundary.SOFT or _ends_phrase(slots, index):
        return (2, 3)
    if "5" in tones and not _always_rises(slot, following):
        return (3, 2) if following.readings[0][-1] == "5" else (2, 3)
    return (2,)


def _may_end_group(slots: list[Slot], index: int) -> bool:
    slot, following = slots[index], slots[index + 1]
    if not slot.character:
        return True
    if slot.boundary >= Boundary.PART:
        return not _is_bound(slot, following)
    if slot.word is None or len(slot.word.text) > 2 or index + 2 >= len(slots):
        return False
    # The segmenter's 小雨 | 点 may be 小 | 雨点, and 有点 is two words in all but spelling.
    return slot.word.text == "有点" or look_up(following.character + slots[index + 2].character) is not None


def _is_bound(slot: Slot, following: Slot) -> bool:
    """A number and its classifier, or 老 and a surname, are one foot however they are written."""
    if slot.word is None or following.word is None or len(slot.word.text + following.word.text) > 2:
        return False
    if slot.character in "老小":
        return bool(following.word.as_surname)
    return slot.character in "两五九几每" and is_a(following.word, "Q|百")


def _ends_phrase(slots: list[Slot], index: int) -> bool:
    """Whether both sides can be phrases of their own, as in 水果 | 很甜 and 告诉我 | 你的名字."""
    slot, following = slots[index], slots[index + 1]
    if not index or slot.boundary == Boundary.NONE or following.boundary == Boundary.PAUSE:
        return False
    previous = slots[index - 1]
    if previous.boundary == Boundary.NONE:
        return slot.boundary == Boundary.WORD or following.boundary == Boundary.NONE
    if previous.boundary > Boundary.WORD or previous.word is None or slot.word is None:
        return False
    if previous.boundary == Boundary.PART:
        return slot.boundary == Boundary.WORD
    if slot.character in "我你":  # an object leans on its verb
        return is_a(previous.word, "v&2") and following.character in "我你"
    counted = "Q" in slot.word.tags and is_a(previous.word, "COUNTED")
    return counted and following.boundary == Boundary.NONE and "3" not in previous.tones


def _always_rises(slot: Slot, following: Slot) -> bool:
    """The sandhi of 哪里, 小姐 and 想想 survives the neutral tone. In 手里 and 想法 speakers differ."""
    return slot.character in ("哪", "小", "老", following.character) or following.character in "我你"


def _hides_third_tone(slot: Slot, following: Slot) -> bool:
    """Whether a neutral tone may still raise the tone before it: in 想想 and 打点, never in 姐姐 or 椅子."""
    if not following.character:
        return (
            following.readings[0][:-1] in (slot.readings[0][:-1], "li", "jie")
            and slot.boundary < Boundary.WORD
        )
    if following.character in "子了的得地着吗么们呢吧啊" or slot.character in "姐奶姥嫂婶宝耳马痒":
        return False
    entry = look_up(following.character)
    return entry is not None and entry.mainland[0][0][-1] == "3"


def _next_tones(following: Slot) -> list[str]:
    """The tones that 一 and 不 respond to. A neutral tone counts as the one beneath it."""
    tones = [name[-1] for name in following.readings if name[-1] != "5"]
    if tones or not following.character:
        return tones or ["4" if following.readings[0] in ("ge5", "shi5", "xia5") else "5"]
    entry = look_up(following.character)
    return [entry.mainland[0][0][-1] if entry else "5"]


def _bu(slots: list[Slot], index: int) -> list[str]:
    slot = slots[index]
    if slot.boundary == Boundary.PAUSE:
        return ["bu4", "bu2"] if slot.after[:1].isalpha() else ["bu4"]
    names = ["bu2" if tone == "4" else "bu4" for tone in _next_tones(slots[index + 1])]
    if not slot.character:
        if _in_homophone(slots, index) or (index > 0 and slots[index - 1].readings[0] in _BEFORE_NOUN):
            return ["bu4", *names]
    elif slot.boundary == Boundary.SOFT or (slot.word and slot.word.text == "要不" and slot.boundary):
        names.append("bu4")
    return names


def _yi(slots: list[Slot], index: int) -> list[str]:
    slot = slots[index]
    phone = ["yao1"] if _in_digit_string(slots, index) else []
    if slot.boundary == Boundary.PAUSE:
        return ["yi1", "yi2", "yi4"] if slot.after[:1].isalpha() else ["yi1", *phone]
    changed = [{"4": "yi2", "5": "yi1"}.get(tone, "yi4") for tone in _next_tones(slots[index + 1])]
    previous = slots[index - 1] if index and slots[index - 1].boundary < Boundary.PAUSE else None
    if not slot.character:
        if _in_homophone(slots, index) or (previous and previous.readings[0] in _BEFORE_ORDINAL):
            return ["yi1", *changed]
        return [*changed, "yi1"] if slots[index + 1].readings[0] in _AFTER_ORDINAL else changed
    before = previous.character if previous else "#"
    after = "".join(other.character for other in slots[index + 1 : index + 7]) + "#"
    if after[0] in "百千万亿" and before not in "第十":
        return [*changed, "yi1"] if before in "百千万亿零" else changed
    if before == "第":
        return ["yi1"]
    if before in _DIGITS + "十百千" and not (before == "一" and slot.boundary == Boundary.NONE):
        return ["yi1", *changed, *phone] if before in "十零" and after[0] in "个万亿" else ["yi1", *phone]
    if previous and previous.boundary < min(slot.boundary, Boundary.WORD):  # it ends a word
        if before in _POINTING:
            return changed if before in "这那哪每另某进" else [*changed, "yi1"]
        following = slots[index + 1].word
        counts = following is not None and is_a(following, "q|m|Q|点*|些|下*|会*|样|起|定|直")
        return ["yi1", *changed] if counts and before in "大高不老单" else ["yi1"]
    if _ORDINAL.match(after):
        idiom = slot.word is not None and len(slot.word.text) == 4 and after[0] != "月"
        return (
            ["yi1", *changed] if idiom or re.match("二[^〇零一二三四五六七八九]", after) else ["yi1", *phone]
        )
    if before in "期拜" or (before == "点" and index > 1 and slots[index - 2].character in _DIGITS + "十"):
        return ["yi1", *changed] if after[0] == "刻" or before != "点" else ["yi1"]
    if after[0] in "级等线流审甲加减乘除比到至和或的是" or (after[0] == "世" and before != "生"):
        return ["yi1", *changed]  # more often a rank or a bare number than a count
    if slot.boundary == Boundary.SOFT or _may_be_ordinal(slots, index, before, after):
        return [*changed, "yi1"]
    return changed


def _may_be_ordinal(slots: list[Slot], index: int, before: str, after: str) -> bool:
    """一级 is "first grade" or "one grade", and the 一 of a name or a sum is just a number."""
    surname = slots[index - 1].word if before != "#" else None
    if surname and is_a(surname, "SURNAME") and (index < 2 or slots[index - 2].character not in "一这那每"):
        return True
    if after[0] == "年":
        return before in "国历治和元熙隆庆光绪靖"
    if after[0] == "点":
        return bool(re.match("点[钟半整多零十二三四五一]", after)) or before in "午晨上里在是到"
    if after[0] == "分":
        return after[1] in "之为"
    if _ORDINAL_OR_COUNT.match(after):
        return after[0] != "把" or after[1] == "手"
    word, following = slots[index].word, slots[index + 1].word
    if word is None or following is None or len(word.text) > 1:
        return word is not None and "P" in word.tags
    if before in "从到加减乘除于比" and not is_a(following, "q|Q"):
        return True
    return not (is_a(following, "q|m|Q|v|t") or is_a(following, "1&V|a|n"))


def _in_digit_string(slots: list[Slot], index: int) -> bool:
    """Whether 一 is among three or more digits that are not a year, where it may be said as 幺."""
    start = end = index
    while start and slots[start - 1].character and slots[start - 1].character in _DIGITS:
        start -= 1
    while end < len(slots) and slots[end].character and slots[end].character in _DIGITS:
        end += 1
    year = end < len(slots) and slots[end].character == "年"
    counting = "".join(slot.character for slot in slots[start:end]) in "零一二三四五六七八九"
    return end - start >= 3 and not year and not counting


def _in_homophone(slots: list[Slot], index: int) -> bool:
    names = [slot.readings[0] for slot in slots[max(0, index - 1) : index + 2]]
    return any(f"{first} {second}" in homophones() for first, second in pairwise(names))
