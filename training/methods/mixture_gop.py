"""The log posterior GOP of a list's parts under mixtures, alone or as the hidden layer of a softmax."""

import numpy as np
import torch

from zhengyin.training.methods.mfc_training import Plan
from zhengyin.training.methods.mixtures import (
    STATES,
    STATES_PER_PHONE,
    Mixtures,
    aligned_states,
    target_cepstra,
)
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.posterior_gop import PosteriorGop, linear

_GAUSSIANS_PLAN = Plan(epochs=2, rate=4e-2, batch_parts=300)
_SOFTMAX_PLAN = Plan(epochs=3, rate=3e-3, batch_parts=500)


def mixture_gops(parts: Parts, mixtures: Mixtures) -> tuple[PosteriorGop, PosteriorGop]:
    """MFC trains the means and variances of the first, and a softmax layer above them in the second."""
    cepstra = target_cepstra(parts.speech)
    log_posteriors = mixtures.log_posteriors(cepstra)
    states = aligned_states([target for each in parts.speech for target in each.targets], log_posteriors)
    in_state = torch.from_numpy(states[:, None] == np.arange(STATES_PER_PHONE))
    allowed = (parts.allowed[:, :, None] & in_state[:, None]).flatten(1)
    # The paper, with ten times the errors to learn from, starts this layer at random.
    softmax = linear(np.eye(STATES, dtype=np.float32), np.zeros(STATES, dtype=np.float32))
    centred = log_posteriors - log_posteriors.mean(axis=1, keepdims=True)
    return (
        PosteriorGop.over(parts, mixtures, torch.from_numpy(cepstra), allowed, _GAUSSIANS_PLAN),
        PosteriorGop.over(parts, softmax, torch.from_numpy(centred), allowed, _SOFTMAX_PLAN),
    )
