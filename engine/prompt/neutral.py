"""Syllables that grammar lets a speaker say in the neutral tone, whatever the word."""

from zhengyin.engine.prompt.grammar import is_a
from zhengyin.engine.prompt.lexicon import look_up
from zhengyin.engine.prompt.slots import Boundary, Slot, in_tone, unique

_PLACES = "上里下"
_SIDES = "边面头"
_DIRECTIONS = "上下进出回过起开"
_FORMS_OF_A = (
    (("ng",), ()),  # nga, which pinyin cannot spell
    (("n",), ("na5",)),
    (("ju", "qu", "xu", "yu"), ("ya5",)),
    (("u", "ao"), ("wa5",)),
    (("zi", "ci", "si", "zhi", "chi", "shi", "ri", "r"), ()),
    (("",), ("ya5",)),
)
"""How the particle 啊 takes on the end of the syllable before it."""


def add_neutral_tones(clause: list[Slot]) -> None:
    for index, slot in enumerate(clause):
        if not index or not slot.readings or not clause[index - 1].readings:
            continue
        if slot.character == "啊":
            ending = clause[index - 1].readings[0][:-1]
            slot.readings += next(forms for endings, forms in _FORMS_OF_A if ending.endswith(endings))
        elif slot.character in "一不":
            if _is_infix(clause, index):
                slot.readings = unique(*slot.readings, in_tone(slot.readings[0], 5))
        elif slot.readings[0][-1] != "5" and _may_be_light(clause, index):
            slot.readings = unique(*slot.readings, in_tone(slot.readings[0], 5))


def _is(slot: Slot, kind: str) -> bool:
    return slot.word is not None and is_a(slot.word, kind)


def _is_infix(clause: list[Slot], index: int) -> bool:
    """看一看, 好不好, 喜欢不喜欢, 看一下, and the 不 of 听不懂."""
    previous, slot, rest = clause[index - 1], clause[index], clause[index + 1 :]
    if not rest:
        return False
    if rest[0].character == previous.character and rest[0].character not in "一不零":
        return True
    if slot.character == "一":
        return rest[0].character in ("下点会" if _is(previous, "v") else "点些") and _is(previous, "v|a")
    if index > 1 and rest[0].character == clause[index - 2].character:
        return True
    complement = rest[0].character in "了到见懂完动起住下上开出来去着著及清惯好会过进回掉通够成走得定透倒明"
    return complement and (previous.boundary < Boundary.WORD or _is(previous, "v|V|a&!是|说|想"))


def _may_be_light(clause: list[Slot], index: int) -> bool:
    previous, slot = clause[index - 1], clause[index]
    character = slot.character
    ends_word = slot.boundary >= Boundary.PART
    inside = previous.boundary < Boundary.WORD
    if character == "个":
        return ends_word
    if character == previous.character:  # 看看, 想想, but not 天天 or 慢慢
        single = look_up(character)
        doubled = ends_word or _is(previous, "1")  # 散散步 too
        return doubled and single is not None and "V" in single.tags and _is(slot, "!d|a|m|q|t|P")
    directional = (
        character in _DIRECTIONS and index + 1 < len(clause) and clause[index + 1].character in "来去"
    )
    if directional and _is(previous, "v|a|了&!MODAL|是"):  # 跑下来
        return True
    if character in _PLACES:  # 桌子上, 家里, 坐下
        if character == "下" and previous.character == "一":
            return ends_word
        return (
            ends_word
            and _is(previous, "!P|m|q|d|p|c|的|ASPECT|以*|之*|公里|英里|海里")
            and (inside or _is(slot, "1"))
        )
    if character in _SIDES:
        return inside and ends_word and previous.character in "上下里外前后左右东南西北这那哪"
    if character in "来去":  # 回来, 拿去, 跑出去
        if previous.character in _DIRECTIONS or (inside and _is(slot, "v&!P")):
            return ends_word
        verb = any(_is(earlier, "v&!MODAL|是") for earlier in clause[max(0, index - 6) : index])
        closes = slot.boundary == Boundary.PAUSE and _is(previous, "n|f|s|了")  # 拿一本书来
        return verb and _is(slot, "1") and (closes or _is(previous, "v&!MODAL|是"))
    if character == "过":
        return inside and ends_word and _is(slot, "v&!经过|通过|超过|难过|度过|不过")
    if character in "我你他她":  # an object that carries no stress
        return slot.boundary == Boundary.PAUSE and _is(previous, "v&!是")
    repeated = index > 1 and clause[index - 2].word == slot.word
    return repeated and slot.word is not None and len(slot.word.text) == 2 and _is(slot, "v")  # 介绍介绍
