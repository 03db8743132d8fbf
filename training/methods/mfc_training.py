"""MFC training of any torch model, by the procedure of Huang and others (IV B 2 a)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from zhengyin.engine.arrays import Flags, Floats, Indices
from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.tuning.mfc import better_shifts, smoothed_f1
from zhengyin.training.methods.metrics import Counts, Reals, best_cut
from zhengyin.training.methods.parts import Parts

Badness = Callable[[Indices], Tensor]
"""Minus the score of each of these parts, which are in order and make up whole recordings."""
_SEARCH_ROUNDS = 6
_PENALTY = 0.1
"""Not in the paper. Without it, a phone that had no error in training could never be marked."""


@dataclass(frozen=True, slots=True)
class Plan:
    epochs: int
    rate: float
    batch_parts: int


def phone_thresholds(badness: Floats, wrong: Flags, expected: Indices) -> Floats:
    """Each class's threshold for the most MFC, held near the best single threshold."""
    cut = best_cut(badness.astype(np.float64), wrong, Counts.f1)
    common, shifts = (
        np.float32(np.clip(cut, badness.min(), badness.max())),
        np.zeros(len(CLASSES), np.float32),
    )
    for _ in range(_SEARCH_ROUNDS):
        shifts = better_shifts(
            badness - common, wrong, expected, shifts, _PENALTY / (2 * int(wrong.sum()) + 1)
        )
    return common + shifts


def with_phone_thresholds(badness: Floats, parts: Parts, training: Flags) -> Reals:
    """Equation 5, for every part."""
    thresholds = phone_thresholds(badness[training], parts.wrong[training], parts.expected[training])
    return (badness - thresholds[parts.expected]).astype(np.float64)


def train_by_mfc(
    badness_of: Badness,
    parameters: Iterable[Tensor],
    first: Floats,
    parts: Parts,
    training: Flags,
    plan: Plan,
) -> Floats:
    """Alternates the thresholds with the parameters, and returns every part's badness at the end.

    `first` is every part's badness before training. The paper holds its sums fixed for an epoch; here each
    part's term is the one from when it was last seen, which saves a pass over the data.
    """
    optimizer = torch.optim.Adam([each for each in parameters if each.requires_grad], plan.rate, fused=True)
    random, latest = np.random.default_rng(0), first.copy()
    wrong, expected, place = parts.wrong[training], parts.expected[training], training.cumsum() - 1
    for _ in range(plan.epochs):
        thresholds = phone_thresholds(latest[training], wrong, expected)
        for batch in _batches(parts, random.permutation(np.unique(parts.recording[training])), plan):
            badness = badness_of(batch)
            latest[batch] = badness.detach().numpy()
            _, gradient = smoothed_f1(latest[training] - thresholds[expected], wrong)
            optimizer.zero_grad()
            torch.autograd.backward(badness, torch.from_numpy(-gradient[place[batch]]))
            optimizer.step()
    return every_badness(badness_of, parts, plan)


@torch.no_grad()
def every_badness(badness_of: Badness, parts: Parts, plan: Plan) -> Floats:
    return torch.cat(
        [badness_of(each) for each in _batches(parts, np.arange(len(parts.speech)), plan)]
    ).numpy()


def _batches(parts: Parts, recordings: Indices, plan: Plan) -> list[Indices]:
    sizes = np.bincount(parts.recording)[recordings]
    batch = (sizes.cumsum() - sizes) // plan.batch_parts
    return [np.flatnonzero(np.isin(parts.recording, recordings[batch == each])) for each in np.unique(batch)]
