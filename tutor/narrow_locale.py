"""Locales such as Latin-1, in which Python can take no Chinese file name or argument."""

import os
import sys


def leave_narrow_locale() -> None:
    """Start again with names and arguments in UTF-8, since Python settles that as it starts."""
    if "中".encode(sys.getfilesystemencoding(), "ignore"):
        return
    try:
        b" ".join(map(os.fsencode, sys.argv)).decode()
    except UnicodeDecodeError:  # typed in the locale's own encoding, as "má" may be
        return
    environment = os.environ | {"LC_CTYPE": "C.UTF-8", "PYTHONUTF8": "1"}
    environment.setdefault("PYTHONIOENCODING", sys.stdout.encoding)
    if everything := environment.pop("LC_ALL", None):  # it would overrule LC_CTYPE
        environment["LANG"] = everything
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], environment)
