"""`zhengyin records`. Each action imports the store itself, so that other commands start without it."""

import argparse
from collections.abc import Callable
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, complain, say, with_progress
from zhengyin.tutor.home import data_folder

if TYPE_CHECKING:
    from zhengyin.tutor.records.store import Store


def describe(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, run: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    exporting = action("export", export, "write all attempts and recordings to one file")
    exporting.add_argument("file", type=Path, metavar="FILE")
    exporting.add_argument(
        "--class-file",
        action="store_true",
        help="write the roster, lessons and strictness for a kiosk instead",
    )
    action("merge", merge_files, "take in exports and class files").add_argument(
        "files", nargs="+", type=Path, metavar="FILE"
    )
    action("gradebook", gradebook, "write each learner's completion and marks").add_argument(
        "file", type=Path, metavar="FILE.csv"
    )
    action("set-pin", choose_pin, "choose the teacher's PIN for this machine")
    action("reset-pin", reset_pin, "remove the teacher's PIN from this machine")


def export(options: argparse.Namespace) -> int:
    from zhengyin.tutor.records.exporting import export_class, export_records

    if options.class_file:
        export_class(_store(), options.file)
        say(f"Wrote the class file {options.file}.")
    else:
        say(f"Exported {_counted(export_records(_store(), options.file), 'attempt')} to {options.file}.")
    return SUCCESS


def merge_files(options: argparse.Namespace) -> int:
    from zhengyin.tutor.records.merging import merge
    from zhengyin.tutor.tuning.stored import tuning_in_use

    store, status = _store(), SUCCESS
    for path in with_progress(options.files, len(options.files), "Merging"):
        try:
            counts = merge(store, path)
        except ZhengyinError as error:
            complain(str(error))
            status = REFUSED
            continue
        said = [_counted(counts.attempts, "new attempt"), _counted(counts.learners, "new learner")]
        if counts.lessons:
            said.append(_counted(counts.lessons, "lesson"))
        if counts.deleted_learners:
            said.append(f"{_counted(counts.deleted_learners, 'learner')} deleted")
        if counts.left_out:
            said.append(f"{_counted(counts.left_out, 'deleted attempt')} left out")
        if counts.tuning:
            tuning, problem = tuning_in_use(store.home)
            said.append("a tuning" if tuning or problem else "the tuning removed")
            if problem:
                complain(str(problem))
        say((str(path), "bold"), f": {', '.join(said)}.")
    return status


def gradebook(options: argparse.Namespace) -> int:
    from zhengyin.tutor.records.gradebook import write_gradebook

    say(f"Wrote {_counted(write_gradebook(_store(), options.file), 'learner')} to {options.file}.")
    return SUCCESS


def choose_pin(_: argparse.Namespace) -> int:
    from zhengyin.tutor.records.pins import set_pin

    try:
        pin, repeated = getpass("New PIN: "), getpass("The same again: ")
    except EOFError:
        complain("No PIN was typed. Nothing was changed.")
        return REFUSED
    if pin != repeated:
        complain("The two PINs differ. Nothing was changed.")
        return REFUSED
    set_pin(_store(), pin)
    say("The teacher's PIN is set.")
    return SUCCESS


def reset_pin(_: argparse.Namespace) -> int:
    from zhengyin.tutor.records.pins import set_pin

    set_pin(_store(), None)
    say("The teacher's PIN was removed. The kiosk will not start until a new one is set.")
    return SUCCESS


def _store() -> "Store":
    from zhengyin.tutor.records.store import Store

    return Store(data_folder())


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
