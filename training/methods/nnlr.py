"""The neural logistic-regression classifier of Huang and others: one shared layer, an output a phone."""

import numpy as np
import torch
from torch import Tensor, nn

from zhengyin.engine.arrays import Flags, Indices
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.mfc_training import Plan, every_badness, train_by_mfc, with_phone_thresholds
from zhengyin.training.methods.posterior_gop import PosteriorGop

_WIDTH = 64
_PLAN = Plan(epochs=10, rate=1e-2, batch_parts=1000)


def nnlr(gop: PosteriorGop, training: Flags, *, after_mfc: bool = False) -> Reals:
    """On the log posteriors of every phone (equation 38), before or after MFC has trained their model.

    Unlike the paper's, each output is added to its phone's own log posterior, and the shared layer has no RBM
    pretraining. Started from nothing, a phone with few errors learns nothing.
    """
    parts = gop.parts
    model, own = gop.trained(training) if after_mfc else (gop.model, gop.untrained)
    log_posteriors = gop.log_posteriors(model)
    seen = log_posteriors[torch.from_numpy(training)]
    inputs = (log_posteriors - seen.mean(dim=0)) / (seen.std(dim=0) + 1e-3)
    torch.manual_seed(0)
    network = nn.Sequential(nn.Linear(parts.classes, _WIDTH), nn.Sigmoid(), nn.Linear(_WIDTH, parts.classes))
    outputs, start = parts.expected - (parts.columns.start or 0), torch.from_numpy(own)

    def badness(chosen: Indices) -> Tensor:
        result: Tensor = start[chosen] + network(inputs[chosen])[np.arange(len(chosen)), outputs[chosen]]
        return result

    first = every_badness(badness, parts, _PLAN)
    trained = train_by_mfc(badness, network.parameters(), first, parts, training, _PLAN)
    return with_phone_thresholds(trained, parts, training)
