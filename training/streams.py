"""Features and labels of many utterances end to end, made ahead so that a GPU never waits for them."""

import logging
import math
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from zhengyin.engine.features import features_of
from zhengyin.engine.timing import HOPS_PER_FRAME, RATE
from zhengyin.training.drafts import draft_of
from zhengyin.training.examples import Examples
from zhengyin.training.labels import Utterance, tone_bits
from zhengyin.training.pool import Pool

log = logging.getLogger(__name__)
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_FILE_SECONDS = 600
_FILES_A_JOB = 6
"""Each job is sent its own copy of the labels, which takes a second."""


class Stream(NamedTuple):
    """A row for each hop."""

    mel: Tensor
    prosody: Tensor
    units: Tensor
    """Which initial or final of the corpus this is, as `Label.units` counts them, and 0 in silence."""
    tones: Tensor
    """The tones that it may have, as bits, and 0 outside a final."""
    weights: Tensor
    swapped: Tensor
    retoned: Tensor
    positions: Tensor
    """Its frame's place in its utterance."""


def example_files(pool: Pool, folder: Path, seconds: float) -> list[Path]:
    """About this much altered speech, made on every core. Files that are already in the folder are kept."""
    folder.mkdir(parents=True, exist_ok=True)
    count = math.ceil(seconds / _FILE_SECONDS)
    files = [folder / f"{seed}.pt" for seed in range(count)]
    missing = [file for file in files if not file.exists()]
    jobs = [missing[at : at + _FILES_A_JOB] for at in range(0, len(missing), _FILES_A_JOB)]
    with ProcessPoolExecutor() as workers:
        list(workers.map(partial(_write, pool, seconds / count), jobs))
    log.info("Examples: %.1f hours, in %d files", seconds / 3600, count)
    return files


def load_stream(files: Sequence[Path]) -> Stream:
    parts = [torch.load(file, map_location=DEVICE, mmap=True) for file in files]
    return Stream(*map(torch.cat, zip(*parts, strict=True)))


def _write(pool: Pool, seconds: float, files: list[Path]) -> None:
    for path in files:
        examples, rows, samples = Examples(pool, np.random.default_rng(int(path.stem))), [], 0
        while samples < seconds * RATE:
            rows.append(_columns(utterance := examples.draw()))
            samples += len(utterance.samples)
        with draft_of(path) as draft:
            torch.save([torch.from_numpy(np.concatenate(each)) for each in zip(*rows, strict=True)], draft)


def _columns(utterance: Utterance) -> tuple[np.ndarray, ...]:
    features = features_of(utterance.samples)
    hops = len(features.mel)
    units, tones, weights = np.zeros(hops, np.int32), np.zeros(hops, np.int8), np.full(hops, 0.4, np.float16)
    swapped, retoned = np.zeros((2, hops), bool)
    for label in utterance.labels:
        whole = slice(label.edges[0], label.edges[-1])
        swapped[whole], retoned[whole] = label.swapped, label.retoned
        tones[label.edges[1] : label.edges[-1]] = tone_bits(label.tones)
        for unit, start, end in zip(label.units, label.edges, label.edges[1:], strict=False):
            units[start:end] = unit
            # A short initial gets one verdict, just as a long final does.
            weights[start:end] = (12 / max(end - start, 4)) ** 0.5
    positions = (np.arange(hops) // HOPS_PER_FRAME).astype(np.int16)
    mel, prosody = features.mel.astype(np.float16), features.prosody.astype(np.float16)
    return mel, prosody, units, tones, weights, swapped, retoned, positions
