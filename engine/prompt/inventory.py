"""The syllables of Mandarin, each with its initial and final."""

# Each initial with the written finals that it takes, colloquial and rare ones included.
_WRITTEN_FINALS = {
    "": "a ai an ang ao e ê ei en eng er o ou m n ng",
    "y": "a an ang ao e i in ing o ong ou u uan ue un",
    "w": "a ai an ang ei en eng o u",
    "b": "a ai an ang ao ei en eng i ian iang iao ie in ing o u",
    "p": "a ai an ang ao ei en eng i ian iao ie in ing o ou u",
    "m": "a ai an ang ao e ei en eng i ian iao ie in ing iu o ou u",
    "f": "a an ang ei en eng iao o ou u",
    "d": "a ai an ang ao e ei en eng i ia ian iao ie ing iu ong ou u uan ui un uo",
    "t": "a ai an ang ao e ei eng i ian iao ie ing ong ou u uan ui un uo",
    "n": "a ai an ang ao e ei en eng i ia ian iang iao ie in ing iu ong ou u uan un uo v ve",
    "l": "a ai an ang ao e ei eng i ia ian iang iao ie in ing iu o ong ou u uan un uo v ve",
    "g": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "k": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "h": "a ai an ang ao e ei en eng m ng ong ou u ua uai uan uang ui un uo",
    "j": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "q": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "x": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "zh": "a ai an ang ao e ei en eng i ong ou u ua uai uan uang ui un uo",
    "ch": "a ai an ang ao e en eng i ong ou u ua uai uan uang ui un uo",
    "sh": "a ai an ang ao e ei en eng i ou u ua uai uan uang ui un uo",
    "r": "an ang ao e en eng i ong ou u ua uan ui un uo",
    "z": "a ai an ang ao e ei en eng i ong ou u uan ui un uo",
    "c": "a ai an ang ao e ei en eng i ong ou u uan ui un uo",
    "s": "a ai an ang ao e en eng i ong ou u uan ui un uo",
}
_CONTRACTED = {"iu": "iou", "ui": "uei", "un": "uen"}


def _strict(initial: str, final: str) -> tuple[str, str]:
    """Undo the spelling rules of pinyin: y and w, the dropped dots of ü, and contracted finals."""
    if initial in ("y", "j", "q", "x") and final.startswith("u"):
        final = "v" + final[1:]
    elif initial == "y" and final[0] != "i" and final != "o":  # pypinyin gives yo the final o
        final = "i" + final
    elif initial == "w" and final != "u":
        final = "u" + final
    return "" if initial in ("y", "w") else initial, _CONTRACTED.get(final, final)


LEGAL: dict[str, tuple[str, str]] = {
    initial + final: _strict(initial, final)
    for initial, finals in _WRITTEN_FINALS.items()
    for final in finals.split()
}
"""Every toneless syllable, with its strict initial (or an empty one) and final."""

NASALS = frozenset(letters for letters, (_, final) in LEGAL.items() if final in ("m", "n", "ng"))
"""The syllables with no vowel."""
