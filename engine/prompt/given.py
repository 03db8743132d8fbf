"""The user's own pinyin, alone or laid over the characters."""

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.characters import boundary_of
from zhengyin.engine.prompt.pinyin import Typed, marked
from zhengyin.engine.prompt.slots import Boundary, Slot, in_tone, unique
from zhengyin.engine.prompt.words import absorb


def slots_of_pinyin(syllables: list[Typed]) -> list[Slot]:
    if len(syllables) > 1 and not any(typed.toned for typed in syllables):
        raise PromptError("The pinyin has no tones. Write them as marks or numbers: nǐ hǎo, or ni3 hao3.")
    # Only pinyin that joins the syllables of some word says where its words end.
    worded = not all(typed.ends_word for typed in syllables)
    slots = []
    for typed in syllables:
        boundary = (Boundary.WORD if typed.ends_word else Boundary.NONE) if worded else Boundary.WORD
        if typed.after:
            boundary = boundary_of(typed.after)
        slots.append(Slot("", "", (str(typed.reading),), typed.after, boundary))
    if slots:
        slots[-1].boundary = Boundary.PAUSE
    return slots


def lay_over(slots: list[Slot], syllables: list[Typed]) -> list[Slot]:
    """Replace the dictionary's readings with the user's. Its erhua decides whether 儿 is a syllable."""
    paired = _pair(slots, syllables)
    names = _with_apostrophes(paired, syllables)
    toneless = not any(typed.toned for typed in syllables)
    for index in reversed(range(len(paired))):
        slot, name = paired[index], names[index]
        if toneless and not (len(paired) == 1 and name in slot.readings):
            slot.readings = _with_tones(slot, name)
        elif len(paired) == 1:
            slot.readings = (name,)
        elif _shows_third_tone_sandhi(paired, index, name):
            slot.readings, slot.spoken_as = (in_tone(name, 3),), name
        else:
            slot.readings = unique(name, *_same_word(slot, name))
    return paired


def _pair(slots: list[Slot], syllables: list[Typed]) -> list[Slot]:
    paired: list[Slot] = []
    for slot in slots:
        count = len(paired)
        own_syllable = count < len(syllables) and syllables[count].reading.letters == "er"
        suffix = (
            0 < count <= len(syllables) and syllables[count - 1].reading.erhua and len(paired[-1].text) == 1
        )
        if slot.character == "儿" and suffix and not (own_syllable and "r5" not in slot.readings):
            absorb(paired[-1], slot)
        else:
            paired.append(slot)
    if len(paired) != len(syllables):
        raise PromptError(_mismatch(paired, syllables))
    return paired


def _with_apostrophes(slots: list[Slot], syllables: list[Typed]) -> list[str]:
    """By the spelling rules píngān is pín gān, but over 平安 it only lacks its apostrophe."""
    names = [str(typed.reading) for typed in syllables]
    for index, typed in enumerate(syllables[:-1]):
        first, second = names[index : index + 2]
        moved = (first[:-1] + second[0] + first[-1], second[1:])
        if not typed.ends_word and all(
            any(name[:-1] == known[:-1] for known in slot.readings)
            for name, slot in zip(moved, slots[index : index + 2], strict=True)
        ):
            names[index : index + 2] = moved
    return names


def _mismatch(slots: list[Slot], syllables: list[Typed]) -> str:
    counts = f"The text has {len(slots)} syllables and the pinyin has {len(syllables)}."
    for place, (slot, typed) in enumerate(zip(slots, syllables, strict=False), 1):
        if not any(name[:-1] in (typed.reading.letters, str(typed.reading)[:-1]) for name in slot.readings):
            return f"{counts} They part at syllable {place}, where {slot.text} has “{marked(typed.reading)}”."
    place = min(len(slots), len(syllables))
    if len(slots) > place:
        return f"{counts} {slots[place].text}, syllable {place + 1}, has no pinyin."
    return f"{counts} “{marked(syllables[place].reading)}”, syllable {place + 1}, has no character."


def _with_tones(slot: Slot, name: str) -> tuple[str, ...]:
    """Pinyin with no tones at all chooses only the sounds."""
    stem = name[:-1].removesuffix("r") if name[:-1] != "er" else "er"
    for known in (slot.readings, slot.word.every_reading if slot.word else ()):
        if fitting := [name[:-1] + other[-1] for other in known if other[:-1] == stem]:
            return unique(*fitting)
    raise PromptError(f"“{name[:-1]}” for {slot.text} needs a tone. Write it as a mark or a number.")


def _shows_third_tone_sandhi(slots: list[Slot], index: int, name: str) -> bool:
    slot = slots[index]
    stem = name[:-2] if len(slot.text) > 1 else name[:-1]
    third = f"{stem}3" in slot.readings and f"{stem}2" not in slot.readings
    return name[-1] == "2" and third and slot.boundary < Boundary.PAUSE and "3" in slots[index + 1].tones


def _same_word(slot: Slot, name: str) -> list[str]:
    """The full and neutral tones stand in for each other only where one sense of the word has both."""
    if name not in slot.readings or slot.word is None or "H" in slot.word.tags:
        return []
    if slot.character == "啊" and name == "a5":
        return [other for other in slot.readings if other[-1] == "5"]
    if slot.word.text in ("得", "子") or slot.word.tags[:1] in (
        "e",
        "y",
        "o",
    ):  # here the tone is the meaning
        return []
    return [other for other in slot.readings if other[:-1] == name[:-1] and "5" in (other[-1], name[-1])]
