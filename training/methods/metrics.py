"""Both papers' metrics, as shares from 0 to 1. To reject a part is to mark it wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.arrays import Flags, Indices

Reals = NDArray[np.float64]
P_TARGET = 0.7
_DRAWS = 2000


class Counts(NamedTuple):
    """Each field has the same shape, and so has each metric. A share of nothing is NaN."""

    true_accepts: Reals
    false_rejects: Reals
    false_accepts: Reals
    true_rejects: Reals

    def share(self, count: Reals) -> Reals:
        return _ratio(count, np.sum(self, axis=0))

    def false_acceptance(self) -> Reals:
        return _ratio(self.false_accepts, self.false_accepts + self.true_rejects)

    def false_rejection(self) -> Reals:
        return _ratio(self.false_rejects, self.false_rejects + self.true_accepts)

    def accuracy(self) -> Reals:
        """Dong and Xie's diagnostic accuracy."""
        return self.share(self.true_accepts + self.true_rejects)

    def detection_cost(self) -> Reals:
        """Dong and Xie's equation 9. They give no costs, so both are 1."""
        return P_TARGET * self.false_rejection() + (1 - P_TARGET) * self.false_acceptance()

    def balanced_accuracy(self) -> Reals:
        return 1 - (self.false_rejection() + self.false_acceptance()) / 2

    def precision(self) -> Reals:
        return _ratio(self.true_rejects, self.true_rejects + self.false_rejects)

    def recall(self) -> Reals:
        return 1 - self.false_acceptance()

    def f1(self) -> Reals:
        return _ratio(2 * self.true_rejects, 2 * self.true_rejects + self.false_rejects + self.false_accepts)

    def kappa(self) -> Reals:
        """Cohen's."""
        wrong = self.share(self.true_rejects + self.false_accepts)
        marked = self.share(self.true_rejects + self.false_rejects)
        chance = wrong * marked + (1 - wrong) * (1 - marked)
        return _ratio(self.accuracy() - chance, 1 - chance)


Metric = Callable[[Counts], Reals]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Tally:
    rows: Reals
    """(recordings, the four counts)"""

    @staticmethod
    def of(marked: Flags, wrong: Flags, recording: Indices, recordings: int) -> "Tally":
        cells = np.bincount(4 * recording + 2 * wrong + marked, minlength=4 * recordings)
        return Tally(cells.reshape(-1, 4).astype(np.float64))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.rows + other.rows)

    @property
    def counts(self) -> Counts:
        return Counts(*self.rows.sum(axis=0))

    def estimate(self, metric: Metric) -> Estimate:
        """With the middle 95 % over recordings drawn with replacement."""
        return _estimate(metric(self.counts), metric(self._draws()))

    def gain(self, baseline: "Tally", metric: Metric) -> Estimate:
        """Both are counted on the same draws, so that the luck of a draw cancels."""
        return _estimate(
            metric(self.counts) - metric(baseline.counts), metric(self._draws()) - metric(baseline._draws())
        )

    def _draws(self) -> Counts:
        size = len(self.rows)
        times = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), _DRAWS)
        return Counts(*(times @ self.rows).T)


def best_cut(margins: Reals, wrong: Flags, metric: Metric) -> float:
    """The margin above which to mark parts, for the most of this metric. It lies midway between two."""
    levels, level = np.unique(margins, return_inverse=True)
    right_below, wrong_below = (
        np.cumsum([0, *np.bincount(level[side], minlength=len(levels))], dtype=np.float64)
        for side in (~wrong, wrong)
    )
    counts = Counts(right_below, right_below[-1] - right_below, wrong_below, wrong_below[-1] - wrong_below)
    cuts = [-np.inf, *(levels[:-1] + levels[1:]) / 2, np.inf]
    # Of equal cuts, the most lenient.
    return float(cuts[::-1][int(np.argmax(np.nan_to_num(metric(counts))[::-1]))] if wrong.any() else np.inf)


def _ratio(part: Reals, whole: Reals) -> Reals:
    with np.errstate(invalid="ignore"):
        return np.asarray(np.divide(part, whole))


def _estimate(value: Reals, draws: Reals) -> Estimate:
    known = draws[~np.isnan(draws)]
    return Estimate(float(value), *(np.quantile(known, (0.025, 0.975)) if len(known) else (np.nan, np.nan)))
