"""The names of parts, tones and verdicts, in the learner's language."""

from PySide6.QtCore import QCoreApplication, QDateTime

from zhengyin.engine.prompt import Standard
from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import LEVELS, Verdict
from zhengyin.tutor.records.work import Sound
from zhengyin.tutor.spelling import spell_final, spell_initial


def when(time: float) -> str:
    return QDateTime.fromSecsSinceEpoch(int(time)).toString("yyyy-MM-dd HH:mm")


def part_name(kind: PartKind) -> str:
    return {
        "initial": QCoreApplication.translate("Wording", "Initial"),
        "final": QCoreApplication.translate("Wording", "Final"),
        "tone": QCoreApplication.translate("Wording", "Tone"),
    }[kind]


def tone_name(tone: str) -> str:
    return {
        "1": QCoreApplication.translate("Wording", "1st tone"),
        "2": QCoreApplication.translate("Wording", "2nd tone"),
        "3": QCoreApplication.translate("Wording", "3rd tone"),
        "4": QCoreApplication.translate("Wording", "4th tone"),
        "5": QCoreApplication.translate("Wording", "neutral tone"),
    }[tone]


def verdict_name(verdict: Verdict) -> str:
    return {
        "good": QCoreApplication.translate("Wording", "good"),
        "doubtful": QCoreApplication.translate("Wording", "doubtful"),
        "wrong": QCoreApplication.translate("Wording", "wrong"),
        "missing": QCoreApplication.translate("Wording", "left out"),
    }[verdict]


def sound_name(kind: PartKind, sound: str, standard: Standard, initial: str = "") -> str:
    """A final is spelt as it is after `initial`."""
    if kind == "initial":
        return spell_initial(sound, standard) or QCoreApplication.translate("Wording", "no initial")
    return tone_name(sound) if kind == "tone" else spell_final(sound, initial, standard)


def lone_sound_name(sound: Sound, standard: Standard) -> str:
    """Outside any syllable, where a final keeps the spelling that it has after an initial."""
    return sound_name(sound.kind, sound.name, standard, initial="l")


def brief_sound_name(sound: Sound, standard: Standard) -> str:
    """For a narrow column, where initials, finals and tones stand side by side."""
    if sound.kind == "tone":
        neutral = QCoreApplication.translate("Wording", "Neutral")
        return (
            neutral
            if sound.name == "5"
            else QCoreApplication.translate("Wording", "Tone {}").format(sound.name)
        )
    return "-" * (sound.kind == "final") + lone_sound_name(sound, standard)


def strictness_name(strictness: float) -> str:
    """The nearest of the named levels."""
    return {
        "Lenient": QCoreApplication.translate("Wording", "Lenient"),
        "Standard": QCoreApplication.translate("Wording", "Standard"),
        "Strict": QCoreApplication.translate("Wording", "Strict"),
        "Exacting": QCoreApplication.translate("Wording", "Exacting"),
    }[min(LEVELS, key=lambda name: abs(LEVELS[name] - strictness))]
