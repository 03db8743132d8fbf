"""From a step of the strictness slider to new colours painted in the real window."""

import statistics
import time
from collections.abc import Iterator
from functools import partial

import soundfile
from passages import prompt_of, read_passage, samples_of
from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QApplication
from real_window import real_window, seconds_to_colours, show_prompt, wait_until
from rows import Inputs, Row, under

from zhengyin.engine.timing import RATE
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.scoring import scorer

FRAME_MS = 16.7


def rows(inputs: Inputs) -> Iterator[Row]:
    with real_window(inputs.folder) as window:
        passage, wav = read_passage(inputs.sentences, scorer()), inputs.folder / "take.wav"
        for sentences in (passage[:1], passage):
            soundfile.write(wav, samples_of(sentences), RATE)
            show_prompt(window, prompt := prompt_of(sentences))
            seconds = seconds_to_colours(window, partial(window.practice.score_file, wav))
            wait_until(lambda: not window.practice.results.pitch.plot.image.isNull())
            steps = sorted(step_ms(window, value) for value in (*range(52, 101, 2), *range(98, -1, -2)))
            count, slow = (
                len(prompt.syllables),
                f"; 19 steps in 20 within {steps[len(steps) * 19 // 20]:.0f} ms",
            )
            yield under(
                f"Slider to new colours: {count:,} syllables", statistics.median(steps), FRAME_MS, "ms", slow
            )
        yield Row("Opening a recording of that passage, to colours", f"{seconds:.1f} s")


def step_ms(window: MainWindow, value: int) -> float:
    """Steps come a frame apart, as in a drag, so whatever one leaves to do falls on the next."""
    start, frame = time.perf_counter(), QDeadlineTimer(round(FRAME_MS))
    window.practice.strictness.slider.setValue(value)
    for _ in range(2):  # a layout may ask for more painting
        QApplication.processEvents()
    painted = time.perf_counter()
    wait_until(frame.hasExpired)
    return 1000 * (painted - start)
