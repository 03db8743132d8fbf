"""Other tones for labelled speech: pitch in octaves from the speaker's middle, and the labels to match."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.pitch import PitchTrack
from zhengyin.training.labels import Label
from zhengyin.training.rooms import Random

Retoned = tuple[Floats, tuple[Label, ...]]
_LEAST_VOICED_HOPS = 5
_SHAPES = {1: (0.7, 0.75, 0.7), 2: (-0.2, -0.35, 0.7), 3: (-0.4, -0.9, -0.95), 4: (0.9, 0.7, -0.6)}
"""A tone's start, turn and end, with the speaker's range from -1 to 1."""
_FULL_THIRD, _FULL_THIRD_HOPS = (-0.4, -1, -0.15), 18
_NEARBY_HOPS = 100


def contour_of(track: PitchTrack) -> Floats:
    return np.asarray(np.log2(track.hertz / track.middle))


def borrowed_tones(
    track: PitchTrack, labels: tuple[Label, ...], donors: Iterator[tuple[Label, PitchTrack]]
) -> Retoned:
    """The melody of other speech, a syllable at a time. The donors come last first."""
    contour, relabelled = contour_of(track), list(labels)
    for index, (given, donor) in zip(reversed(range(len(labels))), donors, strict=False):
        source, target = _sure_hops(donor, given), _sure_hops(track, own := labels[index])
        if source is None or target is None:
            continue
        hops, through = _progress(own, target)
        places = source[0] + through * (source[-1] - source[0])
        contour[hops] = np.interp(places, source, contour_of(donor)[source])
        relabelled[index] = replace(own, tones=given.tones, retoned=True)
    return _smoothed(contour, 3), tuple(relabelled)


def taught_tones(track: PitchTrack, labels: tuple[Label, ...], random: Random) -> Retoned:
    """Some syllables or all, each with the whole of a tone inside it, as a learner is taught to say it.

    In natives' running speech, a tone's rise or fall spills into the next syllable.
    """
    natural, relabelled = contour_of(track), list(labels)
    contour, trust = natural.copy(), track.trust + 1e-6
    share, reach = random.choice([0.3, 1]), random.uniform(1.1, 2)
    for index, own in enumerate(labels):
        if random.random() > share or (target := _sure_hops(track, own)) is None:
            continue
        nearby = slice(max(target[0] - _NEARBY_HOPS, 0), target[-1] + _NEARBY_HOPS)
        centre = np.average(natural[nearby], weights=trust[nearby])
        spread = np.sqrt(np.cov(natural[nearby], aweights=trust[nearby]))
        tone = int(random.choice(list(_SHAPES)))
        is_full = tone == 3 and len(target) >= _FULL_THIRD_HOPS and random.random() < 0.5
        shape = random.normal(_FULL_THIRD if is_full else _SHAPES[tone], 0.1) + random.normal(0, 0.13)
        hops, through = _progress(own, target)
        levels = np.interp(through, [0, random.uniform(0.2, 0.55), 1], shape)
        contour[hops] = centre + np.clip(reach * spread, 0.18, 0.5) * levels
        relabelled[index] = replace(own, tones=(tone,), retoned=True)
    return _smoothed(contour, int(random.choice([3, 5, 7]))), tuple(relabelled)


def _sure_hops(track: PitchTrack, label: Label) -> Indices | None:
    """The final's voiced hops, if its pitch is sure enough to lend or to replace."""
    hops = np.arange(label.edges[1], label.edges[-1])
    voiced = hops[track.trust[hops] > 0.6]
    # A neutral tone is a matter of length and weight as much as of pitch.
    if 5 in label.tones or len(voiced) < max(_LEAST_VOICED_HOPS, 0.6 * len(hops)):
        return None
    return voiced if np.abs(np.diff(np.log2(track.hertz[voiced]))).max() < 0.25 else None


def _progress(label: Label, voiced: Indices) -> tuple[Indices, Floats]:
    """The syllable's hops, and how far each is through its voiced ones."""
    hops = np.arange(label.edges[0], label.edges[-1])
    return hops, ((hops - voiced[0]) / (voiced[-1] - voiced[0])).astype(np.float32)


def _smoothed(contour: Floats, hops: int) -> Floats:
    window = np.hanning(hops + 2)[1:-1]
    padded = np.pad(contour, hops // 2, mode="edge")
    return np.convolve(padded, window / window.sum(), mode="valid").astype(np.float32)
