"""Syllables and their parts as the learner reads them: pinyin, or zhuyin under the Taiwan standard."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import islice

from zhengyin.engine.prompt import Prompt, Reading, Standard
from zhengyin.engine.prompt.pinyin import LEGAL, marked, zhuyin

_SHORTENED = {"iou": "iu", "uei": "ui", "uen": "un"}
_EMPTY_RIME = "ㄭ"  # zhuyin leaves the final of zhi and zi unwritten, but its part needs a name


def spell(reading: Reading, standard: Standard) -> str:
    return zhuyin(reading) if standard == "taiwan" else marked(reading)


def spell_prompt(prompt: Prompt, standard: Standard) -> str:
    return " ".join(spell(syllable.pinyin, standard) for syllable in prompt.syllables)


def rewritten(prompt: Prompt, convert: Callable[[str], str]) -> Prompt:
    """With its characters converted all together, since how one is written depends on its word."""
    characters = iter(convert("".join(each.text + each.after for each in prompt.syllables)))

    def next_like(old: str) -> str:
        return "".join(islice(characters, len(old)))

    syllables = (
        replace(each, text=next_like(each.text), after=next_like(each.after)) for each in prompt.syllables
    )
    return replace(prompt, syllables=tuple(syllables))


@cache
def spell_initial(initial: str, standard: Standard) -> str:
    example = next((letters for letters, parts in LEGAL.items() if parts[0] == initial), None)
    return _symbols(example)[0] if standard == "taiwan" and initial and example else initial


@cache
def spell_final(final: str, initial: str, standard: Standard) -> str:
    """A final in strict spelling, as it is written after `initial`. The ü of ju keeps its dots."""
    if final.endswith("r") and final != "er":
        return spell_final(final[:-1], initial, standard) + ("ㄦ" if standard == "taiwan" else "r")
    examples = {parts[0]: letters for letters, parts in reversed(LEGAL.items()) if parts[1] == final}
    if standard == "taiwan" and examples:
        after = next(choice for choice in (initial, "", *examples) if choice in examples)
        return _symbols(examples[after])[bool(after) :] or _EMPTY_RIME
    if not initial and "" in examples:
        return examples[""]
    return _SHORTENED.get(final, final).replace("v", "ü")


def _symbols(letters: str) -> str:
    return zhuyin(Reading(letters, *LEGAL[letters], tone=1))
