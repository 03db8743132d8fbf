import io
import subprocess
import sys

import numpy as np
import pytest

from zhengyin.tutor.coaching.plots import PlotColours, pitch_plot, trend_plot
from zhengyin.tutor.coaching.progress import progress_of
from zhengyin.tutor.records.attempt import Strictness

COLOURS = PlotColours("white", "black", "grey", "lightblue", "green", "orange", "red")


@pytest.mark.filterwarnings("error")  # a missing glyph only warns
def test_the_pitch_plot_shows_each_syllable_over_its_target_with_gaps(attempt_at, hum):
    recording = hum([250, 250], [260, 160])
    recording.samples[3500:4500] = 0
    attempt = attempt_at("ma1 lv2 ma3", {(1, "tone"): "4", (2, "tone"): None})
    figure = pitch_plot(attempt, recording, Strictness(), COLOURS)
    figure.savefig(io.BytesIO())
    (axes,) = figure.axes
    assert [label.get_text() for label in axes.get_xticklabels()] == ["mā", "lǘ ✗", "mǎ –"]
    assert [line.get_color() for line in axes.lines] == [
        "lightblue",
        "green",
        "lightblue",
        "red",
        "lightblue",
    ]
    _, level, rising, falling, _ = (line.get_ydata() for line in axes.lines)
    assert np.isnan(level).any() and np.nanmin(level) > 4
    assert rising[-1] > rising[0] + 1 and falling[-1] < falling[0] - 1


def test_the_trend_shows_sounds_and_tones_apart(attempt_at):
    trend = progress_of([attempt_at("马", {(0, "tone"): "2"})], Strictness()).trend
    assert [list(line.get_ydata()) for line in trend_plot(trend, COLOURS).axes[0].lines] == [[100], [0]]


def test_importing_loads_neither_matplotlib_nor_qt():
    code = "import sys, zhengyin.tutor.coaching.plots, zhengyin.tutor.coaching.drills; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "numpy" in loaded and "matplotlib" not in loaded and "PySide6" not in loaded
