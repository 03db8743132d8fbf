"""Phone boundaries from a flat start, by a small network that hears only a tenth of a second.

An encoder with wide context cannot align its own training data: its boundaries drift into the silences.
"""

import logging
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from scipy.fft import dct
from torch import nn

from zhengyin.engine.alignment import Alignment, align
from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.errors import PromptError
from zhengyin.engine.features import frame_levels, log_mel, speech_level
from zhengyin.engine.phones import COLUMN, PHONES, Unit, units_of
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.engine.tones import PAUSE_SECONDS, accepted_readings
from zhengyin.engine.viterbi import State
from zhengyin.training.corpus import Corpus
from zhengyin.training.drafts import draft_of
from zhengyin.training.labels import Label, Labels, load_labels, save_labels

log = logging.getLogger(__name__)
_CEPSTRA = 20
_CONTEXT = np.array([-6, -4, -2, -1, 0, 1, 2, 4, 6])
_STATES = 2 * len(PHONES)
_ROUND_SHARES = (0.1, 0.1, 0.1, 0.1, 0.15, 0.15, 0.2, 0.3, 0.5, 0.7)
"""The share of clips in each round of re-alignment and training."""
_WORST_FIT_SHARE = 0.02


@dataclass(frozen=True, slots=True)
class _Example:
    clip: int
    prompt: Prompt
    cepstra: Floats
    loud: Indices


class _LocalNetwork(nn.Module):
    log_prior: torch.Tensor

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(_CEPSTRA * len(_CONTEXT), 384),
            nn.ReLU(),
            nn.Linear(384, 384),
            nn.ReLU(),
            nn.Linear(384, _STATES),
        )
        self.register_buffer("log_prior", torch.zeros(_STATES))

    def fit(self, examples: list[_Example], targets: list[Indices], rate: float) -> None:
        inputs = torch.from_numpy(np.concatenate([example.cepstra for example in examples]))
        states = torch.from_numpy(np.concatenate(targets))
        self.log_prior = (torch.bincount(states, minlength=_STATES) + 100).float().log().log_softmax(0)
        optimizer = torch.optim.AdamW(self.parameters(), rate, fused=True)
        batches = torch.split(torch.randperm(len(states)), 512)
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.05, len(batches))
        for batch in batches:
            optimizer.zero_grad()
            torch.autograd.backward(nn.functional.cross_entropy(self(inputs, batch), states[batch]))
            optimizer.step()
            schedule.step()

    def forward(self, cepstra: torch.Tensor, hops: torch.Tensor) -> torch.Tensor:
        rows = (hops[:, None] + torch.from_numpy(_CONTEXT)).clamp(0, len(cepstra) - 1)
        logits: torch.Tensor = self.layers(cepstra[rows].flatten(1))
        return logits

    @torch.no_grad()
    def likelihoods(self, cepstra: Floats) -> Floats:
        """(states, hops) log posteriors over the priors."""
        logits = self(torch.from_numpy(cepstra), torch.arange(len(cepstra)))
        scaled: Floats = (logits.log_softmax(1) - 0.8 * self.log_prior).T.contiguous().numpy()
        return scaled


def first_alignments(corpus: Corpus, checkpoint: Path, saved: Path) -> Labels:
    """Labels by clip. The network and the labels are each made only if their file is not there yet."""
    if not saved.exists():
        save_labels(saved, _label_clips(corpus, checkpoint))
    return load_labels(saved)


def _label_clips(corpus: Corpus, checkpoint: Path) -> Labels:
    examples = _examples(corpus)
    torch.manual_seed(0)
    network = _LocalNetwork()
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint))
    else:
        _train(network, [example for example in examples if corpus.clips[example.clip].split == "train"])
        with draft_of(checkpoint) as draft:
            torch.save(network.state_dict(), draft)
    labels, fits = {}, {}
    for example in examples:
        likelihoods = network.likelihoods(example.cepstra)
        if alignment := _align(example.prompt, likelihoods):
            labels[example.clip] = _labels(example.prompt, alignment)
            chosen = likelihoods[_states(alignment, len(example.cepstra)), np.arange(len(example.cepstra))]
            if corpus.clips[example.clip].split == "train":
                fits[example.clip] = float((chosen - likelihoods.max(axis=0))[example.loud].mean())
    worst = set(sorted(fits, key=fits.__getitem__)[: int(_WORST_FIT_SHARE * len(fits))])
    kept = {clip: found for clip, found in labels.items() if clip not in worst}
    log.info("Aligned %d clips, and dropped %d that fit their text worst", len(kept), len(worst))
    return kept


