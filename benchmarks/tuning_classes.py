"""Made classes for benchmarks/tuning.py: dev speech, read against prompts that differ from what was said."""

import csv
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from zhengyin.engine.phones import confusable
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.engine.prompt.records import Reading

Swap = tuple[str, str]
"""What was expected, and what was said."""
_SPELLINGS = {parts: letters for letters, parts in LEGAL.items()}
_CHANCES = {"syllables": (0.7, 0.5), "sentences": (0.5, 0.1)}
"""That a syllable shows the habit, where it can, and otherwise some other error."""


@dataclass(frozen=True)
class Clip:
    audio: Path
    speaker: str
    prompt: Prompt
    material: str


@dataclass(frozen=True)
class Try:
    clip: Clip
    pinyin: str
    prompt: Prompt
    errors: dict[tuple[int, str], Swap]


def dev_clips(speech: Path) -> list[Clip]:
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == "dev"]
    return [
        Clip(speech / row["audio"], row["speaker"], read_prompt(row["text"], row["pinyin"]), material)
        for row in rows
        for material in ["sentences" if row["text"] else "syllables"]
    ]


def listed_tries(path: Path) -> list[Try]:
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    tries = []
    for row in rows:
        prompt, errors = read_prompt(row["text"], row["pinyin"]), {}
        for index, kind, said in (error.split(":") for error in row["errors"].split()):
            errors[int(index), kind] = str(getattr(prompt.syllables[int(index)].spoken, kind)), said
        tries.append(Try(Clip(path.parent / row["audio"], "", prompt, "real"), row["pinyin"], prompt, errors))
    return tries


def near_misses(said: Reading) -> dict[tuple[str, Swap], Reading]:
    """Prompts one part away. Third and neutral tones are left alone, since they bring sandhi with them."""
    found = {}
    for kind, own in (("initial", said.initial), ("final", said.final)):
        for other in confusable(own):
            changed = replace(said, **{kind: other})
            if letters := _SPELLINGS.get((changed.initial, changed.final)):
                found[kind, (other, own)] = replace(changed, letters=letters)
    for tone in {1, 2, 4} - {said.tone} if said.tone in (1, 2, 4) else ():
        found["tone", (str(tone), str(said.tone))] = replace(said, tone=tone)
    return found


def can_show(clip: Clip, habit: Collection[Swap]) -> bool:
    return any(swap in habit for each in clip.prompt.syllables for _, swap in near_misses(each.pinyin))


def made_try(clip: Clip, habit: Collection[Swap], random: np.random.Generator) -> Try:
    syllables, (habitual, other) = clip.prompt.syllables, _CHANCES[clip.material]
    readings, errors = [each.pinyin for each in syllables], {}
    for index, syllable in enumerate(syllables):
        has_sandhi = index and syllables[index - 1].text in ("一", "不")
        if syllable.accepted != (syllable.pinyin,) or syllable.pinyin.erhua or has_sandhi:
            continue
        misses = near_misses(syllable.pinyin)
        choices = [each for each in misses if each[1] in habit and random.random() < habitual]
        if not choices and random.random() < other:
            choices = [each for each in misses if each[1] not in habit]
        if choices and syllable.text not in ("一", "不"):
            kind, swap = choices[random.integers(len(choices))]
            readings[index], errors[index, kind] = misses[kind, swap], swap
    pinyin = " ".join(map(str, readings))
    return Try(clip, pinyin, read_prompt(text_of(clip), pinyin), errors)


def text_of(clip: Clip) -> str:
    return clip.prompt.text if clip.material == "sentences" else ""
