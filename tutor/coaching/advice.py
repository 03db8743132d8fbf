"""What to tell a learner about a part that was not good."""

from zhengyin.engine.phones import units_of
from zhengyin.engine.prompt.records import Reading, Standard, Syllable
from zhengyin.engine.scores import PartKind, PartScore, SyllableScore
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.coaching.wording import Language, wording
from zhengyin.tutor.spelling import spell, spell_final, spell_initial


def advice(
    syllable: Syllable,
    scored: SyllableScore,
    part: PartScore,
    verdict: Verdict,
    language: Language = "en",
    standard: Standard = "mainland",
) -> str | None:
    """What was heard and how to put it right, or None for a good part. `part` is one of `scored.parts`."""
    if verdict == "good":
        return None
    phrases, reading = wording(language)["phrases"], scored.reading
    if verdict == "missing":
        return phrases["missing"].format(syllable=spell(reading, standard))

    def name(sound: str) -> str:
        if part.kind == "tone":
            return wording(language)["tone_names"][sound]
        if part.kind == "initial":
            return spell_initial(sound, standard)
        return spell_final(sound, reading.initial, standard)

    if part.kind == "final" and reading.erhua:
        fix = wording(language)["erhua"][_erhua_kind(reading)].format(base=name(reading.final))
    else:
        fix = own_advice(reading, part, language) or wording(language)[part.kind][_sound(reading, part)]
    sentences = [
        phrases[_opening(reading, part, verdict)].format(heard=name(part.heard or part.expected)),
        phrases["fix"].format(expected=name(part.expected), fix=fix),
    ]
    if part.kind == "tone" and reading == syllable.spoken:
        sentences += filter(None, [sandhi_note(syllable, language, standard)])
    return phrases["space"].join(sentences)


def own_advice(reading: Reading, part: PartScore, language: Language = "en") -> str | None:
    """The fix written for this very confusion, if it has one."""
    # The o of bo, po, mo and fo is uo.
    sounds = ("uo" if sound == "o" else sound for sound in (_sound(reading, part), part.heard))
    return wording(language)[part.kind].get("{}>{}".format(*sounds))


def is_known_confusion(kind: PartKind, expected: str, heard: str) -> bool:
    """Whether learners are known to say the one for the other."""
    return f"{expected}>{heard}" in wording("en")[kind]


def sandhi_note(syllable: Syllable, language: Language = "en", standard: Standard = "mainland") -> str | None:
    """Why the spoken tone is not the written one, or None if it is."""
    written, spoken, notes = syllable.pinyin, syllable.spoken, wording(language)["sandhi"]
    if written.tone == spoken.tone or written.letters != spoken.letters:
        return None
    rules = (f"{written}>{spoken.tone}", "neutral" if spoken.tone == 5 else f"{written.tone}>{spoken.tone}")
    note = next((notes[rule] for rule in rules if rule in notes), None)
    shown = f"{syllable.text} {spell(written, standard)}".strip()
    return note and note.format(written=shown, spoken=spell(spoken, standard))


def _opening(reading: Reading, part: PartScore, verdict: Verdict) -> str:
    if part.heard is None or part.heard == part.expected:
        return "unclear"
    if not part.heard:
        return "no_initial"
    return "no_erhua" if reading.erhua and part.heard + "r" == part.expected else verdict


def _sound(reading: Reading, part: PartScore) -> str:
    """Pinyin writes the finals of ji, zi and zhi alike, but they need different advice."""
    return units_of(reading)[1].phones[0] if part.expected == "i" else part.expected


def _erhua_kind(reading: Reading) -> str:
    phone = units_of(reading)[1].phones[0]
    if phone in ("i_z", "i_zh"):
        return "replaced"
    if phone in ("i", "in", "v", "vn"):
        return "added"
    return "nasal" if phone.endswith("ng") else "dropped" if phone.endswith(("i", "n")) else "plain"
