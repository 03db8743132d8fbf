"""Cross-validation, with every threshold chosen on the training folds."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import Flags, Indices
from zhengyin.training.methods.metrics import Counts, Metric, Reals, Tally, best_cut
from zhengyin.training.methods.parts import Parts

Learner = Callable[[Flags], Reals]
"""From the parts that it may learn from, to a margin for every part. The higher, the more surely wrong."""


@dataclass(frozen=True, slots=True)
class Result:
    for_f1: Tally
    for_balance: Tally
    """The same margins, cut for the best balanced accuracy."""
    training_f1: float
    margins: Reals
    """Each part's, from the fold that held it out."""


def deal_folds(source: Indices, wrong: Flags, count: int) -> Indices:
    """Each part's fold. A source is never split, and those with errors are shared out evenly."""
    names, place = np.unique(source, return_inverse=True)
    order = np.lexsort((np.random.default_rng(0).random(len(names)), np.bincount(place, wrong)))
    folds: Indices = (np.argsort(order) % count)[place]
    return folds


def cross_validate(learner: Learner, parts: Parts, count: int, *, cut: float | None = None) -> Result:
    """`cut` is for a method that comes with its own threshold."""
    folds = deal_folds(parts.source, parts.wrong, count)
    metrics: tuple[Metric, ...] = (Counts.f1, Counts.balanced_accuracy)
    marked, held_out, training_f1 = np.zeros((len(metrics), len(parts)), dtype=bool), np.zeros(len(parts)), []
    for fold in np.unique(folds):
        training = folds != fold
        margins = learner(training)
        cuts = [
            best_cut(margins[training], parts.wrong[training], metric) if cut is None else cut
            for metric in metrics
        ]
        held_out[~training] = margins[~training]
        marked[:, ~training] = [margins[~training] > each for each in cuts]
        seen = Tally.of(margins[training] > cuts[0], parts.wrong[training], folds[training], count)
        training_f1.append(seen.counts.f1())
    for_f1, for_balance = map(parts.tally, marked)
    return Result(for_f1, for_balance, float(np.mean(training_f1)), held_out)
