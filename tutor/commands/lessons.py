"""`zhengyin lessons show` and `zhengyin lessons import`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Standard
from zhengyin.engine.prompt.pinyin import marked
from zhengyin.tutor.commands.options import add_shared_options, chosen_standard
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, complain, print_json, say
from zhengyin.tutor.home import data_folder, data_location
from zhengyin.tutor.lessons.records import Row, numbered_pinyin
from zhengyin.tutor.voice.clips import audio_path


def describe(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    showing = actions.add_parser("show", help="list a file's prompts, or the installed ones")
    showing.add_argument("file", nargs="?", type=Path, metavar="FILE")
    add_shared_options(showing)
    showing.set_defaults(run=show)
    importing = actions.add_parser("import", help="add a file's prompts to the installed lessons")
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.set_defaults(run=import_file)


def show(options: argparse.Namespace) -> int:
    standard = chosen_standard(options)
    rows = _file_rows(options.file) if options.file else _installed_rows()
    status, heading = SUCCESS, None
    for row in rows:
        if not options.json and row.lesson != heading:
            say((heading := row.lesson, "bold"))
        if problem := _show_row(row, standard, options.json):
            complain(f"{options.file or row.lesson}, {row.place}: {problem}")
            status = REFUSED
    return status


def import_file(options: argparse.Namespace) -> int:
    from zhengyin.tutor.lessons.library import Library
    from zhengyin.tutor.lessons.reader import read_lessons

    preview = read_lessons(options.file)
    for row in preview.problems:
        complain(f"{options.file}, {row.place}: {row.problem}")
    counts = Library(data_folder()).import_lessons(preview.lessons)
    for lesson in preview.lessons:
        say((lesson.name, "bold"), f": {len(lesson.entries):,} read")
    say(f"{counts.added:,} added, {counts.updated:,} updated, {len(preview.problems):,} refused.")
    return REFUSED if preview.problems else SUCCESS


def _file_rows(path: Path) -> Sequence[Row]:
    from zhengyin.tutor.lessons.reader import read_lessons

    return read_lessons(path).rows


def _installed_rows() -> Sequence[Row]:
    from zhengyin.tutor.lessons.library import Library

    return [
        Row(number, lesson.name, entry)
        for lesson in Library(data_location()).lessons()
        for number, entry in enumerate(lesson.entries, 1)
    ]


def _show_row(row: Row, standard: Standard, as_json: bool) -> str:
    """Print a row, and return its problem if it has one."""
    entry, problem, prompt = row.entry, row.problem, None
    try:
        prompt = None if problem else entry.prompt(standard)
    except PromptError as error:
        problem = str(error)
    if as_json:
        audio = prompt and audio_path(prompt, data_location())
        fields: dict[str, object] = {
            "lesson": row.lesson,
            "text": entry.text,
            "pinyin": prompt and numbered_pinyin(prompt),
            "meaning": entry.meaning,
            "audio": audio and str(audio.absolute()),
        }
        print_json(fields | {"status": "refused", "reason": problem, "line": row.line} if problem else fields)
    elif prompt:
        pinyin = " ".join(marked(syllable.pinyin) for syllable in prompt.syllables)
        say(f"  {entry.text}  ", (pinyin, "cyan"), (f"  {entry.meaning}".rstrip(), "dim"))
    return problem
