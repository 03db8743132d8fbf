"""`zhengyin read`: how each prompt is read."""

import argparse

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Prompt, Standard, read_prompt
from zhengyin.engine.prompt.pinyin import marked, zhuyin
from zhengyin.tutor.commands.options import add_shared_options, chosen_standard
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, complain, print_json, say


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="+", metavar="TEXT", help="characters, or pinyin")
    add_shared_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    standard = chosen_standard(options)
    status = SUCCESS
    for text in options.texts:
        try:
            prompt = read_prompt(text, standard=standard)
        except PromptError as error:
            status = REFUSED
            if options.json:
                print_json({"text": text, "syllables": [], "status": "refused", "reason": str(error)})
            else:
                complain(f"“{text[:40]}”: {error}")
        else:
            if options.json:
                print_json({"text": text, "syllables": _syllables(prompt)})
            else:
                _show(prompt, standard)
    return status


def _syllables(prompt: Prompt) -> list[dict[str, object]]:
    return [
        {
            "text": syllable.text,
            "pinyin": str(syllable.pinyin),
            "spoken": str(syllable.spoken),
            "accepted": [str(reading) for reading in syllable.accepted],
        }
        for syllable in prompt.syllables
    ]


def _show(prompt: Prompt, standard: Standard) -> None:
    written = [syllable.pinyin for syllable in prompt.syllables]
    spoken = [syllable.spoken for syllable in prompt.syllables]
    say((prompt.text, "bold"))
    say(("  pinyin    ", "dim"), " ".join(map(marked, written)))
    if standard == "taiwan":
        say(("  zhuyin    ", "dim"), " ".join(map(zhuyin, written)))
    if spoken != written:
        say(("  spoken    ", "dim"), " ".join(map(marked, spoken)))
    if any(len(syllable.accepted) > 1 for syllable in prompt.syllables):
        choices = ("/".join(map(marked, syllable.accepted)) for syllable in prompt.syllables)
        say(("  accepted  ", "dim"), " ".join(choices))
