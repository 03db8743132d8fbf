"""Speakers who say one phone for another, such as z for zh.

Their text is no transcript of those phones. Taken at its word, it would teach the model to accept the very
substitutions that learners make. So the encoder is given each syllable alone, where it cannot guess the word,
and says what was there.
"""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np

from zhengyin.engine.acoustics import ENCODER_FILE, Network, load_network
from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.features import features_of
from zhengyin.engine.phones import COLUMN, PHONES
from zhengyin.engine.softmax import PHONE_COLUMNS, SoftmaxLayer
from zhengyin.engine.timing import HOPS_PER_FRAME
from zhengyin.training.labels import Label, Labels, load_labels, save_labels, unit_count
from zhengyin.training.pool import Pool

log = logging.getLogger(__name__)
_CONTRASTS = (
    {"zh": "z", "ch": "c", "sh": "s"},
    {"n": "l"},
    {"f": "h"},
    {"ing": "in"},
    {"eng": "en"},
    {"ang": "an", "uang": "uan"},
)
_HABITS = (*_CONTRASTS, *({said: written for written, said in each.items()} for each in _CONTRASTS))
_SWAPPABLE = {phone for habit in _HABITS for phone in habit}
_PERHAPS, _SURELY = 0.05, 0.5
"""The chance of a swap at which a label allows either phone, and at which it takes the other.

They are low because the encoder that listens was taught to hear each speaker's text.
"""
_MOST_LOG_EVIDENCE = 4
_SURELY_NOT = -12


def accent_labels(pool: Pool, model: Path, saved: Path) -> Labels:
    """The labels as heard by the encoder in `model`. They are made only if their file is not there yet."""
    if not saved.exists():
        heard = _heard_alone(pool, load_network(model / ENCODER_FILE), SoftmaxLayer.load(model))
        save_labels(saved, as_heard(pool, heard))
    return load_labels(saved)


def _heard_alone(pool: Pool, encoder: Network, softmax: SoftmaxLayer) -> Floats:
    """(units, phones) log posteriors. Single words are read with care, and are taken to be as written."""
    heard = np.full((unit_count(pool.labels), len(PHONES)), _SURELY_NOT, dtype=np.float32)
    for label in (label for found in pool.labels.values() for label in found):
        heard[label.units, [COLUMN[unit[0]] for unit in label.phones]] = 0
    for utterance in map(pool.utterance, pool.sentences):
        features = features_of(utterance.samples)
        for label in (s for s in utterance.labels if any(unit[0] in _SWAPPABLE for unit in s.phones)):
            first, last = max(label.edges[0] - 1, 0), min(label.edges[-1] + 1, len(features.mel))
            hops = slice(first, last - (last - first) % HOPS_PER_FRAME)
            (hidden,) = encoder(features.mel[hops], features.prosody[hops])
            phones = softmax.posteriors(hidden)[:, PHONE_COLUMNS]
            edges = [(edge - first) // HOPS_PER_FRAME for edge in label.edges]
            for unit, start, end in zip(label.units, edges, edges[1:], strict=False):
                start = min(start, len(phones) - 1)
                heard[unit] = np.log(phones[start : max(end, start + 1)].mean(axis=0) + 1e-9)
    return heard


def as_heard(pool: Pool, heard: Floats) -> Labels:
    """The pool's labels, with each phone that its speaker surely or perhaps swapped."""
    labels = pool.labels
    written, speakers = np.zeros((2, len(heard)), dtype=np.intp)
    numbers: dict[str, int] = {}
    for clip, found in labels.items():
        for label in found:
            written[label.units] = [COLUMN[unit[0]] for unit in label.phones]
            speakers[label.units] = numbers.setdefault(pool.speaker(clip), len(numbers))
    # Dividing by how common each phone is turns posteriors into likelihoods.
    likelihoods = heard - np.log(np.bincount(written, minlength=len(PHONES)) + 1)
    swaps: dict[int, tuple[str, ...]] = {}
    for habit in _HABITS:
        units = np.flatnonzero(np.isin(written, [COLUMN[phone] for phone in habit]))
        own = written[units]
        other = np.array([COLUMN[habit[PHONES[column]]] for column in own], dtype=np.intp)
        chances = _swap_chances(likelihoods[units, other] - likelihoods[units, own], speakers[units])
        for index in np.flatnonzero(chances > _PERHAPS):
            either = (PHONES[own[index]], PHONES[other[index]])
            swaps[int(units[index])] = either[1:] if chances[index] > _SURELY else either
        counts = [np.count_nonzero(chances > least) for least in (_SURELY, _PERHAPS)]
        log.info("Accents: %s surely in %d and perhaps in %d of %d", habit, *counts, len(units))
    return {clip: tuple(_with_swaps(label, swaps) for label in found) for clip, found in labels.items()}


def _swap_chances(log_evidence: Floats, speakers: Indices) -> Floats:
    """The chance that each phone was swapped, with each speaker's rate of swapping found by EM."""
    evidence = np.exp(log_evidence.clip(-_MOST_LOG_EVIDENCE, _MOST_LOG_EVIDENCE))
    chances = np.full(len(evidence), 0.2)
    for _ in range(30):
        # Two plain phones more keep a speaker with few examples from being suspected.
        rates = ((np.bincount(speakers, chances) + 0.02) / (np.bincount(speakers) + 2))[speakers]
        chances = rates * evidence / (rates * evidence + 1 - rates)
    return chances.astype(np.float32)


def _with_swaps(label: Label, swaps: dict[int, tuple[str, ...]]) -> Label:
    phones = [swaps.get(unit, own) for unit, own in zip(label.units, label.phones, strict=True)]
    if phones[0] != label.phones[0] and phones[1][0] in ("i_z", "i_zh"):
        phones[1] = ("i_z", "i_zh")
    return replace(label, phones=tuple(phones))
