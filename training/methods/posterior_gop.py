"""The log posterior GOP of Huang and others (equation 4), and each thing that they train under it."""

import copy
from collections.abc import Callable
from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn

from zhengyin.engine.arrays import Flags, Floats, Indices
from zhengyin.engine.softmax import SoftmaxLayer
from zhengyin.training.fine_tuning import set_loss
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.mfc_training import Plan, every_badness, train_by_mfc, with_phone_thresholds
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.short_runs import phone_logits

Logits = Callable[[nn.Module, Indices], Tensor]
"""A model's logits for the frames of these parts."""
_TRANSFER = Plan(epochs=3, rate=2e-3, batch_parts=500)
_ALL_LAYERS = Plan(epochs=3, rate=5e-5, batch_parts=100)


class PosteriorGop:
    """Its public methods that take `training` are learners."""

    def __init__(self, parts: Parts, model: nn.Module, logits: Logits, allowed: Tensor, plan: Plan) -> None:
        """`allowed` is the right classes for the frames of each part in turn. MFC trains a copy."""
        self.parts, self.model, self._logits, self._allowed, self._plan = parts, model, logits, allowed, plan
        self._trained: dict[bytes, tuple[nn.Module, Floats]] = {}

    @staticmethod
    def over(parts: Parts, model: nn.Module, inputs: Tensor, allowed: Tensor, plan: Plan) -> "PosteriorGop":
        """For a model that takes each frame's row of `inputs` alone."""
        return PosteriorGop(
            parts,
            model,
            lambda each, chosen: each(inputs.index_select(0, parts.frames(chosen))),
            allowed,
            plan,
        )

    def one_threshold(self, training: Flags) -> Reals:
        return self.untrained.astype(np.float64)

    def phone_thresholds(self, training: Flags) -> Reals:
        return with_phone_thresholds(self.untrained, self.parts, training)

    def mfc(self, training: Flags) -> Reals:
        return with_phone_thresholds(self.trained(training)[1], self.parts, training)

    def trained(self, training: Flags) -> tuple[nn.Module, Floats]:
        """The model after MFC, and minus its score for every part."""
        if (key := training.tobytes()) not in self._trained:
            model = copy.deepcopy(self.model)
            badness = train_by_mfc(
                self._badness(model), model.parameters(), self.untrained, self.parts, training, self._plan
            )
            self._trained[key] = model, badness
        return self._trained[key]

    @torch.no_grad()
    def log_posteriors(self, model: nn.Module) -> Tensor:
        """(parts, classes): equation 38."""
        return self.parts.means(self._logits(model, np.arange(len(self.parts))).log_softmax(dim=1))

    @cached_property
    def untrained(self) -> Floats:
        """Minus the score of every part, before MFC."""
        return every_badness(self._badness(self.model), self.parts, self._plan)

    def _badness(self, model: nn.Module) -> Callable[[Indices], Tensor]:
        def badness(chosen: Indices) -> Tensor:
            losses = set_loss(self._logits(model, chosen), self._allowed[self.parts.frames(chosen)])
            return self.parts.means(losses, chosen)

        return badness


def linear(weights: Floats, biases: Floats) -> nn.Linear:
    """`weights` is (inputs, outputs)."""
    layer = nn.Linear(*weights.shape)
    layer.load_state_dict({"weight": torch.tensor(weights.T), "bias": torch.tensor(biases)})
    return layer


def softmax_transfer(parts: Parts, hidden: Tensor, softmax: SoftmaxLayer) -> PosteriorGop:
    """Fixed hidden layers, under a softmax layer that MFC may train."""
    layer = linear(softmax.weights[:, parts.columns], softmax.biases[parts.columns])
    return PosteriorGop.over(parts, layer, hidden, parts.allowed, _TRANSFER)


def all_layers(parts: Parts, encoder: nn.Module) -> PosteriorGop:
    """An encoder, all of whose trainable layers MFC may train."""

    def logits(model: nn.Module, chosen: Indices) -> Tensor:
        speech = (parts.speech[each] for each in np.unique(parts.recording[chosen]))
        return torch.cat([phone_logits(model, each.features)[each.frames] for each in speech])

    return PosteriorGop(parts, encoder, logits, parts.allowed, _ALL_LAYERS)
