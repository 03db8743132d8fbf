"""The melody network: a syllable's tone from its pitch and that of two neighbours either side."""

import logging

import numpy as np
import torch
from torch import Tensor, nn

from zhengyin.engine.arrays import Floats
from zhengyin.engine.features import prosody_of
from zhengyin.engine.melody import MELODY_CHANNELS, melody_of
from zhengyin.engine.phones import TONES
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.training import editing
from zhengyin.training.fine_tuning import set_loss
from zhengyin.training.labels import Label
from zhengyin.training.melodies import contour_of, taught_tones
from zhengyin.training.pool import Pool
from zhengyin.training.rooms import Random, degrade

log = logging.getLogger(__name__)
_WIDTH = 160
_EPOCHS = 14
_BATCH_CLIPS = 48
_TAUGHT_SHARE = 0.15
_Track = tuple[PitchTrack, tuple[Label, ...]]


class MelodyNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Sequential(nn.Linear(MELODY_CHANNELS, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, _WIDTH))
        self.mixers = nn.ModuleList(
            nn.Sequential(nn.Linear(3 * _WIDTH, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, _WIDTH))
            for _ in range(2)
        )
        self.head = nn.Sequential(nn.GELU(), nn.Linear(_WIDTH, len(TONES)))

    def forward(self, melody: Tensor, joined: Tensor | None = None) -> Tensor:
        """Tone logits. In training, `joined` is 0 between the last syllable of a clip and the next one."""
        hidden = self.own(melody)
        for mixer in self.mixers:
            before, after = (part if joined is None else part * joined for part in (hidden[:-1], hidden[1:]))
            edge = torch.zeros(1, _WIDTH)
            hidden = hidden + mixer(
                torch.cat([torch.cat([edge, before]), hidden, torch.cat([after, edge])], 1)
            )
        logits: Tensor = self.head(hidden)
        return logits


def train_melody(pool: Pool) -> MelodyNetwork:
    random = np.random.default_rng(0)
    torch.manual_seed(0)
    tracks = _tracks(pool, random)
    network = MelodyNetwork()
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    batches = max(len(tracks) // _BATCH_CLIPS, 1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, _EPOCHS * batches, pct_start=0.1)
    for epoch in range(_EPOCHS):
        losses = []
        for batch in np.array_split(random.permutation(len(tracks)), batches):
            varied = [_varied(tracks[index][random.integers(2)], random) for index in batch]
            melodies = [melody for melody, _ in varied]
            joined = np.concatenate([np.arange(len(each)) > 0 for each in melodies])[1:, None]
            allowed = [[tone in s.tones for tone in TONES] for _, labels in varied for s in labels]
            logits = network(torch.from_numpy(np.concatenate(melodies)), torch.from_numpy(joined))
            loss = set_loss(logits, torch.tensor(allowed)).mean()
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        log.info("Melody: epoch %d of %d, loss %.3f", epoch + 1, _EPOCHS, np.mean(losses))
    return network.eval()


def _tracks(pool: Pool, random: Random) -> list[tuple[_Track, _Track]]:
    """Each clip's pitch as it was recorded, and as it would be tracked in a worse room."""
    clips = list(pool.labels)

    def other_speech() -> Floats:
        return pool.corpus.samples(clips[random.integers(len(clips))])

    tracks = []
    for whole in map(pool.utterance, clips):
        utterance = editing.syllables(whole, 0, len(whole.labels), margin=8)
        degraded = degrade(utterance.samples, editing.loudness(utterance), other_speech, random)
        tracks.append(
            ((track_pitch(utterance.samples), utterance.labels), (track_pitch(degraded), utterance.labels))
        )
    return tracks


def _varied(tracked: _Track, random: Random) -> tuple[Floats, tuple[Label, ...]]:
    """In a higher or lower voice, flatter or livelier, faster or slower, and a little misaligned."""
    track, labels = tracked
    middle, contour = track.middle, contour_of(track)
    if len(labels) > 1 and random.random() < _TAUGHT_SHARE:
        contour, labels = taught_tones(track, labels, random)
    shift = random.uniform(-0.2, 1) if middle < 175 else random.uniform(-1, 0.3)
    hertz = middle * np.exp2(contour * random.uniform(0.65, 1.4) + shift * (random.random() < 0.5))
    edges = np.array([(*label.edges[:2], label.edges[-1]) for label in labels])
    melody = melody_of(
        prosody_of(PitchTrack(hertz.astype(np.float32), track.periodicity, track.decibels)),
        edges + random.integers(-1, 2, edges.shape),
    )
    melody[:, -5:-3] += random.uniform(-0.2, 0.4)
    return melody, labels
