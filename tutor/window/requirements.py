"""What the window needs of the system, checked without opening it: Qt aborts where it cannot start."""

import ctypes
import os
import re
import sys
from pathlib import Path

from zhengyin.engine.errors import ZhengyinError

_OTHER_THAN_X11 = ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def check_window() -> str:
    """Raises ZhengyinError with the cause and the cure, as does `check_fonts`."""
    try:
        from PySide6 import QtWidgets  # noqa: F401
        from PySide6.QtCore import QLibraryInfo, qVersion

        if sys.platform == "linux" and not any(map(os.environ.get, _OTHER_THAN_X11)):
            plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except (ImportError, OSError) as error:
        raise _cannot_load(error) from error
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", *_OTHER_THAN_X11))):
        raise ZhengyinError(
            "There is no screen to open the window on. Start Zhengyin from a desktop, "
            "or see zhengyin --help for the commands that need none."
        )
    return f"Qt {qVersion()}"


def check_fonts() -> str:
    try:
        from PySide6.QtGui import QFontDatabase, QGuiApplication

        from zhengyin.tutor.window.identity import load_fonts
    except ImportError as error:
        raise _cannot_load(error) from error
    # Off the screen, Qt finds the system's fonts only on Linux.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QGuiApplication.instance() or QGuiApplication(["zhengyin", *platform])
    load_fonts()
    if not (families := QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)):
        raise ZhengyinError(
            "There is no Chinese font, so characters would show as boxes. Install one (on Debian: "
            "fonts-noto-cjk; on Windows: the Chinese language pack)."
        )
    return f"{len(families)} with Chinese characters, such as {families[0]}"


def _cannot_load(error: Exception) -> ZhengyinError:
    if not (found := re.search(r"(lib[\w+.-]+?)\.so\.(\d+): cannot open", str(error))):
        return ZhengyinError(f"Qt cannot be loaded ({error}). Install Zhengyin again.")
    library, version = found.groups()
    # Debian names a package after its library, and GLib is the exception.
    package = f"{library.lower()}{'-' * library[-1].isdigit()}{version}".replace("glib-2", "glib2")
    return ZhengyinError(
        f"Qt needs the system library {library}.so.{version}, which is not installed (on Debian: {package}). "
        "scripts/start installs all that it needs."
    )
