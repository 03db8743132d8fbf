"""The pitch plot and the trend. They hold no words, so the window gives them their legends."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from zhengyin.engine.pitch import track_pitch
from zhengyin.engine.prompt.pinyin import marked
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.contours import Contour, contours_of, traced
from zhengyin.tutor.coaching.excerpts import excerpt
from zhengyin.tutor.coaching.progress import Day
from zhengyin.tutor.records.attempt import Attempt, Strictness

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

MOST_SYLLABLES = 12
_NEIGHBOURS = 36
_LEAST_SLOTS = 3
"""A lone syllable stretched across the plot would look level whatever its tone."""
_SIGNS = {"good": "", "doubtful": " ?", "wrong": " ✗", "missing": " –"}


@dataclass(frozen=True, slots=True)
class PlotColours:
    background: str
    ink: str
    grid: str
    target: str
    good: str
    doubtful: str
    wrong: str


def pitch_plot(
    attempt: Attempt, recording: Recording, strictness: Strictness, colours: PlotColours, first: int = 0
) -> "Figure":
    """The learner's pitch as a line over the target's band, for MOST_SYLLABLES from the `first`."""
    shown, labels = range(len(attempt.scores.syllables))[first : first + MOST_SYLLABLES], []
    contours = _contours_near(shown, recording, attempt.scores)
    figure, axes = _blank(colours)
    roomy = len(shown) <= 8
    for index in shown:
        contour, scored = contours[index], attempt.scores.syllables[index]
        verdict = attempt.verdict(index, scored.tone, strictness)
        labels.append(marked(scored.reading) + _SIGNS[verdict])
        target = contour.target if len(contour.hops) else traced(contour.shape, 20)
        reach = 0.18 if scored.reading.tone == 5 else 0.36
        across = index + np.linspace(-reach, reach, len(target))
        axes.plot(across, target, color=colours.target, linewidth=11 if roomy else 8, solid_capstyle="round")
        if verdict != "missing" and len(contour.hops):
            axes.plot(
                across,
                contour.settled(),
                color=getattr(colours, verdict),
                linewidth=2.5,
                solid_capstyle="round",
            )
    spare = 0.5 + max(_LEAST_SLOTS - len(shown), 0) / 2
    axes.set(xlim=(shown.start - spare, shown.stop - 1 + spare), yticks=range(1, 6))
    axes.set_ylim(min(axes.dataLim.y0, 1) - 0.5, max(axes.dataLim.y1, 5) + 0.5)
    axes.set_xticks(shown, labels, fontsize=12 if roomy else 9)
    return figure


def _contours_near(shown: range, recording: Recording, scores: Scores) -> dict[int, Contour]:
    """By syllable. In a passage only the neighbours are tracked, which are enough to tell the range."""
    near = slice(max(shown.start - _NEIGHBOURS, 0), shown.stop + _NEIGHBOURS)
    if any(each.final.heard is not None for each in scores.syllables[near]):
        recording, scores = excerpt(recording, scores, near)
    else:
        scores = Scores(scores.syllables[near], ())
    _, contours = contours_of(track_pitch(checked_samples(recording.samples, recording.rate)), scores)
    return dict(enumerate(contours, near.start))


def trend_plot(trend: Sequence[Day], colours: PlotColours) -> "Figure":
    """Each day's mark for sounds (solid, with dots) and for tones (dashed, with squares)."""
    figure, axes = _blank(colours)
    days = range(len(trend))
    axes.plot(days, [day.mark.sounds for day in trend], "o-", color=colours.good, markersize=4)
    axes.plot(days, [day.mark.tones for day in trend], "s--", color=colours.ink, markersize=4)
    named = days[:: len(trend) // 7 + 1]
    axes.set_xticks(named, [f"{trend[day].date:%m-%d}" for day in named])
    axes.set(ylim=(-3, 103), yticks=range(0, 101, 25))
    return figure


def _blank(colours: PlotColours) -> tuple["Figure", "Axes"]:
    from matplotlib.figure import Figure  # slow to load, and most runs plot nothing

    figure = Figure((7, 2.4), facecolor=colours.background, layout="constrained")
    axes = figure.add_subplot(facecolor=colours.background, axisbelow=True)
    axes.spines[:].set_visible(False)
    axes.tick_params(colors=colours.ink, length=0)
    axes.grid(axis="y", color=colours.grid)
    return figure, axes
