"""Characters to their readings before sandhi, from the lexicon and the grammar."""

from zhengyin.engine.prompt.grammar import Rule, is_a
from zhengyin.engine.prompt.lexicon import Word, look_up
from zhengyin.engine.prompt.names import readings_in_name
from zhengyin.engine.prompt.neutral import add_neutral_tones
from zhengyin.engine.prompt.records import Standard
from zhengyin.engine.prompt.segmenter import Found, part_ends, segment
from zhengyin.engine.prompt.slots import Boundary, Slot, unique


def read_words(slots: list[Slot], standard: Standard) -> None:
    """Give each slot its word, boundary and readings. An unknown character gets no readings."""
    start = 0
    for end, slot in enumerate(slots, 1):
        if slot.boundary == Boundary.PAUSE:
            _read_clause(slots[start:end], standard)
            start = end


def join_erhua(slots: list[Slot]) -> list[Slot]:
    """Make one syllable of each 儿 that is a suffix and the syllable before it."""
    joined: list[Slot] = []
    for slot in slots:
        if "r5" not in slot.readings:
            joined.append(slot)
        elif joined and _takes_erhua(joined[-1]):
            stem = joined[-1]
            stem.readings = unique(*(name[:-1].removesuffix("r") + "r" + name[-1] for name in stem.readings))
            absorb(stem, slot)
        else:
            slot.readings = ("er2",)
            joined.append(slot)
    return joined


def absorb(stem: Slot, suffix: Slot) -> None:
    stem.text += suffix.text
    stem.after, stem.boundary = suffix.after, suffix.boundary


def _takes_erhua(stem: Slot) -> bool:
    vowels = all(name[:-1] not in ("e", "er", "m", "n", "ng", "hm", "hng") for name in stem.readings)
    return vowels and len(stem.text) == 1 and stem.boundary < Boundary.SOFT


def _read_clause(slots: list[Slot], standard: Standard) -> None:
    cuts = {index for index, slot in enumerate(slots, 1) if slot.boundary == Boundary.SOFT}
    found, rivals = segment("".join([slot.character for slot in slots]), cuts)
    words = [each.word for each in found]
    for index, (start, word, rule) in enumerate(found):
        own = slots[start : start + len(word.text)]
        choices = _choices(word, rule, standard)
        if len(own) == 1:
            readings = unique(
                *(_as_surname(words, index) or choices[0]), *readings_in_name(words, index, rule)
            )
            choices = [_as_written(own[0], readings, standard)]
            if index > 1 and words[index - 2] == word and words[index - 1].text in ("了", "一", "不"):
                choices = [_as_repeated(slots[found[index - 2].start].readings, choices[0])]
        for slot, readings in zip(own, choices, strict=True):
            slot.word, slot.readings = word, slot.readings or readings
        if len(own) > 2:
            for end in part_ends(word.text):
                own[end - 1].boundary = max(own[end - 1].boundary, Boundary.PART)
        own[-1].boundary = max(own[-1].boundary, Boundary.WORD)
    for rival in rivals:
        _add_rival(slots, rival, standard)
    add_neutral_tones(slots)


def _add_rival(slots: list[Slot], rival: Found, standard: Standard) -> None:
    """Accept the usual readings of another likely segmentation, but for guesses and words' neutral tones."""
    alone = len(rival.word.text) == 1
    for place, readings in enumerate(_choices(rival.word, rival.rule, standard), rival.start):
        slot = slots[place]
        if not (slot.readings and readings) or "r5" in (*slot.readings, *readings):
            continue
        known = rival.rule is not None if alone else readings[0][-1] != "5"
        if known:
            slot.readings = unique(*slot.readings, *_as_written(slot, readings[:1], standard))


def _choices(word: Word, rule: Rule | None, standard: Standard) -> list[tuple[str, ...]]:
    listed = word.choices(standard)
    if rule is None:
        return list(listed)
    choices = []
    for index, ruled in enumerate(rule.choices):
        if ruled == ("*",):
            ruled = listed[index]
        elif standard == "taiwan":
            ruled = _in_taiwan(ruled, word.mainland[index], listed[index])
        choices.append(ruled)
    return choices


def _in_taiwan(ruled: tuple[str, ...], mainland: tuple[str, ...], taiwan: tuple[str, ...]) -> tuple[str, ...]:
    """Rules are written for the mainland, so add what the lexicon gives for Taiwan alone."""
    own = [name for name in taiwan if name not in mainland] if mainland[0] in ruled else []
    full = [name for name in taiwan if len(taiwan) > 1 and name[:-1] + "5" in ruled and ruled[0][-1] == "5"]
    return unique(*(name for name in own if name == taiwan[0]), *ruled, *own, *full)


def _as_surname(words: list[Word], index: int) -> tuple[str, ...]:
    """The readings of a character that is surely a surname: after 姓, or at the start before a title."""
    surname = words[index].as_surname
    if not surname or len(words[index].every_reading) < 2:
        return ()
    if index and words[index - 1].text in ("姓", "贵姓", "复姓"):
        return surname
    titled = index + 1 < len(words) and is_a(words[index + 1], "先生|女士|小姐|太太|老师|教授|医生|师傅|氏")
    return (
        surname if titled and not is_a(words[index], "p|d|c|u|r|m|给|教|当|还|都|和|那|过|要|种|相") else ()
    )


def _as_repeated(first: tuple[str, ...], own: tuple[str, ...]) -> tuple[str, ...]:
    """The second verb of 数了数 is the first again."""
    return tuple(name for name in first if name[-1] != "5") or own


def _as_written(slot: Slot, readings: tuple[str, ...], standard: Standard) -> tuple[str, ...]:
    """A traditional character may say more than its simplified form: 隻 is only zhi1, and 髮 only fa4."""
    written = look_up(slot.text) if slot.text != slot.character else None
    if written is None or readings == ("r5",):
        return readings
    known = {
        name[:-1] + tone for name in (*written.every_reading, *written.taiwan[0]) for tone in (name[-1], "5")
    }
    fitting = tuple(name for name in readings if name in known or name[:-2] + name[-1] in known)
    return fitting or written.choices(standard)[0]
