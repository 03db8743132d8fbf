"""How imported prompts join a lesson that already has some."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from zhengyin.tutor.lessons.records import Entry


def merge_entries(kept: Sequence[Entry], incoming: Iterable[Entry]) -> tuple[Entry, ...]:
    """`kept` in its order and with its corrections, brought up to date, then whatever is new.

    A prompt is known by its characters and pinyin, so 长 cháng and 长 zhǎng stay apart. An arrival
    with no such twin revises a prompt of the same characters that the file no longer lists.
    """
    merged = list(kept)
    arrivals = _without_repeats(incoming)
    unclaimed: defaultdict[str, list[int]] = defaultdict(list)
    for place, entry in enumerate(kept):
        unclaimed[_word(entry)].append(place)

    # Closest matches first, so that a looser one cannot take another arrival's twin.
    for matches in (_same_pinyin, _same_as_correction, _same_word):
        unmatched = []
        for arrival in arrivals:
            places = unclaimed[_word(arrival)]
            twin = next((place for place in places if matches(kept[place], arrival)), None)
            if twin is not None:
                places.remove(twin)
                merged[twin] = _revised(kept[twin], arrival)
            else:
                unmatched.append(arrival)
        arrivals = unmatched
    return (*merged, *arrivals)


def _word(entry: Entry) -> str:
    return entry.text or entry.pinyin


def _same_pinyin(kept: Entry, arrival: Entry) -> bool:
    return kept.pinyin == arrival.pinyin


def _same_as_correction(kept: Entry, arrival: Entry) -> bool:
    return bool(kept.correction) and kept.correction == arrival.pinyin


def _same_word(kept: Entry, arrival: Entry) -> bool:
    return _word(kept) == _word(arrival)


def _revised(kept: Entry, arrival: Entry) -> Entry:
    pinyin = kept.pinyin if _same_as_correction(kept, arrival) else arrival.pinyin or kept.pinyin
    return replace(kept, pinyin=pinyin, meaning=arrival.meaning or kept.meaning)


def _without_repeats(entries: Iterable[Entry]) -> list[Entry]:
    """One entry for each prompt, with all the meanings that its rows gave."""
    repeats: defaultdict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        repeats[entry.text, entry.pinyin].append(entry)
    return [
        replace(same[0], meaning="; ".join(dict.fromkeys(entry.meaning for entry in same if entry.meaning)))
        for same in repeats.values()
    ]
