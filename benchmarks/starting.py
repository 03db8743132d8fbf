"""Starting the window and the `score` command, as whole processes."""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace

from processes import ZHENGYIN, Cost, median_run, succeed
from rows import Inputs, Row, under

RUNS = 5


def rows(inputs: Inputs) -> Iterator[Row]:
    from zhengyin.tutor.batch.recording_list import read_recording_list

    def until_ready() -> Cost:
        start, cost = time.monotonic(), succeed([sys.executable, __file__], folder=inputs.folder)
        ready, cpu = map(float, cost.stdout.split())
        return replace(cost, wall_seconds=ready - start, cpu_seconds=cpu)

    until_ready()  # compiles the bytecode
    cost = median_run(until_ready() for _ in range(RUNS))
    yield under("Start to a window that is ready to record", cost.wall_seconds, 1.5, "s", cost.remark)
    commands = [
        [ZHENGYIN, "score", str(row.path), f"--text={row.text}"]
        for row in read_recording_list(inputs.sentences)[:RUNS]
    ]
    cost = median_run(succeed(command, folder=inputs.folder) for command in commands)
    yield under("One `score` call on a sentence, whole process", cost.wall_seconds, 1, "s", cost.remark)


def open_window() -> None:
    """The `zhengyin` command, which prints the clock and closes once Record is painted and can be pressed."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from zhengyin.tutor.cli import main

    def look() -> None:
        for window in QApplication.topLevelWidgets():
            if hasattr(window, "practice") and window.practice.record_bar.button.isEnabled():
                window.repaint()
                print(time.monotonic(), time.process_time())
                window.close()
                return
        QTimer.singleShot(5, look)

    run_loop = QApplication.exec
    QApplication.exec = lambda *_: look() or run_loop()
    main([])


if __name__ == "__main__":
    open_window()
