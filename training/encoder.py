"""The acoustic network: the lower layers of Whisper's encoder, with pitch and two heads."""

import math

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from zhengyin.engine.features import MEL_BANDS, PROSODY_CHANNELS
from zhengyin.engine.phones import PHONES, TONES

PRETRAINED = "openai/whisper-base"
_WIDTH, _HEADS, _LAYERS = 512, 8, 5
_PROSODY_HOPS = 14


class _Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(_WIDTH, 3 * _WIDTH)
        self.out_proj = nn.Linear(_WIDTH, _WIDTH)

    def forward(self, frames: Tensor, lengths: list[int] | None) -> Tensor:
        projected = self.project(frames)
        mixed = []
        for utterance in torch.split(projected, lengths) if lengths else [projected]:
            query, key, value = utterance.view(-1, 3 * _HEADS, _WIDTH // _HEADS).transpose(0, 1).split(_HEADS)
            mixed.append(((query @ key.transpose(1, 2)).softmax(dim=-1) @ value).transpose(0, 1))
        result: Tensor = self.out_proj(torch.cat(mixed).reshape(-1, _WIDTH))
        return result


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.self_attn_layer_norm = nn.LayerNorm(_WIDTH)
        self.self_attn = _Attention()
        self.final_layer_norm = nn.LayerNorm(_WIDTH)
        self.fc1 = nn.Linear(_WIDTH, 4 * _WIDTH)
        self.fc2 = nn.Linear(4 * _WIDTH, _WIDTH)

    def forward(self, frames: Tensor, lengths: list[int] | None) -> Tensor:
        frames = frames + self.self_attn(self.self_attn_layer_norm(frames), lengths)
        result: Tensor = frames + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(frames))))
        return result


class Encoder(nn.Module):
    """Convolutions are written as matrix products, which export to int8."""

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Linear(3 * MEL_BANDS, _WIDTH)
        self.conv2 = nn.Linear(3 * _WIDTH, _WIDTH)
        self.layers = nn.ModuleList(_Layer() for _ in range(_LAYERS))
        self.prosody = nn.Sequential(
            nn.Linear(_PROSODY_HOPS * PROSODY_CHANNELS, 128), nn.GELU(), nn.Linear(128, _WIDTH)
        )
        self.norm = nn.LayerNorm(_WIDTH)
        self.head = nn.Linear(_WIDTH, len(PHONES) + len(TONES))
        for frozen in (self.conv1, self.conv2, self.layers[0]):
            frozen.requires_grad_(False)

    def forward(
        self, mel: Tensor, prosody: Tensor, lengths: list[int] | None = None
    ) -> tuple[Tensor, Tensor]:
        """Phone and tone logits, a row for each frame.

        Training joins utterances end to end, so that nothing is padded, and gives their `lengths` in frames.
        """
        frames = functional.gelu(self.conv1(_windows(mel, 3, before=1, stride=1)))
        frames = functional.gelu(self.conv2(_windows(frames, 3, before=1, stride=2)))
        positions = [torch.arange(length, device=mel.device) for length in lengths or [frames.shape[0]]]
        frames = frames + _sinusoids(torch.cat(positions))
        for number, layer in enumerate(self.layers):
            frames = layer(frames, lengths)
            if number == 0:
                frames = frames + self.prosody(_windows(prosody, _PROSODY_HOPS, before=6, stride=2))
        logits = self.head(self.norm(frames))
        return logits[:, : len(PHONES)], logits[:, len(PHONES) :]


def pretrained_encoder() -> Encoder:
    whisper = {
        name.removeprefix("model.encoder."): weights.float()
        for name, weights in load_file(hf_hub_download(PRETRAINED, "model.safetensors")).items()
    }
    for name in ("conv1.weight", "conv2.weight"):
        whisper[name] = whisper[name].transpose(1, 2).flatten(1)
    for number in range(_LAYERS):
        prefix = f"layers.{number}.self_attn"
        for kind in ("weight", "bias"):
            query, key, value = (whisper.get(f"{prefix}.{x}_proj.{kind}", torch.zeros(_WIDTH)) for x in "qkv")
            whisper[f"{prefix}.project.{kind}"] = torch.cat([query * (_WIDTH // _HEADS) ** -0.5, key, value])
    # Pitch starts with no say, so that it does not upset what Whisper knows.
    whisper |= {"prosody.2.weight": torch.zeros(_WIDTH, 128), "prosody.2.bias": torch.zeros(_WIDTH)}
    encoder = Encoder()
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
