"""Options that several commands share."""

import argparse

from zhengyin.engine.prompt.records import Standard
from zhengyin.tutor.home import data_location
from zhengyin.tutor.settings import STANDARDS, Settings


def add_shared_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--standard", choices=STANDARDS, help="whose readings to expect (default: as set in the window)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def chosen_standard(options: argparse.Namespace) -> Standard:
    given: Standard | None = options.standard
    return given or Settings.load(data_location()).standard
