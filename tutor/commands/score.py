"""`zhengyin score`: a recording, or a list of them, against its prompt."""

import argparse
from functools import partial
from pathlib import Path

from zhengyin.engine.scores import DEFAULT_METHOD, METHODS
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, LEVELS
from zhengyin.tutor.commands.options import add_shared_options, chosen_standard
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, complain, print_json, with_progress
from zhengyin.tutor.home import data_folder, data_location


def describe(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("audio", nargs="?", metavar="AUDIO", help="a WAV, FLAC, Ogg, Opus, MP3 or M4A file")
    source.add_argument(
        "--list",
        type=Path,
        metavar="FILE",
        help="a table with the columns audio, and text or pinyin; or a folder of homework",
    )
    parser.add_argument("--text", help="the prompt's characters")
    parser.add_argument("--pinyin", help="the prompt's pinyin, which wins over the dictionary")
    parser.add_argument(
        "--strictness",
        type=_strictness,
        default=DEFAULT_STRICTNESS,
        metavar="N",
        help=f"0 to 100, or one of {', '.join(LEVELS).lower()} (default: %(default)s)",
    )
    parser.add_argument("--method", choices=METHODS, default=DEFAULT_METHOD, help="(default: %(default)s)")
    parser.add_argument("--save", action="store_true", help="store each attempt, under the list's speaker")
    parser.add_argument("--lesson", default="", metavar="NAME", help="the lesson that the recordings are of")
    add_shared_options(parser)
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    has_prompt = options.text is not None or options.pinyin is not None
    if options.list and has_prompt:
        parser.error("--list takes its prompts from the file, so leave out --text and --pinyin")
    if not options.list and not has_prompt:
        parser.error("give the prompt with --text, --pinyin or both")

    # These load ONNX Runtime and libsndfile, which no other command needs.
    from zhengyin.tutor.batch.recording_list import ListedRecording, read_recording_list
    from zhengyin.tutor.batch.scoring import Refused, score_recordings
    from zhengyin.tutor.commands.score_report import as_json, show
    from zhengyin.tutor.tuning.stored import tuning_in_use

    if options.list and options.list.is_dir():
        from zhengyin.tutor.batch.homework_folder import read_homework_folder
        from zhengyin.tutor.lessons.library import Library

        lesson = Library(data_location()).lesson(options.lesson) if options.lesson else None
        recordings = read_homework_folder(options.list, lesson)
    elif options.list:
        recordings = read_recording_list(options.list)
    else:
        recordings = [ListedRecording(options.audio, options.text or "", options.pinyin or "")]
    standard = chosen_standard(options)
    tuning, problem = tuning_in_use(data_location())
    if problem:
        complain(str(problem))
    if options.save:
        from zhengyin.tutor.batch.homework import save_homework
        from zhengyin.tutor.records.store import Store

        results = save_homework(Store(data_folder()), recordings, standard, options.method, options.lesson)
    else:
        results = score_recordings(recordings, standard, options.method, tuning)
    if options.list and not options.json:
        results = with_progress(results, len(recordings), "Scoring")
    status = SUCCESS
    for result in results:
        if isinstance(result, Refused):
            status = REFUSED
        if options.json:
            print_json(as_json(result, options.strictness, standard))
        else:
            show(result, options.strictness, standard)
    return status


def _strictness(given: str) -> float:
    levels = {name.lower(): strictness for name, strictness in LEVELS.items()}
    try:
        strictness = float(levels.get(given.lower(), given))
    except ValueError:
        strictness = -1
    if not 0 <= strictness <= 100:
        raise argparse.ArgumentTypeError(f"give a number from 0 to 100, or one of {', '.join(levels)}")
    return strictness
