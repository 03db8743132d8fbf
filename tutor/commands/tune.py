"""`zhengyin tune`: learning from a teacher's verdicts."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from zhengyin.tutor.commands.options import add_shared_options, chosen_standard
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, complain, print_json, say, with_progress
from zhengyin.tutor.home import data_folder

if TYPE_CHECKING:
    from zhengyin.engine.tuning.validation import Outcome


def describe(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--list",
        type=Path,
        metavar="FILE",
        help="learn from a table with the columns audio, text or pinyin, and errors, instead of the records",
    )
    source.add_argument("--reset", action="store_true", help="remove the tuning")
    add_shared_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from zhengyin.engine.tuning.validation import Outcome
    from zhengyin.tutor.batch.scoring import Refused
    from zhengyin.tutor.records.store import Store
    from zhengyin.tutor.records.tunings import reset_tuning
    from zhengyin.tutor.tuning.sources import listed_sources, stored_sources
    from zhengyin.tutor.tuning.steps import tune_and_keep

    store, status = Store(data_folder()), SUCCESS
    if options.reset:
        removed = reset_tuning(store)
        if options.json:
            print_json({"status": "removed" if removed else "none"})
        else:
            say("The tuning was removed." if removed else "There is no tuning to remove.")
        return SUCCESS
    sources = (
        listed_sources(options.list, chosen_standard(options)) if options.list else stored_sources(store)
    )
    for step in with_progress(tune_and_keep(store, sources), len(sources) + 1, "Tuning"):
        if isinstance(step, Refused):
            complain(f"{step.audio} was left out. {step.reason}")
            status = REFUSED
        elif isinstance(step, Outcome):
            _report(step, options.json)
            status = REFUSED if step.status == "too few" else status
    return status


def _report(outcome: "Outcome", as_json: bool) -> None:
    from zhengyin.tutor.tuning.wording import sentences

    if as_json:
        fields = ("status", "recordings", "verdicts", "more", "before", "after")
        print_json({name: getattr(outcome, name) for name in fields})
    else:
        for sentence in sentences(outcome):
            say(sentence)
