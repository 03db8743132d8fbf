"""Every method, by name. A method's model is made only when it first learns."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Flags
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import METHODS, Method
from zhengyin.engine.softmax import CLASSES
from zhengyin.training.export import softmax_of
from zhengyin.training.methods.classifiers import Attempts, error_rate_by, rest_of_syllable
from zhengyin.training.methods.folds import Learner
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.mixture_gop import mixture_gops
from zhengyin.training.methods.native_models import ENCODERS, MIXTURES, NativeModels
from zhengyin.training.methods.nnlr import nnlr
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.posterior_gop import PosteriorGop, all_layers, softmax_transfer
from zhengyin.training.methods.product import Product
from zhengyin.training.methods.short_runs import last_hidden_layer


class Entry(NamedTuple):
    family: str
    name: str
    learner: Learner
    cut: float | None = None
    """The method's own threshold, if it has one."""


def methods(parts: Parts, scorer: Scorer) -> Iterator[Entry]:
    """Those that need only the model."""
    syllables = parts.expected * len(CLASSES) + rest_of_syllable(parts)
    for name, kinds in (("Phone alone, no audio", parts.expected), ("Syllable alone, no audio", syllables)):
        yield Entry("Baselines and the product", name, partial(error_rate_by, kinds, parts.wrong))
    product = Product(parts, scorer)
    yield Entry("Baselines and the product", "gop3 as shipped", product.as_shipped, cut=0)
    yield Entry("Baselines and the product", "gop3 after tune", product.tuned, cut=0)
    yield Entry("Baselines and the product", "gop3 after tune, new threshold", product.tuned)
    for method in METHODS:
        yield Entry("Dong and Xie", method, partial(_badness, parts, method))
    gop = softmax_transfer(parts, parts.hidden, scorer.softmax)
    attempts = Attempts(gop)
    families: dict[str, dict[str, Learner]] = {
        "Huang and others": {
            "Log posterior, one threshold": gop.one_threshold,
            "Log posterior": gop.phone_thresholds,
            "Transfer MFC": gop.mfc,
            "NNLR": partial(nnlr, gop),
            "NNLR on transfer MFC": partial(nnlr, gop, after_mfc=True),
        },
        "Our attempts": {
            "Regression on hidden units": attempts.regression_on_hidden,
            "Regression with the whole recording": attempts.regression_with_recording,
            "Trees on posteriors": attempts.trees_on_posteriors,
            "Trees with spectrum and context": attempts.trees_with_spectrum,
            "Regression and trees together": attempts.together,
        },
    }
    yield from (Entry(family, *each) for family, learners in families.items() for each in learners.items())


def mixture_methods(parts: Parts, models: NativeModels) -> Iterator[Entry]:
    gops = cache(lambda name: mixture_gops(parts, models.mixtures(name)))

    def learner(name: str, *, transfer: bool = False, mfc: bool = True) -> Learner:
        return lambda training: _learn(gops(name)[transfer], training, mfc=mfc)

    for name in MIXTURES:
        yield Entry("Mixtures", name, learner(name, mfc=False))
        yield Entry("Mixtures", f"{name}, transfer MFC", learner(name, transfer=True))
    yield Entry("Mixtures", "GMM by MFC", learner(MIXTURES[0]))


def encoder_methods(parts: Parts, scorer: Scorer, models: NativeModels) -> Iterator[Entry]:
    """Those that run an encoder in torch, after the two that they are measured against."""

    @cache
    def transfer(name: str) -> PosteriorGop:
        encoder = models.encoder(name)
        return softmax_transfer(parts, last_hidden_layer(encoder, parts.speech), softmax_of(encoder))

    def learner(name: str, *, mfc: bool) -> Learner:
        return lambda training: _learn(transfer(name), training, mfc=mfc)

    shipped = softmax_transfer(parts, parts.hidden, scorer.softmax)
    whole = cache(lambda: all_layers(parts, models.checkpoint()))
    yield Entry("Encoders", "Log posterior", shipped.phone_thresholds)
    yield Entry("Encoders", "Transfer MFC", shipped.mfc)
    yield Entry("Encoders", "MFC through all layers", lambda training: whole().mfc(training))
    for name in ENCODERS:
        yield Entry("Encoders", name, learner(name, mfc=False))
        yield Entry("Encoders", f"{name}, transfer MFC", learner(name, mfc=True))


def _learn(gop: PosteriorGop, training: Flags, *, mfc: bool) -> Reals:
    return gop.mfc(training) if mfc else gop.phone_thresholds(training)


def _badness(parts: Parts, method: Method, training: Flags) -> Reals:
    """On a log scale, since the best thresholds lie near 0."""
    return -np.log(parts.scores[method] + 1e-30)
