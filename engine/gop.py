"""Goodness of pronunciation, in the four forms of Dong and Xie, "Normalization of GOP for Chinese
Mispronunciation Detection"."""

from collections.abc import Sequence

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.scores import Method
from zhengyin.engine.templates import Templates

_USUAL_SYLLABLE_FRAMES, _LONGEST_SYLLABLE_FRAMES = 12, 17


def pooled(posteriors: Floats, syllable_frames: int) -> Floats:
    """The mean of (frames, classes) posteriors, raised to a power that grows with the syllable's length.

    The power is not in the paper. A slow, clear syllable is more evidence than a hurried one, which
    natives slur.
    """
    power = min(syllable_frames, _LONGEST_SYLLABLE_FRAMES) / _USUAL_SYLLABLE_FRAMES
    weights: Floats = (posteriors.mean(axis=0) + 1e-12) ** float(power)
    return weights / float(weights.sum())


def gop(posteriors: Floats, expected: Sequence[int], rivals: slice = slice(None)) -> float:
    """The expected phone's posterior, as a share of itself and its strongest rival.

    `posteriors` is (phones,), averaged over the aligned frames. `expected` has several columns where any
    of them is right. The paper prints a logarithm here, but its thresholds and plots use the ratio itself.
    """
    others = posteriors.astype(np.float64)
    own = sum(others[column] for column in expected)
    others[list(expected)] = 0
    return float(own / (own + others[rivals].max() + 1e-30))


def goodness(
    method: Method, posteriors: Floats, expected: Sequence[int], kind: slice, name: str, templates: Templates
) -> float:
    """`kind` is the columns of the expected phone's own class, and `name` picks its native template."""
    match method:
        case "gop":
            return gop(posteriors, expected)
        case "gop1":
            return gop(posteriors, expected, kind)
        # The cap at 1 is not in the paper.
        case "gop2":
            return min(gop(posteriors, expected) / templates.gop[name], 1)
        case "gop3":
            return min(gop(posteriors, expected, kind) / templates.gop1[name], 1)
