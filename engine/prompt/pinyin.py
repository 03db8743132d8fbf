"""Pinyin as people type it, and as it is shown."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt.bopomofo import from_zhuyin, zhuyin
from zhengyin.engine.prompt.inventory import LEGAL, NASALS
from zhengyin.engine.prompt.records import Reading

__all__ = [
    "LEGAL",
    "Typed",
    "is_pinyin",
    "marked",
    "parse_pinyin",
    "parse_reading",
    "scan_pinyin",
    "written_parts",
    "zhuyin",
]

_MARKS = "\u0304\u0301\u030c\u0300"
_TONES = {mark: tone for tone, mark in enumerate(_MARKS, 1)} | {"\u0306": 3}  # a breve passes for a caron
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏɑɡḀ-ỿ\u0300-\u036f"
_WORD = re.compile(
    rf"[·•˙]?[{_LETTER}](?:[{_LETTER}0-9]|(?<=[uU]):(?=[0-5eēéěè])|(?<=[nlNL][uU]):"
    rf"|(?:['’‘ʼ`´′·•-]|//)(?=[{_LETTER}]))*"
    r"|(?:˙(?=[ㄅ-ㄫ]))?(?:ㄏㄇ|[ㄅ-ㄙ]?[ㄧㄨㄩ]?[ㄚ-ㄥㄫ]|[ㄅ-ㄙ]?[ㄧㄨㄩ]|[ㄅ-ㄙ]|ㄦ)"
    r"(?:[ˉˊˇˋ]|˙(?![ㄅ-ㄫ]))?(?:ㄦ(?![ˉˊˇˋ˙]))?"
)
_RUN = re.compile(r"([^0-9'’‘ʼ`´′·•˙/-]+)([0-9]*)")
_LOOK_ALIKES = str.maketrans(
    {"ɑ": "a", "ɡ": "g", "ı": "i", "\u200b": "", "\ufeff": "", "\u00ad": ""}
    | {chr(0xFEE0 + code): chr(code) for code in range(0x30, 0x7B) if chr(code).isalnum()}
    | dict(zip("⁰¹²³⁴⁵₀₁₂₃₄₅", "012345" * 2, strict=True))
)
_SPELLINGS = (
    {letters: letters for letters in LEGAL}
    | {"lue": "lve", "nue": "nve"}
    | {letters.replace("u", "v", 1): letters for letters in LEGAL if re.match("[jqxy]u", letters)}
)
_LONGEST = max(map(len, LEGAL)) + 1
_RARE = frozenset(("lia", "dia", "nia", "chua", "rua"))
"""Less likely than a forgotten apostrophe: liànài is liàn'ài."""


@dataclass(frozen=True, slots=True)
class Typed:
    """A syllable of the user's pinyin."""

    reading: Reading
    toned: bool
    """False if it has no mark or number, which reads as the neutral tone."""
    after: str = ""
    """Punctuation and Latin words before the next syllable."""
    ends_word: bool = True


@lru_cache(maxsize=4096)
def parse_reading(syllable: str) -> Reading:
    """One syllable in any spelling: `nar3`, `nǎr` or ㄋㄚˇㄦ."""
    if syllable[-1:] in tuple("12345") and (letters := syllable[:-1]) in LEGAL:
        return Reading(letters, *LEGAL[letters], int(syllable[-1]))
    readings = parse_pinyin(syllable)
    if len(readings) != 1:
        raise PromptError(f"“{syllable}” is not one syllable of pinyin.")
    return readings[0]


def parse_pinyin(pinyin: str) -> list[Reading]:
    """The syllables of a phrase. One with no mark or number has the neutral tone."""
    return [typed.reading for typed in scan_pinyin(pinyin)[1]]


def is_pinyin(text: str) -> bool:
    """Whether a text looks like pinyin. With no tones it must keep the spelling rules, as "tea" does not."""
    try:
        before, syllables = scan_pinyin(text)
    except PromptError:
        return False
    if any(typed.toned for typed in syllables):
        return True
    unread = before + "".join(typed.after for typed in syllables)
    return bool(syllables) and not any(character.isalnum() for character in unread)


