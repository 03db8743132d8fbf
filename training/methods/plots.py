"""The comparison's plots."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from zhengyin.engine.arrays import Flags
from zhengyin.engine.phones import KIND_COLUMNS, PHONES, ZERO_INITIALS
from zhengyin.engine.scores import METHODS
from zhengyin.engine.templates import Templates
from zhengyin.training.methods.findings import Findings, Study
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.papers import PASS_MARK

_LINES = dict(zip(METHODS, (":", "-.", "--", "-"), strict=True))


def write_plots(findings: Findings, templates: Templates, folder: Path) -> None:
    figures = {"natives": _natives(templates), "thresholds": _thresholds(findings.sounds)}
    for name, studies in (
        ("sounds", findings.sounds),
        ("tones", findings.tones),
        ("encoders", [findings.encoders]),
    ):
        if learnt := [each for each in studies if each and each.results]:
            figures[f"roc-{name}"] = _families(learnt)
    for name, figure in figures.items():
        figure.savefig(folder / f"{name}.png", dpi=80)


def _natives(templates: Templates) -> Figure:
    """Dong and Xie's figure 4."""
    figure = Figure((12, 5), layout="constrained")
    for axes, (kind, columns) in zip(figure.subplots(2), KIND_COLUMNS.items(), strict=True):
        phones = sorted(
            set(PHONES[columns]) - set(ZERO_INITIALS), key=lambda each: (templates.gop[each], each)
        )
        axes.plot(phones, [templates.gop[each] for each in phones], "o", label="gop")
        axes.plot(phones, [templates.gop1[each] for each in phones], "^", label="gop1")
        axes.set(ylabel=f"Natives' mean score: {kind}s")
        axes.margins(x=0.02)
        axes.grid(alpha=0.3)
        axes.legend()
    return figure


def _thresholds(studies: Sequence[Study]) -> Figure:
    """Dong and Xie's figures 3, 5 and 6."""
    figure = Figure((0.5 + 3 * len(studies), 6), layout="constrained")
    thresholds = np.linspace(0, 0.95, 20)
    for (above, below), study in zip(figure.subplots(2, len(studies), squeeze=False).T, studies, strict=True):
        parts = study.parts
        for method, scores in parts.scores.items():
            accuracies = [100 * parts.tally(scores <= each).counts.accuracy() for each in thresholds]
            above.plot(thresholds, accuracies, _LINES[method], label=method)
            if parts.wrong.any():
                _roc(below, -scores, parts.wrong, method, _LINES[method])
        above.axvline(PASS_MARK, color="grey", linewidth=0.5)
        above.set(xlabel="Threshold", ylabel="Accuracy, %")
        above.set_title(study.title, parse_math=False)
        below.set_visible(bool(parts.wrong.any()))
    figure.axes[0].legend()
    return figure


def _families(studies: Sequence[Study]) -> Figure:
    """Every method's ROC curve on held-out parts, with a row for each family."""
    families = list(dict.fromkeys(studies[0].families.values()))
    figure = Figure((3.5 + 3 * len(studies), 3 * len(families)), layout="constrained")
    grid = figure.subplots(len(families), len(studies), squeeze=False)
    for column, study in zip(grid.T, studies, strict=True):
        column[0].set_title(study.title, parse_math=False)
        for name, result in study.results.items():
            _roc(column[families.index(study.families[name])], result.margins, study.parts.wrong, name)
    for axes, family in zip(grid[:, -1], families, strict=True):
        axes.legend(title=family, loc="upper left", bbox_to_anchor=(1, 1), fontsize="small")
    return figure


def _roc(axes: Axes, margins: Reals, wrong: Flags, label: str, line: str = "-") -> None:
    false_rejection, recall, _ = roc_curve(wrong, margins)
    axes.plot(100 * false_rejection, 100 * (1 - recall), line, label=label, linewidth=1.2)
    axes.set_xscale("symlog", linthresh=1, linscale=0.5)
    axes.set_xticks([0, 1, 3, 10, 30, 100], ["0", "1", "3", "10", "30", "100"])
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="False rejection, %", ylabel="False acceptance, %")
    axes.grid(visible=True, alpha=0.3)
