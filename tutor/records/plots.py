"""The reports' plots, as SVG. They hold no user's text, so they need no Chinese font."""

import io
from base64 import b64encode
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from zhengyin.tutor.records.class_view import Tally

_MOST_POINTS = 60


def sounds_plot(tallies: Sequence[tuple[str, Tally]]) -> str:
    """A bar for each named sound. Returns a data URL, as does `marks_plot`."""
    figure, axes = _axes(0.8 + 0.26 * len(tallies))
    bars = axes.barh(range(len(tallies)), [100 * tally.share for _, tally in tallies], color="#c2410c")
    axes.set_yticks(range(len(tallies)), [name for name, _ in tallies], parse_math=False)
    axes.bar_label(bars, [f"{tally.wrong:,} of {tally.said:,}" for _, tally in tallies], padding=4)
    axes.set(xlim=(0, 100), xlabel="Wrong (%)")
    axes.invert_yaxis()
    return _data_url(figure)


def marks_plot(marks: Sequence[int]) -> str:
    """Marks in order, averaged in runs if there are many."""
    figure, axes = _axes(2.2)
    runs = np.array_split(np.arange(len(marks)), min(len(marks), _MOST_POINTS))
    values = np.array(marks)
    places, means = [run.mean() + 1 for run in runs], [values[run].mean() for run in runs]
    axes.plot(places, means, "o-", color="#2456b8", markersize=3, clip_on=False)
    axes.set(ylim=(0, 100), xlabel="Attempt", ylabel="Mark")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return _data_url(figure)


def _axes(height: float) -> tuple[Figure, Axes]:
    figure = Figure((7, height), layout="constrained")
    axes = figure.add_subplot()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _data_url(figure: Figure) -> str:
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"
