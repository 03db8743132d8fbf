"""Taking out the feed-forward units that the others can stand in for, which speeds training and scoring."""

import torch
from torch import Tensor, nn

from zhengyin.training.batches import batch_at
from zhengyin.training.encoder import UNITS_KEPT, Encoder
from zhengyin.training.streams import DEVICE, Stream

_BATCHES, _ROWS = 12, 8
_RIDGE = 1e-4


@torch.no_grad()
def prune(encoder: Encoder, stream: Stream) -> None:
    encoder.to(DEVICE)
    pairs = [(layer.get_submodule("fc1"), layer.get_submodule("fc2")) for layer in encoder.layers]
    seen: dict[nn.Module, list[Tensor]] = {second: [] for _, second in pairs}
    hooks = [each.register_forward_pre_hook(lambda own, inputs: seen[own].extend(inputs)) for each in seen]
    for number in range(_BATCHES):
        hops, _, layout, _ = batch_at(stream, number, _ROWS)
        encoder(hops.mel.float(), hops.prosody.float(), layout)
    for hook in hooks:
        hook.remove()
    for (first, second), count in zip(pairs, UNITS_KEPT, strict=True):
        keep_units(first, second, torch.cat(seen.pop(second)), count)
    encoder.cpu()


@torch.no_grad()
def keep_units(first: nn.Module, second: nn.Module, activations: Tensor, count: int) -> None:
    """Of the units between two linear layers. The second is fitted again by least squares."""
    weights, mean = second.get_parameter("weight").double(), activations.mean(dim=0).double()
    covariance = activations.T.cov().double()
    covariance.diagonal().add_(_RIDGE * covariance.diagonal().mean())
    # What a unit adds to the output, beyond what the others predict of it.
    kept = (weights.square().sum(dim=0) / covariance.inverse().diagonal()).topk(count).indices
    refitted = torch.linalg.solve(covariance[kept][:, kept], covariance[kept] @ weights.T).T
    second.get_parameter("bias").add_((weights @ mean - refitted @ mean[kept]).float())
    second.get_parameter("weight").data = refitted.float().contiguous()
    for each in first.parameters():
        each.data = each[kept]
