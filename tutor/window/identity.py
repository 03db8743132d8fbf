"""The application's name and icon, and the fonts that travel with it."""

from pathlib import Path

from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from zhengyin import assets

_ASSETS = Path(assets.__file__).parent


def introduce(application: QApplication) -> None:
    application.setApplicationName("Zhengyin")
    application.setDesktopFileName("zhengyin")  # Wayland takes the icon from the desktop entry
    application.setWindowIcon(QIcon(str(_ASSETS / "icon.svg")))
    load_fonts()


def load_fonts() -> None:
    for font in _ASSETS.glob("fonts/*"):  # only the folder for a USB stick has any
        QFontDatabase.addApplicationFont(str(font))
