"""The acoustic model's phones, and how a reading is spelled in them."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from zhengyin.engine.prompt.records import Reading

SILENCE = "sil"
ZERO_INITIALS = ("_a", "_i", "_u", "_v")
INITIALS = (
    *["b", "p", "m", "f", "d", "t", "n", "l", "g", "k", "h"],
    *["j", "q", "x", "zh", "ch", "sh", "r", "z", "c", "s"],
    *ZERO_INITIALS,
)
FINALS = (
    *["a", "e", "ai", "ei", "ao", "ou", "an", "en", "ang", "eng", "ong", "er"],
    *["i", "i_z", "i_zh", "ia", "ie", "iao", "iou", "ian", "in", "iang", "ing", "iong"],
    *["u", "ua", "uo", "uai", "uei", "uan", "uen", "uang", "v", "ve", "van", "vn"],
)
PHONES = (SILENCE, *INITIALS, *FINALS)
COLUMN = {phone: column for column, phone in enumerate(PHONES)}
KIND_COLUMNS = {"initial": slice(1, 1 + len(INITIALS)), "final": slice(1 + len(INITIALS), len(PHONES))}
TONES = (1, 2, 3, 4, 5)
SOUNDS_OF_I = ("i", "i_z", "i_zh")

# Finals too rare to learn, or spelled apart from a phone that they sound like.
_STAND_INS = {
    "ueng": ("eng", "ong", "uang", "uen"),
    "io": ("iao", "iou", "uo"),
    "ê": ("ei", "ie", "ai"),
    **dict.fromkeys(("m", "n", "ng"), ("en", "eng", "m", "n")),
}
# Erhua drops a final's -i or -n and centres its vowel, so the finals of a family merge.
_ERHUA_FAMILIES = [
    family.split()
    for family in (
        "a ai an ang",
        "e ei en eng i_z i_zh",
        "ia ian iang",
        "i in ie ing",
        "ua uai uan uang",
        "uei uen uo",
        "v vn ve",
        "van ve",
    )
]
_NEAR_MISSES = [
    group.split()
    for group in (
        *("b p", "d t", "g k", "z c s", "zh ch sh", "j q x", "z zh j", "c ch q", "s sh x"),
        *("n l r", "m n", "f h", "k h", "r zh"),
        *("an ang", "en eng", "in ing", "uan uang", "ian iang", "uen ong", "an en", "ang eng ong", "an ai"),
        *("u v", "i v", "ie ve", "ian van", "in vn", "ou uo u", "ao ou", "iao iou", "ai ei", "a e", "e uo"),
        *("i_z i_zh e", "uai uei", "ia ie", "ua uo"),
    )
]


@dataclass(frozen=True, slots=True)
class Unit:
    """A stretch of a syllable that is aligned as one."""

    kind: Literal["initial", "final"]
    phones: tuple[str, ...]
    """Any of these is right. The first is the usual one."""

    @property
    def columns(self) -> list[int]:
        return [COLUMN[phone] for phone in self.phones]


@cache
def units_of(reading: Reading) -> tuple[Unit, ...]:
    """An initial (a zero initial if there is none), a final, and for erhua its r."""
    finals = _final_phones(reading)
    initial = Unit("initial", (reading.initial or _zero_initial(reading.final),))
    if not reading.erhua:
        return initial, Unit("final", finals)
    merged = (phone for family in _ERHUA_FAMILIES if finals[0] in family for phone in family)
    return initial, Unit("final", tuple(dict.fromkeys((*finals, *merged, "er")))), Unit("final", ("er",))


@cache
def confusable(phone: str) -> tuple[str, ...]:
    """The phones that a learner is likely to say for this one."""
    return tuple(other for group in _NEAR_MISSES if phone in group for other in group if other != phone)


def after_wrong_initial(final: Unit) -> Unit:
    """Which of its three sounds i takes is up to the initial, so after a wrong initial it may take any."""
    if final.phones[0] not in SOUNDS_OF_I:
        return final
    return Unit("final", tuple(dict.fromkeys((*final.phones, *SOUNDS_OF_I))))


def spelling(phone: str, initial: str) -> str:
    """The strict spelling of a phone heard in a syllable with this initial. A zero initial has none."""
    if phone == "uo" and initial in ("b", "p", "m", "f"):
        return "o"
    return phone.partition("_")[0]


def _zero_initial(final: str) -> str:
    return f"_{final[0]}" if final[0] in "iuv" else "_a"


def _final_phones(reading: Reading) -> tuple[str, ...]:
    # The i of zi and of zhi differ only by following the initial, which has a verdict of its own.
    if reading.final == "i" and reading.initial in ("z", "c", "s"):
        return "i_z", "i_zh"
    if reading.final == "i" and reading.initial in ("zh", "ch", "sh", "r"):
        return "i_zh", "i_z"
    if reading.final == "o":
        return ("uo",) if reading.initial else ("uo", "ou", "ao", "e")
    return _STAND_INS.get(reading.final, (reading.final,))
