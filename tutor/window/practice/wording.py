"""The names of parts, tones and verdicts, in the learner's language."""

from PySide6.QtCore import QCoreApplication

from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import Verdict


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
