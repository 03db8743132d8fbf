"""What the commands print, for programs and for people."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

SUCCESS, REFUSED = 0, 1

_Item = TypeVar("_Item")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")


def print_json(fields: dict[str, object]) -> None:
    # Escapes keep the line readable as UTF-8 even where the console has another encoding.
    is_utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    line = json.dumps(fields, ensure_ascii=not is_utf8)
    print(re.sub("[\x85\u2028\u2029]", lambda end: f"\\u{ord(end[0]):04x}", line), flush=True)


def say(*pieces: str | tuple[str, str]) -> None:
    """Print one line. A piece may be (text, style), which is coloured on a terminal."""
    styled = [(piece, "") if isinstance(piece, str) else piece for piece in pieces]
    styled = [(_CONTROL.sub(" ", text), style) for text, style in styled]
    if not sys.stdout.isatty():
        print("".join(text for text, _ in styled), flush=True)
        return
    from rich import get_console
    from rich.text import Text

    get_console().print(Text.assemble(*styled), soft_wrap=True)


def complain(message: str) -> None:
    print(f"zhengyin: {_CONTROL.sub(' ', message)}", file=sys.stderr)


def with_progress(items: Iterable[_Item], total: int, description: str) -> Iterator[_Item]:
    """`items`, with a progress bar if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich import get_console
    from rich.console import Console
    from rich.progress import Progress

    # Sharing the console keeps results above the bar. Redirected results must not pass through it.
    shared = sys.stdout.isatty()
    console = get_console() if shared else Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items, total, description=description)
