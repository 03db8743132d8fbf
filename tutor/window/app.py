"""Opening the window."""

import signal
import sys

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

from zhengyin.tutor.error_log import log_error
from zhengyin.tutor.home import data_folder
from zhengyin.tutor.window.dialogs import message_box
from zhengyin.tutor.window.identity import introduce
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.messages import explain
from zhengyin.tutor.window.unexpected import SafetyNet

_SIZE = QSize(1366, 768)


def run(is_kiosk: bool = False) -> int:
    """Show the tutor until it is closed, and return the exit status."""
    application = QApplication(sys.argv[:1])
    introduce(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
    windows: list[MainWindow] = []  # Qt does not keep them alive
    SafetyNet(lambda error: windows[-1].notice.show_failure(error), application)

    def open_kiosk() -> None:
        from zhengyin.tutor.window.kiosk.window import KioskWindow

        for earlier in windows:
            earlier.preferences.close()
        windows.append(KioskWindow(data_folder()))
        windows[-1].showFullScreen()
        for earlier in windows[:-1]:
            earlier.close()

    try:
        if is_kiosk:
            open_kiosk()
        else:
            windows.append(window := MainWindow(data_folder()))
            window.kiosk_requested.connect(open_kiosk)
            _show(window)
    except Exception as error:
        log_error(error)
        print(explain(error), file=sys.stderr)
        message_box(None, explain(error)).exec()
        return 1
    return application.exec()


def _show(window: MainWindow) -> None:
    screen = QApplication.primaryScreen().availableSize()
    window.resize(_SIZE.boundedTo(screen))
    if screen.width() <= _SIZE.width() or screen.height() <= _SIZE.height():
        window.showMaximized()
    else:
        window.show()
