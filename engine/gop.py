"""Goodness of pronunciation, in the four forms of Dong and Xie, "Normalization of GOP for Chinese
Mispronunciation Detection".

Each step works on many segments at once, and returns its value with its gradient, which tuning follows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.phones import COLUMN, PHONES, confusable
from zhengyin.engine.scores import Method, PartKind
from zhengyin.engine.softmax import CLASSES, PART_COLUMNS, PHONE_COLUMNS, TONE_COLUMNS
from zhengyin.engine.templates import Templates

Backward = Callable[[Floats], Floats]
"""From a gradient by a step's output to the gradient by its input."""
_USUAL_SYLLABLE_FRAMES = 12
_MELODY_WEIGHT = 0.3
_NATIVE_TONE_SHARES = np.array([0.21, 0.24, 0.16, 0.32, 0.07], dtype=np.float32)
"""Dividing by them keeps the commonest tone from getting the benefit of every doubt."""
_FAR_RIVAL_WEIGHT = 0.135


class Stretch(NamedTuple):
    """The frames of one phone or tone."""

    start: int
    end: int
    syllable_frames: int
    melody: Floats | None = None
    """For a tone, the melody network's posteriors."""


@dataclass(frozen=True, slots=True)
class Segment:
    """A stretch, and what should have been said in it. An erhua final has two."""

    stretch: Stretch
    syllable: int
    kind: PartKind
    right: tuple[int, ...]
    """Any of these classes is right. The first picks the native template."""


class Pooling:
    """Each stretch's mean posteriors, raised to a power below 1 if its syllable was hurried.

    The power is not in the paper. Natives slur a hurried syllable, so it is less evidence than a clear
    one. Nor are tones: the encoder's opinion is multiplied by the melody network's. The encoder is the more
    often right about natives, but it knows words, and hears the tone that they ought to have.
    """

    def __init__(self, stretches: Sequence[Stretch]) -> None:
        starts, ends, syllable_frames = np.array([each[:3] for each in stretches], np.intp).reshape(-1, 3).T
        self._lengths = ends - starts
        self._firsts = self._lengths.cumsum() - self._lengths
        self.frames: Indices = (starts - self._firsts).repeat(self._lengths) + np.arange(self._lengths.sum())
        powers = np.minimum(syllable_frames / _USUAL_SYLLABLE_FRAMES, 1)
        self._powers = powers.astype(np.float32)[:, None]
        self._factors = np.ones((len(stretches), len(CLASSES)), dtype=np.float32)
        for factors, stretch in zip(self._factors, stretches, strict=True):
            if stretch.melody is not None:
                factors[TONE_COLUMNS] = stretch.melody**_MELODY_WEIGHT / _NATIVE_TONE_SHARES
        self._factors /= self._lengths[:, None]

    def __call__(self, posteriors: Floats) -> tuple[Floats, Backward]:
        """From (frames, classes) posteriors at `self.frames` to (stretches, classes) evidence, unnormalized.

        The gradient is by the logarithms of both.
        """
        opinions = posteriors.copy()
        opinions[:, TONE_COLUMNS] **= 1 - _MELODY_WEIGHT
        means = np.add.reduceat(opinions, self._firsts) * self._factors + 1e-12

        def backward(by_log_evidence: Floats) -> Floats:
            by_opinions = by_log_evidence * self._powers * self._factors / means
            by_opinions[:, TONE_COLUMNS] *= 1 - _MELODY_WEIGHT
            by_log_posteriors: Floats = by_opinions.repeat(self._lengths, axis=0) * opinions
            return by_log_posteriors

        return means**self._powers, backward


class Goodness:
    """The right classes' evidence, as a share of itself and its strongest rival's.

    The paper prints a logarithm here, but its thresholds and plots use the ratio itself. It also weighs all
    rivals alike. Here one of the same kind that is no near miss counts for less: in a close call, it is more
    often noise or a native's slurring than a learner's mistake.
    """

    def __init__(self, segments: Sequence[Segment], method: Method, templates: Templates) -> None:
        separated = method in ("gop1", "gop3")
        self.expected: Indices = np.array([each.right[0] for each in segments], dtype=np.intp)
        self._kinds = [each.kind for each in segments]
        self._right, self._rivals = np.zeros((2, len(segments), len(CLASSES)), dtype=np.float32)
        for row, each in enumerate(segments):
            self._right[row, list(each.right)] = 1
            self._rivals[row] = _rival_weights(each.right, each.kind, separated)
        natives = {"gop2": templates.gop, "gop3": templates.gop1}.get(method)
        self._natives = np.array([natives[CLASSES[each]] if natives else 1 for each in self.expected])

    def log_odds(self, evidence: Floats) -> tuple[Floats, Indices, Backward]:
        """The log odds of each segment's ratio, and its strongest rival. The gradient is by log evidence."""
        right, rivals = evidence * self._right, evidence * self._rivals
        own, strongest, rows = right.sum(axis=1), rivals.argmax(axis=1), np.arange(len(rivals))

        def backward(by_log_odds: Floats) -> Floats:
            slopes: Floats = right / own[:, None]
            slopes[rows, strongest] -= 1
            return slopes * by_log_odds[:, None]

        return np.log(own) - np.log(rivals[rows, strongest]), strongest, backward

    def heard_instead(self, evidence: Floats) -> list[str | None]:
        """For each segment, the likeliest class of its kind, if that is likelier than the right ones."""
        heard: list[str | None] = []
        for own, row, kind in zip((evidence * self._right).sum(axis=1), evidence, self._kinds, strict=True):
            likeliest = PART_COLUMNS[kind].start + int(row[PART_COLUMNS[kind]].argmax())
            heard.append(CLASSES[likeliest] if row[likeliest] > own else None)
        return heard

    def scores(self, log_odds: Floats) -> list[float]:
        """The ratio over the native template. The cap at 1 is not in the paper."""
        ratios = 1 / (1 + np.exp(-log_odds.astype(np.float64)))
        scores: list[float] = np.minimum(ratios / self._natives, 1).tolist()
        return scores

    def log_odds_at(self, scores: Floats) -> Floats:
        """The inverse of `scores`, below the cap."""
        ratios = scores * self._natives
        log_odds: Floats = np.log(ratios / (1 - ratios)).astype(np.float32)
        return log_odds


@cache
def _rival_weights(right: tuple[int, ...], kind: PartKind, separated: bool) -> Floats:
    near = [COLUMN[other] for column in right if kind != "tone" for other in confusable(PHONES[column])]
    weights = np.zeros(len(CLASSES), dtype=np.float32)
    weights[PHONE_COLUMNS] = not separated and kind != "tone"
    weights[PART_COLUMNS[kind]] = _FAR_RIVAL_WEIGHT if near else 1
    weights[near] = 1
    # A neutral tone takes its pitch from its neighbour, and after most tones that is as low as a third.
    if CLASSES.index("5") in right:
        weights[CLASSES.index("3")] = _FAR_RIVAL_WEIGHT
    weights[list(right)] = 0
    return weights
