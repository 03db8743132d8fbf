"""Cutting and joining labelled speech."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from zhengyin.engine.timing import HOP
from zhengyin.training.labels import Utterance


def cut(utterance: Utterance, start: int, end: int) -> Utterance:
    """These hops, with the labels that lie wholly inside them."""
    inside = (s.moved(-start) for s in utterance.labels if start <= s.edges[0] and s.edges[-1] <= end)
    return Utterance(utterance.samples[start * HOP : end * HOP], tuple(inside))


def syllables(utterance: Utterance, first: int, stop: int, margin: int = 0) -> Utterance:
    """A run of syllables, with up to `margin` hops of the silence either side."""
    labels = utterance.labels
    earliest = labels[first - 1].edges[-1] if first else 0
    latest = labels[stop].edges[0] if stop < len(labels) else len(utterance.samples) // HOP
    start, end = labels[first].edges[0] - margin, labels[stop - 1].edges[-1] + margin
    return cut(utterance, max(start, earliest), min(end, latest))


def begun_late(utterance: Utterance, lost: float) -> Utterance:
    """As if the recording began this share of the way through the first initial."""
    first, *rest = utterance.labels
    start = first.edges[0] + int(lost * (first.edges[1] - first.edges[0]))
    shortened = replace(first, edges=(start, *first.edges[1:]))
    return Utterance(utterance.samples[start * HOP :], tuple(s.moved(-start) for s in (shortened, *rest)))


def pause(hops: int) -> Utterance:
    return Utterance(np.zeros(hops * HOP, dtype=np.float32), ())


def scaled(utterance: Utterance, gain: float) -> Utterance:
    return Utterance(utterance.samples * np.float32(gain), utterance.labels)


def loudness(utterance: Utterance) -> float:
    """The root mean square of its syllables."""
    return float(np.concatenate([utterance.samples[s.samples] for s in utterance.labels]).std()) + 1e-6


def join(pieces: Sequence[Utterance], fade: int = 48) -> Utterance:
    """End to end, each piece fading over `fade` samples into a mirror image of its own edge."""
    pieces = [piece for piece in pieces if len(piece.samples) >= HOP]
    starts = np.cumsum([0, *(len(piece.samples) // HOP for piece in pieces)]).tolist()
    result = np.zeros(starts[-1] * HOP + 2 * fade, dtype=np.float32)
    ramp = np.linspace(0, 1, 2 * fade, dtype=np.float32)
    labels = []
    for piece, start, end in zip(pieces, starts, starts[1:], strict=False):
        padded = np.pad(piece.samples[: (end - start) * HOP], fade, mode="reflect", reflect_type="odd")
        padded[: 2 * fade] *= ramp
        padded[-2 * fade :] *= ramp[::-1]
        result[start * HOP : end * HOP + 2 * fade] += padded
        labels += [label.moved(start) for label in piece.labels]
    return Utterance(result[fade:-fade], tuple(labels))
