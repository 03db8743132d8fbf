"""The `zhengyin` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.narrow_locale import leave_narrow_locale


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        leave_narrow_locale()
    # Before numpy loads: its BLAS threads would fight ONNX Runtime's over the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    from zhengyin.tutor.commands.output import REFUSED, complain

    try:
        return int(options.run(options))
    except ZhengyinError as error:
        complain(str(error))
        return REFUSED
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; the last flush must not fail again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return REFUSED
    except Exception as error:
        from zhengyin.tutor.error_log import apology, log_error

        log_error(error)
        complain(apology())
        return REFUSED


def _parser() -> argparse.ArgumentParser:
    from zhengyin.tutor.commands import doctor, lessons, read, records, score, tune

    parser = argparse.ArgumentParser(
        prog="zhengyin",
        description="An offline tutor for Mandarin pronunciation. With no command, it opens the window.",
    )
    parser.add_argument("--kiosk", action="store_true", help="open the window locked, for a class to share")
    parser.set_defaults(run=_open_window)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    read.describe(commands.add_parser("read", help="show how each prompt is read"))
    score.describe(commands.add_parser("score", help="score a recording, or a list of them"))
    lessons.describe(commands.add_parser("lessons", help="show and import lessons"))
    records.describe(commands.add_parser("records", help="export, merge and report on attempts"))
    doctor.describe(
        commands.add_parser("doctor", help="check the microphone, speakers, fonts and data folder")
    )
    tune.describe(commands.add_parser("tune", help="learn to agree with a teacher's verdicts"))
    return parser


def _open_window(options: argparse.Namespace) -> int:
    from zhengyin.tutor.window.requirements import check_window

    check_window()
    from zhengyin.tutor.window.app import run

    return run(options.kiosk)
