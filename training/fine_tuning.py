"""Fine-tuning the encoder with frame-level cross-entropy."""

import logging
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from zhengyin.engine.features import features_of
from zhengyin.engine.phones import PHONES, SILENCE, TONES
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.training.drafts import draft_of
from zhengyin.training.encoder import Encoder, pretrained_encoder
from zhengyin.training.examples import Examples
from zhengyin.training.labels import Utterance, phone_bits, tone_bits
from zhengyin.training.pool import Pool

log = logging.getLogger(__name__)
_BATCH_FRAMES = 1100
_PEAK_RATE = 1.1e-4
_WARM_UP_STEPS = 150
_SAVE_EVERY = 50
_AVERAGE_STEPS = 200


@dataclass(frozen=True, slots=True)
class _Batch:
    mel: Tensor
    prosody: Tensor
    lengths: list[int]
    phones: Tensor
    """(frames, phones), true for each phone that the frame may be."""
    tones: Tensor
    """(frames, tones), all false outside a final."""
    weights: Tensor


def fine_tune(pool: Pool, checkpoint: Path, steps: int) -> Encoder:
    """The running average of the weights after this many steps. Carries on from the checkpoint."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(0)
    encoder = pretrained_encoder().to(device)
    average = Encoder().to(device)
    fresh = [*encoder.head.parameters(), *encoder.prosody.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": [*encoder.layers[1:].parameters()]}, {"params": [*fresh, *encoder.norm.parameters()]}],
        betas=(0.9, 0.98),
        weight_decay=0.01,
        fused=True,
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        encoder.load_state_dict(saved["encoder"])
        average.load_state_dict(saved["average"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]
    examples = Examples(pool, np.random.default_rng(done))
    losses, started = [], time.monotonic()
    for step in range(done + 1, steps + 1):
        rate = _PEAK_RATE * min(1, 0.02 + (1 - step / steps) / 0.7)
        # The new layers settle first, or their noise would wash out what Whisper knows.
        optimizer.param_groups[0]["lr"] = rate * min(step / _WARM_UP_STEPS, 1) ** 2
        optimizer.param_groups[1]["lr"] = rate * (8 + 30 * max(1 - step / _WARM_UP_STEPS, 0))
        batch = _batch(examples, device)
        phones, tones = encoder(batch.mel, batch.prosody, batch.lengths)
        phone_loss = (set_loss(phones, batch.phones) * batch.weights).sum() / batch.weights.sum()
        toned = batch.tones.any(dim=1)
        tone_loss = set_loss(tones[toned], batch.tones[toned]).mean()
        optimizer.zero_grad()
        torch.autograd.backward(phone_loss + 0.6 * tone_loss)
        torch.nn.utils.clip_grad_norm_(encoder.parameters(), 1)
        optimizer.step()
        with torch.no_grad():
            for mean, weights in zip(average.parameters(), encoder.parameters(), strict=True):
                mean.lerp_(weights, min(1, max(10 / step, 1 / _AVERAGE_STEPS)))
        losses.append((phone_loss.item(), tone_loss.item()))
        if step % _SAVE_EVERY == 0 or step == steps:
            state = {"encoder": encoder.state_dict(), "average": average.state_dict(), "step": step}
            with draft_of(checkpoint) as draft:
                torch.save(state | {"optimizer": optimizer.state_dict()}, draft)
            pace = (time.monotonic() - started) / len(losses)
            log.info("Step %d of %d: phones %.3f, tones %.3f, %.2f s", step, steps, *np.mean(losses, 0), pace)
            losses, started = [], time.monotonic()
    return average.cpu().eval()


def saved_encoder(checkpoint: Path) -> Encoder:
    encoder = Encoder()
    encoder.load_state_dict(torch.load(checkpoint, map_location="cpu")["average"])
    return encoder.eval()


def set_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Cross-entropy for each row, where any of the allowed classes is right."""
    return logits.logsumexp(dim=1) - logits.masked_fill(~allowed, -1e4).logsumexp(dim=1)


def _batch(examples: Examples, device: torch.device) -> _Batch:
    rows: list[tuple[np.ndarray, ...]] = []
    lengths: list[int] = []
    while sum(lengths) < _BATCH_FRAMES:
        utterance = examples.draw()
        features = features_of(utterance.samples)
        lengths.append(len(features.mel) // HOPS_PER_FRAME)
        rows.append((features.mel, features.prosody, *_targets(utterance, lengths[-1])))
    mel, prosody, phones, tones, weights = (
        torch.from_numpy(np.concatenate(column)).to(device) for column in zip(*rows, strict=True)
    )
    return _Batch(
        mel, prosody, lengths, _unpacked(phones, len(PHONES)), _unpacked(tones, len(TONES)), weights
    )


def _targets(utterance: Utterance, frames: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each frame's phones and tones as bits, and its weight."""
    hops = frames * HOPS_PER_FRAME
    phones, tones = np.full(hops, phone_bits((SILENCE,))), np.zeros(hops, dtype=np.int64)
    weights = np.full(hops, 0.4, dtype=np.float32)
    for label in utterance.labels:
        tones[label.edges[1] : label.edges[-1]] = tone_bits(label.tones)
        for unit, start, end in zip(label.phones, label.edges, label.edges[1:], strict=False):
            phones[start:end] = phone_bits(unit)
            # A short initial gets one verdict, just as a long final does.
            weights[start:end] = (12 / max(end - start, 4)) ** 0.5
    # Boundaries are a little unsure, so the phone on either side is right there.
    either = phones | np.roll(phones, 1) | np.roll(phones, -1)
    return either[::HOPS_PER_FRAME], tones[::HOPS_PER_FRAME], weights[::HOPS_PER_FRAME]


def _unpacked(bits: Tensor, classes: int) -> Tensor:
    return (bits[:, None] >> torch.arange(classes, device=bits.device)) & 1 == 1
