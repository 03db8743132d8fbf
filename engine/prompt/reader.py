"""Text and pinyin to a prompt."""

import re
from functools import lru_cache

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.characters import HAS_CHARACTERS, slots_of
from zhengyin.engine.prompt.given import lay_over, slots_of_pinyin
from zhengyin.engine.prompt.lexicon import look_up
from zhengyin.engine.prompt.numbers import Style
from zhengyin.engine.prompt.pinyin import parse_reading, scan_pinyin
from zhengyin.engine.prompt.records import Prompt, Reading, Standard, Syllable
from zhengyin.engine.prompt.sandhi import apply_sandhi
from zhengyin.engine.prompt.slots import Boundary, Slot, unique
from zhengyin.engine.prompt.words import join_erhua, read_words

MAX_SYLLABLES = 1000
_MAX_CHARACTERS = 20 * MAX_SYLLABLES
"""Refused unread, so that a pasted book costs nothing."""
_TOO_LONG = f"The prompt goes on past syllable {MAX_SYLLABLES:,}, which is the limit. Split it into parts."


def read_prompt(text: str = "", pinyin: str = "", standard: Standard = "mainland") -> Prompt:
    """Read characters, pinyin or both. `text` may itself be pinyin; `pinyin` wins over the dictionary.

    Raises PromptError, naming the place, for a prompt that cannot be read.
    """
    if max(len(text), len(pinyin)) > _MAX_CHARACTERS:
        raise PromptError(_TOO_LONG)
    has_pinyin = bool(pinyin.strip())
    if not HAS_CHARACTERS.search(text) and not _is_number(text):
        before, typed = scan_pinyin(pinyin if has_pinyin else text)
        slots = _within_limits(slots_of_pinyin(typed))
    elif has_pinyin:
        before, slots = _read_both(text, pinyin, standard)
    else:
        before, slots = _read_characters(text, standard)
        slots = join_erhua(slots)
        for place, slot in enumerate(slots, 1):
            if not slot.readings:
                raise PromptError(
                    f"{slot.text}, syllable {place}, is not in the dictionary. Give the pinyin."
                )
    syllables = [
        _syllable(slot.text, slot.readings, spoken, slot.after, slot.boundary, slot.spoken_as)
        for slot, spoken in zip(slots, apply_sandhi(slots), strict=True)
    ]
    return Prompt(text if text.strip() else pinyin, tuple(syllables), before)


def readings_of(character: str, standard: Standard = "mainland") -> list[Reading]:
    """Every reading of a syllable's text, the usual ones first. With 儿 after it, they have erhua."""
    slots = slots_of(character)[1]
    entry = (look_up(slots[0].text) or look_up(slots[0].character)) if slots else None
    if entry is None:
        return []
    names = unique(*entry.choices(standard)[0], *entry.every_reading)
    if len(slots) == 2 and slots[1].character == "儿":
        names = unique(
            *(f"{name[:-1]}r{name[-1]}" for name in names if name[-2] in "aeiouv" or len(name) > 3)
        )
    return [parse_reading(name) for name in names]


def _is_number(text: str) -> bool:
    """Digits with no pinyin among them, such as 3:05 or 20°C."""
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, re.sub(r"°[CF]|(NT|HK|US)\$", "", text)))


def _within_limits(slots: list[Slot]) -> list[Slot]:
    if not slots:
        raise PromptError("There is nothing to read. Type Chinese characters or pinyin.")
    if len(slots) > MAX_SYLLABLES:
        raise PromptError(_TOO_LONG)
    return slots


def _read_characters(text: str, standard: Standard, style: Style = "usual") -> tuple[str, list[Slot]]:
    before, slots = slots_of(text, style)
    read_words(_within_limits(slots), standard)
    return before, slots


def _read_both(text: str, pinyin: str, standard: Standard) -> tuple[str, list[Slot]]:
    """The pinyin's length tells how digits are read: 110 has three syllables or four."""
    latin_words = frozenset(re.findall("[a-z][a-z0-9]*", text.lower()))
    styles: tuple[Style, ...] = ("usual", "digits", "quantity") if any(map(str.isdigit, text)) else ("usual",)
    refusals = []
    for skipped in dict.fromkeys((latin_words, frozenset[str]())):  # a word such as "an" may be either
        for style in styles:
            try:
                before, slots = _read_characters(text, standard, style)
                return before, lay_over(slots, scan_pinyin(pinyin, skipped)[1])
            except PromptError as refusal:
                refusals.append(refusal)
    raise refusals[0]


@lru_cache(maxsize=8192)
def _syllable(
    text: str, listed: tuple[str, ...], spoken: tuple[str, ...], after: str, boundary: Boundary, given: str
) -> Syllable:
    accepted = tuple(map(parse_reading, spoken))
    # A speaker who pauses has no next tone to respond to, so the dictionary's tone is right again.
    unchanged = tuple(parse_reading(name) for name in listed if name not in spoken)
    pinyin = parse_reading(given or listed[0])
    return Syllable(text, pinyin, accepted[0], accepted, unchanged, after, boundary >= Boundary.WORD)
