"""Fine-tuning the encoder with frame-level cross-entropy."""

import logging
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.softmax import PHONE_COLUMNS, TONE_COLUMNS
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.training.batches import Batch, batch_at
from zhengyin.training.drafts import draft_of
from zhengyin.training.encoder import Encoder
from zhengyin.training.labels import MOST_UNITS
from zhengyin.training.streams import DEVICE, Stream

log = logging.getLogger(__name__)
_RATE = 1e-4
_SAVE_SECONDS = 120
_TONE_WEIGHT = 0.6


@dataclass(frozen=True, slots=True)
class Round:
    steps: int
    rows: int
    warm_up_steps: int
    head_rates: tuple[float, float]
    """For the layers that Whisper lacks, before and after the warm-up."""
    phones: Tensor
    """For each unit of the corpus, the phones that it may be, as bits."""
    expectations: Tensor
    """(tokens, classes), added to the logits in training alone. What it gives away need not be learnt."""


def fine_tune(encoder: Encoder, stream: Stream, plan: Round, checkpoint: Path) -> None:
    """Carries on from the checkpoint. A step's examples go by its number, so stopping changes nothing."""
    encoder.to(DEVICE)
    heads = nn.ModuleList([encoder.head, encoder.prosody, encoder.norm])
    groups = [{"params": [*part.parameters()]} for part in (encoder.layers, heads)]
    optimizer, done = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True), 0
    if checkpoint.exists():
        saved = restore(encoder, checkpoint)
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]
    losses, last_saved = [], time.monotonic()
    for step in range(done + 1, plan.steps + 1):
        decay, warmth = min(1, 0.01 + (1 - step / plan.steps) / 0.8), min(step / plan.warm_up_steps, 1)
        # The new layers settle first, or their noise would wash out what Whisper knows.
        optimizer.param_groups[0]["lr"] = decay * _RATE * warmth**2
        cold, warm = plan.head_rates
        optimizer.param_groups[1]["lr"] = decay * (cold + warmth * (warm - cold))
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda"):
            loss = _loss(encoder, batch_at(stream, step - 1, plan.rows), plan)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(encoder.parameters(), 1)
        optimizer.step()
        losses.append(loss.detach())
        if time.monotonic() > last_saved + _SAVE_SECONDS or step == plan.steps:
            with draft_of(checkpoint) as draft:
                state = {"encoder": encoder.state_dict(), "optimizer": optimizer.state_dict(), "step": step}
                torch.save(state, draft)
            mean = torch.stack(losses).mean()
            log.info("%s: step %d of %d, loss %.3f", checkpoint.name, step, plan.steps, mean)
            losses, last_saved = [], time.monotonic()
    encoder.cpu()


def saved_encoder(checkpoint: Path) -> Encoder:
    """With as many feed-forward units as it was saved with."""
    weights = torch.load(checkpoint, map_location="cpu", mmap=True)["encoder"]
    units = [len(each) for name, each in weights.items() if name.endswith("fc1.bias")]
    restore(encoder := Encoder(units), checkpoint)
    return encoder.eval()


def restore(encoder: Encoder, checkpoint: Path) -> dict[str, Any]:
    """Loads the encoder's weights, and returns all that was saved."""
    saved: dict[str, Any] = torch.load(checkpoint, map_location="cpu")
    if _shapes(saved["encoder"]) != _shapes(encoder.state_dict()):
        raise ZhengyinError(f"{checkpoint} is of another network. Train again, in a new work folder.")
    encoder.load_state_dict(saved["encoder"])
    return saved


def _shapes(weights: dict[str, Tensor]) -> dict[str, torch.Size]:
    return {name: each.shape for name, each in weights.items()}


def set_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Cross-entropy for each row, where any of the allowed classes is right."""
    return logits.logsumexp(dim=1) - logits.masked_fill(~allowed, -1e4).logsumexp(dim=1)


def _loss(encoder: Encoder, batch: Batch, plan: Round) -> Tensor:
    hops, frames, layout, inside = batch
    phones, tones = encoder(hops.mel.float(), hops.prosody.float(), layout)
    # The words say nothing of a syllable or a tone that was put in from elsewhere.
    expected = plan.expectations[frames.units // MOST_UNITS] * ~frames.swapped[:, None]
    phones = phones + expected[:, PHONE_COLUMNS]
    tones = tones + expected[:, TONE_COLUMNS] * ~frames.retoned[:, None]
    # Boundaries are a little unsure, so the phone on either side is right there.
    own = plan.phones[hops.units]
    either = (own | own.roll(1) | own.roll(-1))[::HOPS_PER_FRAME]
    phone_loss = _mean_loss(phones, either, inside * frames.weights.float())
    return phone_loss + _TONE_WEIGHT * _mean_loss(tones, frames.tones, inside & (frames.tones > 0))


def _mean_loss(logits: Tensor, allowed_bits: Tensor, weights: Tensor) -> Tensor:
    allowed = (allowed_bits[:, None] >> torch.arange(logits.shape[1], device=DEVICE)) & 1 == 1
    return (set_loss(logits, allowed) * weights).sum() / weights.sum().clamp(min=1)