def _examples(corpus: Corpus) -> list[_Example]:
    examples = []
    for index, clip in enumerate(corpus.clips):
        try:
            prompt = read_prompt(clip.text, clip.pinyin)
        except PromptError:
            continue
        if any(character.isascii() and character.isalpha() for character in clip.text):
            continue
        samples = corpus.samples(index)
        levels = frame_levels(samples)
        level = speech_level(levels)
        cepstra = dct(log_mel(samples / np.float32(10 ** (level / 20))), norm="ortho")[:, :_CEPSTRA]
        cepstra[:, 0] /= 4
        loud = np.flatnonzero(np.repeat(levels > level - 24, HOPS_PER_FRAME))
        examples.append(_Example(index, prompt, cepstra.copy(), loud))
    # One syllable is too short to give a mean of its own, so the speaker's is taken away.
    by_speaker: dict[str, list[_Example]] = {}
    for example in examples:
        by_speaker.setdefault(corpus.clips[example.clip].speaker, []).append(example)
    for group in by_speaker.values():
        mean = np.concatenate([example.cepstra[example.loud] for example in group]).mean(axis=0)
        for example in group:
            example.cepstra[:] -= mean
    log.info("Read %d prompts; dropped %d unreadable", len(examples), len(corpus.clips) - len(examples))
    return examples


def _train(network: _LocalNetwork, examples: list[_Example]) -> None:
    random = np.random.default_rng(0)
    for number, share in enumerate(_ROUND_SHARES):
        chosen, targets = [], []
        for index in random.permutation(len(examples))[: max(round(share * len(examples)), 500)]:
            example = examples[index]
            if number == 0:
                targets.append(_flat_start(example))
            elif alignment := _align(example.prompt, network.likelihoods(example.cepstra)):
                targets.append(_states(alignment, len(example.cepstra)))
            else:
                continue
            chosen.append(example)
        network.fit(chosen, targets, rate=2e-3)
        log.info("First alignments: round %d of %d, %d clips", number + 1, len(_ROUND_SHARES), len(chosen))


def _flat_start(example: _Example) -> Indices:
    """The loud hops shared out evenly, with finals twice as long as initials."""
    states = [
        2 * COLUMN[unit.phones[0]] + half
        for syllable in example.prompt.syllables
        for unit in units_of(syllable.spoken)
        for half in ((0, 1) if unit.kind == "initial" else (0, 0, 1, 1))
    ]
    targets = np.zeros(len(example.cepstra), dtype=np.intp)
    targets[example.loud] = np.array(states)[np.arange(len(example.loud)) * len(states) // len(example.loud)]
    return targets


def _align(prompt: Prompt, likelihoods: Floats) -> Alignment | None:
    def states_of(unit: Unit) -> list[State]:
        least = 2 if unit.kind == "final" else 1
        return [State.of(likelihoods[2 * COLUMN[unit.phones[0]] + half], least) for half in (0, 1)]

    # A pause outlasts the closure of a stop, which belongs to its initial.
    return align(prompt, states_of, State.of(likelihoods[0], 6))


def _states(alignment: Alignment, hops: int) -> Indices:
    states = np.zeros(hops, dtype=np.intp)
    for syllable in alignment.syllables:
        for place, (start, end) in enumerate(pairwise(syllable.edges)):
            states[start:end] = 2 * COLUMN[syllable.units[place // 2].phones[0]] + place % 2
    return states


def _labels(prompt: Prompt, alignment: Alignment) -> tuple[Label, ...]:
    labels = []
    starts = [found.edges[0] for found in alignment.syllables[1:]]
    for syllable, found, following in zip(prompt.syllables, alignment.syllables, [*starts, 0], strict=True):
        paused = following - found.edges[-1] >= 100 * PAUSE_SECONDS
        readings = accepted_readings(syllable, found.units, paused=paused)
        phones = tuple(unit.phones[:1] for unit in found.units)
        tones = tuple(dict.fromkeys(reading.tone for reading in readings))
        labels.append(Label(str(readings[0]), phones, tones, found.edges[::2]))
    return tuple(labels)
