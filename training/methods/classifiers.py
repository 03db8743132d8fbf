"""Detectors that are in neither paper: two that do not listen, and our attempts at the best figures."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from scipy.special import logit
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.preprocessing import scale

from zhengyin.engine.arrays import Flags, Indices
from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.training.methods.folds import deal_folds
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.posterior_gop import PosteriorGop

_INNER_FOLDS = 3
_PRIOR_PARTS = 2
_SPECTRUM_BANDS = 20
_EMPHASIS = 6
"""Scales the score and the phone above the hidden units, so that the penalty holds them back less."""
_REGRESSIONS = [LogisticRegression(C=each, tol=1e-3, max_iter=300) for each in (0.003, 0.03)]
_TREES = [
    HistGradientBoostingClassifier(
        learning_rate=0.15,
        max_iter=50,
        max_depth=4,
        min_samples_leaf=10,
        l2_regularization=5,
        max_bins=63,
        early_stopping=False,
    )
]


def error_rate_by(kinds: Indices, wrong: Flags, training: Flags) -> Reals:
    """How often each part's kind was wrong in training, leaning a little toward the rate of all."""
    errors = np.bincount(kinds, wrong & training) + _PRIOR_PARTS * wrong[training].mean()
    return np.asarray(errors / (np.bincount(kinds, training) + _PRIOR_PARTS))[kinds]


def rest_of_syllable(parts: Parts) -> Indices:
    """The final beside an initial, and otherwise the initial."""
    others = []
    for recording, segment in zip(parts.recording, parts.segments, strict=True):
        own = [each for each in parts.heard[recording].judge.segments if each.syllable == segment.syllable]
        others.append(own[segment.kind == "initial"].right[0])
    return np.array(others, dtype=np.intp)


def nested(candidates: Sequence[BaseEstimator], inputs: Reals, parts: Parts, training: Flags) -> Reals:
    """Log odds from the candidate that does best in a cross-validation inside the training folds.

    A training part's come from the inner fold that held it out, so thresholds are chosen on unseen parts.
    """
    inner = np.full(len(parts), -1)
    inner[training] = deal_folds(parts.source[training], parts.wrong[training], _INNER_FOLDS)
    outcomes: list[Reals] = []
    for candidate in candidates:
        by_fold = np.zeros((_INNER_FOLDS, len(parts)))
        for fold, margins in enumerate(by_fold):
            if len(np.unique(parts.wrong[seen := training & (inner != fold)])) == 2:
                margins[:] = clone(candidate).fit(inputs[seen], parts.wrong[seen]).decision_function(inputs)
        outcomes.append(np.where(training, by_fold[inner, np.arange(len(parts))], by_fold.mean(axis=0)))
    return max(outcomes, key=lambda each: average_precision_score(parts.wrong[training], each[training]))


class Attempts:
    """Each public method is a learner."""

    def __init__(self, gop: PosteriorGop) -> None:
        self._gop, self._parts = gop, gop.parts
        self._done: dict[tuple[str, bytes], Reals] = {}

    def regression_on_hidden(self, training: Flags) -> Reals:
        return self._learnt("_hidden", _REGRESSIONS, training)

    def regression_with_recording(self, training: Flags) -> Reals:
        return self._learnt("_recording", _REGRESSIONS, training)

    def trees_on_posteriors(self, training: Flags) -> Reals:
        return self._learnt("_posteriors", _TREES, training)

    def trees_with_spectrum(self, training: Flags) -> Reals:
        return self._learnt("_everything", _TREES, training)

    def together(self, training: Flags) -> Reals:
        return (self.regression_on_hidden(training) + self.trees_with_spectrum(training)) / 2

    def _learnt(self, inputs: str, candidates: Sequence[BaseEstimator], training: Flags) -> Reals:
        if (key := (inputs, training.tobytes())) not in self._done:
            self._done[key] = nested(candidates, getattr(self, inputs), self._parts, training)
        return self._done[key]

    @cached_property
    def _own(self) -> Reals:
        """The part's two scores, its length, and which phone it should be."""
        parts = self._parts
        odds = logit(parts.scores["gop1"].clip(1e-9, 1 - 1e-9))
        measures = scale(np.column_stack([odds, np.log1p(self._gop.untrained), np.log(parts.lengths)]))
        return np.hstack([measures, _one_hot(parts.expected)])

    @cached_property
    def _hidden(self) -> Reals:
        hidden = scale(self._parts.means(self._parts.hidden).double().numpy())
        return np.hstack([_EMPHASIS * self._own, hidden]).astype(np.float32)

    @cached_property
    def _recording(self) -> Reals:
        """With the mean of the same over the whole recording, since errors may come in runs."""
        recording = self._parts.recording
        means = [self._hidden[recording == each].mean(axis=0) for each in range(recording[-1] + 1)]
        return np.hstack([self._hidden, scale(np.array(means, np.float64))[recording]]).astype(np.float32)

    @cached_property
    def _posteriors(self) -> Reals:
        """With the log posterior ratios of equation 40."""
        ratios = self._gop.log_posteriors(self._gop.model).numpy() + self._gop.untrained[:, None]
        return np.hstack([self._own, ratios])

    @cached_property
    def _everything(self) -> Reals:
        """With the mean spectrum and prosody, the rest of the syllable, and the scores on either side."""
        parts = self._parts
        rows = [
            np.hstack([each.features.mel, each.features.prosody])[HOPS_PER_FRAME * each.frames]
            for each in parts.speech
        ]
        means = parts.means(torch.from_numpy(np.concatenate(rows))).numpy()
        mel, prosody = np.hsplit(means, [parts.speech[0].features.mel.shape[1]])
        spectrum = mel.reshape(len(parts), _SPECTRUM_BANDS, -1).mean(axis=2) - mel.mean(axis=1, keepdims=True)
        beside = [
            np.roll(self._own[:, 0], step) * (np.roll(parts.recording, step) == parts.recording)
            for step in (-1, 1)
        ]
        return np.column_stack(
            [self._posteriors, spectrum, prosody, _one_hot(rest_of_syllable(parts)), *beside]
        )


def _one_hot(classes: Indices) -> Reals:
    return np.eye(len(CLASSES))[classes][:, np.unique(classes)]
