"""Opening the window."""

import os
import signal
import sys

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.home import data_folder
from zhengyin.tutor.window.dialogs import message_box
from zhengyin.tutor.window.main_window import MainWindow

_SIZE = QSize(1366, 768)
_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def run() -> int:
    """Show the tutor until it is closed, and return the exit status."""
    if sys.platform == "linux" and not any(map(os.environ.get, _SCREEN_VARIABLES)):  # Qt would abort
        print(
            "There is no screen to open the window on. See zhengyin --help for the commands.", file=sys.stderr
        )
        return 1
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Zhengyin")
    try:
        window = MainWindow(data_folder())
    except StorageError as error:
        message_box(None, str(error)).exec()
        return 1
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
    screen = application.primaryScreen().availableSize()
    window.resize(_SIZE.boundedTo(screen))
    if screen.width() <= _SIZE.width() or screen.height() <= _SIZE.height():
        window.showMaximized()
    else:
        window.show()
    return application.exec()