def scan_pinyin(pinyin: str, latin_words: frozenset[str] = frozenset()) -> tuple[str, list[Typed]]:
    """What comes before the first syllable, and the syllables.

    Words in `latin_words` (lower case) are not pinyin. Nor is a toneless word with a capital, such as a name.
    """
    pinyin = unicodedata.normalize("NFC", pinyin.translate(_LOOK_ALIKES))
    found: list[tuple[Reading, bool, bool]] = []
    gaps = [""]
    position = 0
    for match in _WORD.finditer(pinyin):
        word = match[0]
        if word.lower() in latin_words:
            continue
        syllables = _syllables_of(word)
        if _is_name(word, syllables) and pinyin.strip() != word:
            continue
        gaps[-1] += pinyin[position : match.start()]
        position = match.end()
        if word in ("r", "r5", "r0") and found and not found[-1][0].erhua:  # CC-CEDICT writes na3 r5
            reading, toned, _ = found[-1]
            found[-1] = (
                Reading(reading.letters, reading.initial, reading.final, reading.tone, True),
                toned,
                True,
            )
            continue
        if syllables is None:
            raise PromptError(
                f"“{word[:30]}” at syllable {len(found) + 1} is not pinyin. Check its spelling."
            )
        found += [(*syllable, index == len(syllables)) for index, syllable in enumerate(syllables, 1)]
        gaps += [""] * len(syllables)
    gaps[-1] += pinyin[position:]
    if stray := next((c for gap in gaps for c in gap if unicodedata.category(c) == "Lo"), None):
        raise PromptError(f"“{stray}” is not pinyin. Write the pinyin apart from the characters.")
    return gaps[0].strip(), [
        Typed(reading, toned, gap.strip(), ends_word)
        for (reading, toned, ends_word), gap in zip(found, gaps[1:], strict=True)
    ]


def marked(reading: Reading) -> str:
    """`nar3` is nǎr."""
    return "".join(written_parts(reading))


def written_parts(reading: Reading) -> tuple[str, str]:
    """The initial, and the rest with its tone mark. Y and w spell the final, so they go with it."""
    rest = reading.letters[len(reading.initial) :].replace("v", "ü")
    if reading.tone != 5:
        vowel = re.search("[aeêo]", rest) or re.search("[iuü]+", rest)
        place = vowel.end() if vowel else 1
        rest = unicodedata.normalize("NFC", rest[:place] + _MARKS[reading.tone - 1] + rest[place:])
    return reading.initial, rest + ("r" if reading.erhua else "")


def _is_name(word: str, syllables: tuple[tuple[Reading, bool], ...] | None) -> bool:
    if not (word.isascii() and word.isalpha()) or word.islower():
        return False
    return syllables is None or len(syllables) > 1


def _fold(word: str) -> str:
    """Lower case, with v for ü and each tone mark apart from its letter."""
    decomposed = unicodedata.normalize("NFD", word.lower())
    decomposed = re.sub("[uv]([\u0300\u0301\u0304\u0306\u030c]?)[\u0308:]", r"v\1", decomposed)
    return decomposed.replace("e\u0302", "ê")


@lru_cache(maxsize=16384)
def _syllables_of(word: str) -> tuple[tuple[Reading, bool], ...] | None:
    """Each syllable of a word, and whether its tone is written. None if the word is not pinyin."""
    if re.search("[ㄅ-ㄫ]", word):
        reading = from_zhuyin(word)
        return ((reading, True),) if reading else None
    syllables: list[tuple[str, int, bool]] = []
    for letters, number in _RUN.findall(_fold(word)):
        if letters == "r" and number in ("", "0", "5") and syllables:  # na3r
            syllables[-1] = (*syllables[-1][:2], True)
            continue
        split = _split(letters)
        if split is None or number not in ("", *"012345"):
            return None
        syllables += split
        if number:
            spelling, tone, erhua = syllables[-1]
            if tone not in (0, int(number)):
                return None
            syllables[-1] = (spelling, int(number) or 5, erhua)
    if len(syllables) > 1 and any(letters in NASALS for letters, _, _ in syllables):
        return None  # or any stray m or n would pass
    return tuple(
        (Reading(letters, *LEGAL[letters], tone or 5, erhua), tone > 0) for letters, tone, erhua in syllables
    )


def _split(run: str) -> list[tuple[str, int, bool]] | None:
    """The likeliest division of unbroken letters into (letters, tone or 0, erhua)."""
    letters, tones = "", []
    for character in run:
        if character not in _TONES:
            letters += character
            tones.append(0)
        elif tones and not tones[-1]:
            tones[-1] = _TONES[character]
        else:
            return None
    best: dict[int, tuple[int, int, tuple[str, int, bool]]] = {len(letters): (0, 0, ("", 0, False))}
    for start in reversed(range(len(letters))):
        for end in range(min(len(letters), start + _LONGEST), start, -1):
            spelling = letters[start:end]
            erhua = spelling not in _SPELLINGS and spelling.endswith("r")
            legal = _SPELLINGS.get(spelling[:-1] if erhua else spelling)
            marks = [tone for tone in tones[start:end] if tone]
            if legal is None or end not in best or len(marks) > 1:
                continue
            lacks_apostrophe = start > 0 and spelling[0] in "aoeê"
            if lacks_apostrophe and not (marks and any(tones[:start])):
                continue  # only two tone marks can show that these are two syllables
            cost = best[end][0] + lacks_apostrophe + 2 * (legal in _RARE or legal in NASALS)
            if start not in best or cost < best[start][0]:
                best[start] = (cost, end, (legal, sum(marks), erhua))
    if 0 not in best:
        return None
    syllables, position = [], 0
    while position < len(letters):
        _, position, syllable = best[position]
        syllables.append(syllable)
    return syllables
