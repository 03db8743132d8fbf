"""The acoustic network: the lower layers of Whisper's encoder, with pitch and two heads."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from zhengyin.engine.features import MEL_BANDS, PROSODY_CHANNELS
from zhengyin.engine.phones import PHONES, TONES

PRETRAINED = "openai/whisper-base"
UNITS_KEPT = (1792, 1536, 1536, 1280, 640)
"""Of Whisper's 2,048 feed-forward units in each layer. The rest add under 1 % to its output's variance."""
_WIDTH, _HEADS = 512, 8
_PROSODY_HOPS = 14


class Layout(NamedTuple):
    """How a batch's frames lie, in equal rows of utterances joined end to end."""

    positions: Tensor
    """(frames,) each within its own utterance."""
    hears: Tensor
    """(rows, 1, row frames, row frames), true where one frame may attend to another."""


class _Layer(nn.Module):
    def __init__(self, units: int) -> None:
        super().__init__()
        self.self_attn_layer_norm = nn.LayerNorm(_WIDTH)
        self.project = nn.Linear(_WIDTH, 3 * _WIDTH)
        self.out_proj = nn.Linear(_WIDTH, _WIDTH)
        self.final_layer_norm = nn.LayerNorm(_WIDTH)
        self.fc1 = nn.Linear(_WIDTH, units)
        self.fc2 = nn.Linear(units, _WIDTH)

    def forward(self, frames: Tensor, hears: Tensor | None) -> Tensor:
        shape = (1 if hears is None else len(hears), -1, 3 * _HEADS, _WIDTH // _HEADS)
        projected = self.project(self.self_attn_layer_norm(frames)).view(shape)
        query, key, value = projected.transpose(1, 2).split(_HEADS, dim=1)
        mixed = functional.scaled_dot_product_attention(query, key, value, hears, scale=shape[-1] ** -0.5)
        frames = frames + self.out_proj(mixed.transpose(1, 2).reshape(-1, _WIDTH))
        result: Tensor = frames + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(frames))))
        return result


class Encoder(nn.Module):
    """Convolutions are written as matrix products, which export to int8."""

    def __init__(self, units: Sequence[int] = UNITS_KEPT) -> None:
        super().__init__()
        self.conv1 = nn.Linear(3 * MEL_BANDS, _WIDTH)
        self.conv2 = nn.Linear(3 * _WIDTH, _WIDTH)
        self.layers = nn.ModuleList(map(_Layer, units))
        self.prosody = nn.Sequential(
            nn.Linear(_PROSODY_HOPS * PROSODY_CHANNELS, 128), nn.GELU(), nn.Linear(128, _WIDTH)
        )
        self.norm = nn.LayerNorm(_WIDTH)
        self.head = nn.Linear(_WIDTH, len(PHONES) + len(TONES))
        for frozen in (self.conv1, self.conv2, self.layers[0]):
            frozen.requires_grad_(False)

    def forward(self, mel: Tensor, prosody: Tensor, layout: Layout | None = None) -> tuple[Tensor, Tensor]:
        """Phone and tone logits, a row for each frame. With no layout, the input is one utterance."""
        logits = self.head(self.hidden(mel, prosody, layout)).float()
        return logits[:, : len(PHONES)], logits[:, len(PHONES) :]

    def hidden(self, mel: Tensor, prosody: Tensor, layout: Layout | None = None) -> Tensor:
        """What the softmax layer is given."""
        frames = functional.gelu(self.conv1(_windows(mel, 3, before=1, stride=1)))
        frames = functional.gelu(self.conv2(_windows(frames, 3, before=1, stride=2)))
        positions, hears = layout or (torch.arange(frames.shape[0], device=mel.device), None)
        frames = frames + _sinusoids(positions)
        for number, layer in enumerate(self.layers):
            frames = layer(frames, hears)
            if number == 0:
                frames = frames + self.prosody(_windows(prosody, _PROSODY_HOPS, before=6, stride=2))
        hidden: Tensor = self.norm(frames)
        return hidden


def pretrained_encoder() -> Encoder:
    """With all its feed-forward units, for pruning."""
    whisper = {
        name.removeprefix("model.encoder.").replace("self_attn.", ""): weights.float()
        for name, weights in load_file(hf_hub_download(PRETRAINED, "model.safetensors")).items()
    }
    for name in ("conv1.weight", "conv2.weight"):
        whisper[name] = whisper[name].transpose(1, 2).flatten(1)
    for number in range(len(UNITS_KEPT)):
        for kind in ("weight", "bias"):
            parts = [whisper.get(f"layers.{number}.{x}_proj.{kind}", torch.zeros(_WIDTH)) for x in "qkv"]
            whisper[f"layers.{number}.project.{kind}"] = torch.cat(parts)
    encoder = Encoder([4 * _WIDTH] * len(UNITS_KEPT))
    # Pitch starts with no say, so that it does not upset what Whisper knows.
    for weights in encoder.prosody[2].parameters():
        nn.init.zeros_(weights)
    encoder.load_state_dict({name: whisper.get(name, own) for name, own in encoder.state_dict().items()})
    return encoder


def _windows(rows: Tensor, size: int, before: int, stride: int) -> Tensor:
    """Every `stride`-th row beside its neighbours, with the edge rows repeated."""
    count = rows.shape[0]
    offsets = torch.arange(-before, size - before, device=rows.device)
    wanted = torch.arange(0, count, stride, device=rows.device)[:, None] + offsets
    return functional.embedding(wanted.clamp(min=0).clamp(max=count - 1), rows).flatten(1)


def _sinusoids(positions: Tensor) -> Tensor:
    """Whisper's table of positions, for any length."""
    rates = torch.exp(
        torch.arange(_WIDTH // 2, device=positions.device) * -math.log(10_000) / (_WIDTH // 2 - 1)
    )
    angles = positions[:, None].float() * rates
    return torch.cat([angles.sin(), angles.cos()], dim=1)
