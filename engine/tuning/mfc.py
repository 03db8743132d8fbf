"""The maximum F1 criterion (MFC) of Huang and others, for any score that has a gradient.

A margin is the paper's d(n): how far a part is on the wrong side of its threshold. Above 0, it is marked.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import Flags, Floats, Indices
from zhengyin.engine.softmax import CLASSES, SoftmaxLayer

Margins = Callable[[SoftmaxLayer], tuple[Floats, Callable[[Floats], SoftmaxLayer]]]
"""Each part's margin under a layer, and the way from a gradient by the margins to one by the layer."""
_THRESHOLD_STEPS = np.outer([0, 0.1, 0.3, 1, 3, 6, 12, 24], [-1, 1]).ravel()[1:].astype(np.float32)


@dataclass(frozen=True, slots=True)
class Schedule:
    steps: int = 30
    rate: float = 1e-3
    """How far Adam may move a weight in one step."""
    layer_penalty: float = 0.0
    """On half the squared distance from the first layer, in F1, as `threshold_penalty` is on the shifts."""
    threshold_penalty: float | tuple[float, ...] = 0.0


def sigmoid(margins: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(margins / 2)).astype(margins.dtype, copy=False)


def smoothed_f1(margins: Floats, wrong: Flags, weights: Floats | float = 1.0) -> tuple[float, Floats]:
    """Equation 23, and its gradient by the margins (24 to 26). `wrong` is the teacher's verdicts."""
    marked = sigmoid(margins)
    f1, worth = _f1_and_worth(marked, wrong, weights)
    return f1, (worth * marked * (1 - marked)).astype(margins.dtype)


def better_shifts(
    margins: Floats,
    wrong: Flags,
    groups: Indices,
    shifts: Floats,
    penalty: float,
    weights: Floats | float = 1.0,
) -> Floats:
    """One round of the search for each group's threshold. `shifts[groups]` is taken off the margins.

    F1 is a ratio of sums, so given its present value every group can be searched on its own (Dinkelbach).
    """
    shifted = margins - shifts[groups]
    _, worth = _f1_and_worth(sigmoid(shifted), wrong, weights)
    gains = [
        np.bincount(groups, worth * sigmoid(shifted - step), len(shifts)) - penalty / 2 * (shifts + step) ** 2
        for step in _THRESHOLD_STEPS
    ]
    better: Floats = shifts + _THRESHOLD_STEPS[np.argmax(gains, axis=0)]
    return better


def ascend(
    margins_of: Margins,
    wrong: Flags,
    groups: Indices,
    first: SoftmaxLayer,
    schedule: Schedule,
    weights: Floats | float = 1.0,
) -> Iterator[tuple[SoftmaxLayer, Floats]]:
    """Transfer MFC: the layer, and the shift of each group's threshold, after each step of both in turn.

    In the paper a part's group is its phone. Several rows of `groups` get a row of shifts each, which add up.
    """
    layer, adam, rows = first, Adam(schedule.rate), np.atleast_2d(groups)
    shifts = np.zeros((len(rows), max(len(CLASSES), rows.max() + 1)), dtype=np.float32)
    for _ in range(schedule.steps):
        margins, backward = margins_of(layer)
        margins = margins - np.take_along_axis(shifts, rows, axis=1).sum(axis=0)
        penalties = np.broadcast_to(schedule.threshold_penalty, len(rows))
        for row, own, penalty in zip(rows, shifts, penalties, strict=True):
            margins += own[row]
            own[:] = better_shifts(margins, wrong, row, own, penalty, weights)
            margins -= own[row]
        gradient = np.vstack(backward(smoothed_f1(margins, wrong, weights)[1]))
        gradient -= schedule.layer_penalty * (np.vstack(layer) - np.vstack(first))
        moved = np.vstack(layer) + adam.step(gradient)
        layer = SoftmaxLayer(moved[:-1], moved[-1])
        yield layer, shifts.reshape(*groups.shape[:-1], -1).copy()


def _f1_and_worth(marked: Floats, wrong: Flags, weights: Floats | float) -> tuple[float, Floats]:
    """F1, and what marking each part adds to it."""
    total = float(np.sum(weights * (marked + wrong))) + 1e-9
    f1 = 2 * float(np.sum(weights * marked * wrong)) / total
    return f1, ((2 * wrong - f1) * weights / total).astype(marked.dtype)


class Adam:
    """With one scale for the whole array, so that a class with little evidence moves little."""

    def __init__(self, rate: float) -> None:
        self._rate, self._steps, self._square = rate, 0, 0.0
        self._mean: Floats = np.zeros(1, dtype=np.float32)

    def step(self, gradient: Floats) -> Floats:
        self._steps += 1
        self._mean = 0.7 * self._mean + 0.3 * gradient
        self._square += (float(np.mean(gradient**2)) - self._square) / self._steps
        step: Floats = self._rate * self._mean / (self._square**0.5 + 1e-12)
        return step
