"""Hidden layers trained a little by a frame criterion and by a sequence criterion, from the same start."""

import copy
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from zhengyin.engine.features import Features
from zhengyin.engine.phones import PHONES
from zhengyin.training.encoder import Encoder, pretrained_encoder
from zhengyin.training.export import as_network
from zhengyin.training.fine_tuning import set_loss
from zhengyin.training.methods.targets import Speech, allowed_classes

Criterion = Callable[[Tensor, Tensor], Tensor]
"""From (frames, phones) logits and the phones allowed at each frame, to the utterance's summed loss."""
_BATCH_FRAMES = 500
_RATE = 1e-4
_HEAD_EPOCHS = 8


def phone_logits(encoder: nn.Module, features: Features) -> Tensor:
    logits: Tensor = encoder(torch.from_numpy(features.mel), torch.from_numpy(features.prosody))[0]
    return logits


def last_hidden_layer(encoder: Encoder, utterances: Sequence[Speech]) -> Tensor:
    """What the softmax layer is given, for the frames of each target in turn."""
    network = as_network(encoder)
    rows = [network(each.features.mel, each.features.prosody)[0][each.frames] for each in utterances]
    return torch.from_numpy(np.concatenate(rows))


def with_trained_head(natives: Sequence[Speech]) -> Encoder:
    """The pretrained hidden layers as they are, under a softmax layer trained by cross-entropy."""
    torch.manual_seed(0)
    encoder = pretrained_encoder().eval()
    hidden = last_hidden_layer(encoder, natives)
    allowed = allowed_classes(natives)
    optimizer = torch.optim.AdamW(encoder.head.parameters(), 1e-2)
    batches = [batch for _ in range(_HEAD_EPOCHS) for batch in torch.split(torch.randperm(len(hidden)), 256)]
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.01, len(batches))
    for batch in batches:
        optimizer.zero_grad()
        torch.autograd.backward(
            set_loss(encoder.head(hidden[batch])[:, : len(PHONES)], allowed[batch]).mean()
        )
        optimizer.step()
        schedule.step()
    return encoder


def short_run(start: Encoder, natives: Sequence[Speech], criterion: Criterion) -> Encoder:
    """One pass, with a step for about each 10 s of speech."""
    encoder = copy.deepcopy(start)
    optimizer = torch.optim.AdamW(encoder.parameters(), _RATE, fused=True)
    frames = 0
    for number, utterance in enumerate(natives, 1):
        allowed = allowed_classes([utterance])
        torch.autograd.backward(criterion(phone_logits(encoder, utterance.features), allowed) / _BATCH_FRAMES)
        if (frames := frames + len(allowed)) >= _BATCH_FRAMES or number == len(natives):
            through = number / len(natives)
            optimizer.param_groups[0]["lr"] = _RATE * min(through / 0.2, 1.2 - through)
            torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1)
            optimizer.step()
            optimizer.zero_grad()
            frames = 0
    encoder.zero_grad()
    return encoder


def cross_entropy(logits: Tensor, allowed: Tensor) -> Tensor:
    return set_loss(logits, allowed).sum()


class MutualInformation:
    """Lattice-free MMI: the aligned phones against every phone sequence, under a bigram of frames."""

    def __init__(self, natives: Sequence[Speech]) -> None:
        shares = allowed_classes(natives).float()
        shares /= shares.sum(dim=1, keepdim=True)
        pairs = shares[:-1].T @ shares[1:] + 0.01
        self.transitions = pairs / pairs.sum(dim=1, keepdim=True)
        self.log_priors = (pairs.sum(dim=1) / pairs.sum()).log()

    def __call__(self, logits: Tensor, allowed: Tensor) -> Tensor:
        likelihoods = (logits.double() - self.log_priors).softmax(dim=1)
        forward = self.log_priors.double().exp().expand(2, -1)
        transitions, totals = self.transitions.double(), []
        # The forward algorithm, for the numerator and the denominator at once.
        for frame in torch.stack([likelihoods * allowed, likelihoods], dim=1):
            forward = forward * frame
            totals.append(forward.sum(dim=1, keepdim=True))
            forward = (forward / totals[-1]) @ transitions
        log_totals = torch.cat(totals, dim=1).log().sum(dim=1)
        return (log_totals[1] - log_totals[0]).float()
