"""The real window, as the benchmarks drive it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.practice.selection import Detour, Onward
from zhengyin.tutor.window.scoring import scorer

_PATIENCE_MS = 150_000


@contextmanager
def real_window(home: Path) -> Iterator[MainWindow]:
    """Once it has finished starting."""
    application = QApplication([])
    home.mkdir(exist_ok=True)
    window = MainWindow(home)
    window.resize(1366, 768)
    window.show()
    wait_until(window.practice.record_bar.button.isEnabled)
    wait_until(lambda: scorer.cache_info().currsize)
    try:
        yield window
    finally:
        application.closeAllWindows()


def wait_until(condition: Callable[[], object]) -> None:
    loop, timer, deadline = QEventLoop(), QTimer(interval=5), QDeadlineTimer(_PATIENCE_MS)
    timer.timeout.connect(lambda: (condition() or deadline.hasExpired()) and loop.quit())
    timer.start()
    loop.exec()
    if deadline.hasExpired():
        raise TimeoutError("The window did not answer.")


def show_prompt(window: MainWindow, prompt: Prompt) -> None:
    window.practice.selection.visit(Detour(prompt, "", Onward("", lambda: None)))


def seconds_to_colours(window: MainWindow, begin: Callable[[], object]) -> float:
    """From calling `begin` to verdicts painted on the screen."""
    page, answers = window.practice, []
    connection = page.answered.connect(lambda: (window.repaint(), answers.append(time.perf_counter())))
    start = time.perf_counter()
    begin()
    wait_until(lambda: answers)
    page.disconnect(connection)
    if not page.results.take:
        raise RuntimeError(f"An attempt was refused: {page.results.summary.details.text()}")
    return answers[0] - start
