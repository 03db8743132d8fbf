"""Native speech with its phones' places, on which the baselines' acoustic models are trained."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.features import features_of
from zhengyin.engine.phones import COLUMN, SILENCE
from zhengyin.engine.timing import HOPS_PER_FRAME, RATE
from zhengyin.training.corpus import Corpus
from zhengyin.training.labels import Label, load_labels
from zhengyin.training.methods.targets import Speech, Target
from zhengyin.training.pool import Pool


def native_utterances(speech: Path, work: Path, split: str, seconds: float) -> list[Speech]:
    """About this much of a split, in a seeded order. Targets cover every frame."""
    pool = Pool(Corpus(speech, work), load_labels(work / "labels.json"), split)
    if not (clips := list(pool.labels)):
        raise ZhengyinError(f"{work} has no labelled speech from the {split} split.")
    utterances = []
    for clip in np.random.default_rng(0).choice(clips, len(clips), False, pool.even_chances(clips)).tolist():
        spoken = pool.utterance(clip)
        features = features_of(spoken.samples)
        targets = _targets(spoken.labels, len(features.mel) // HOPS_PER_FRAME)
        utterances.append(Speech(pool.speaker(clip), features, tuple(s for s in targets if s.end > s.start)))
        if (seconds := seconds - len(spoken.samples) / RATE) <= 0:
            break
    return utterances


def _targets(labels: tuple[Label, ...], frames: int) -> Iterator[Target]:
    done = 0
    for label in labels:
        edges = [min((edge + 1) // HOPS_PER_FRAME, frames) for edge in label.edges]
        yield Target(done, edges[0], (COLUMN[SILENCE],))
        for phones, start, end in zip(label.phones, edges, edges[1:], strict=False):
            yield Target(start, end, tuple(COLUMN[phone] for phone in phones))
        done = edges[-1]
    yield Target(done, frames, (COLUMN[SILENCE],))
