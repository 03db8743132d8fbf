import sys
import threading

import pytest
from PySide6.QtCore import QTimer

from zhengyin.tutor.error_log import log_path
from zhengyin.tutor.window.unexpected import SafetyNet


def fail():
    raise ZeroDivisionError("for the log alone")


@pytest.mark.qt_no_exception_capture
def test_an_error_anywhere_is_logged_and_shown_and_the_window_carries_on(window, until, say, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    SafetyNet(window.notice.show_failure, window)
    worker = window.services.coach
    for count, cause in enumerate(
        (
            lambda: QTimer.singleShot(0, fail),
            threading.Thread(target=fail).start,
            lambda: worker.run(fail, failed=window.notice.show_failure),
            lambda: worker.run(int, done=lambda _: fail(), failed=window.notice.show_failure),
        ),
        start=1,
    ):
        window.notice.hide()
        cause()
        until(window.notice.isVisible)
        assert str(log_path()) in window.notice.text()
        assert "for the log alone" not in window.notice.text()
        assert log_path().read_text().count("ZeroDivisionError: for the log alone") == count
    window.practice.picker.select("First steps", 4)
    say(window, "words/yue-tan/6617.opus")
    assert window.practice.results.take
