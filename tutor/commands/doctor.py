"""`zhengyin doctor`: whether this computer has what the tutor needs."""

import argparse
from collections.abc import Callable

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.commands.output import REFUSED, SUCCESS, print_json, say


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from zhengyin.tutor.commands import checks
    from zhengyin.tutor.window import requirements

    status = SUCCESS
    for name, check in (
        ("microphone", checks.check_microphone),
        ("speakers", checks.check_speakers),
        ("window", requirements.check_window),
        ("fonts", requirements.check_fonts),
        ("data folder", checks.check_data_folder),
        ("model", checks.check_model),
    ):
        is_ok, detail = _outcome(check)
        status = status if is_ok else REFUSED
        if options.json:
            print_json({"check": name, "status": "ok" if is_ok else "failed", "detail": detail})
        else:
            say(("ok      ", "green") if is_ok else ("FAILED  ", "bold red"), (f"{name:13}", "bold"), detail)
    return status


def _outcome(check: Callable[[], str]) -> tuple[bool, str]:
    from zhengyin.tutor.error_log import log_error, log_path

    try:
        return True, check()
    except ZhengyinError as error:
        return False, str(error)
    except Exception as error:  # the other checks must still run
        log_error(error)
        return False, f"The check itself failed ({error}). The details are in {log_path()}."
