"""The score that users see, as margins for MFC."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.gop import Goodness, Pooling, Segment
from zhengyin.engine.scores import DEFAULT_METHOD
from zhengyin.engine.softmax import SoftmaxLayer, layer_gradient
from zhengyin.engine.templates import Templates
from zhengyin.engine.verdicts import threshold


class ScoreMargins:
    """How far each segment's score is below its threshold, in log odds of the ratio.

    The score rises with the ratio, so a margin is above 0 exactly where the verdict is `wrong`. On this scale
    the native template is an offset, and the cap, which lies above every threshold, stops no gradient.
    """

    def __init__(
        self, hidden: Floats, segments: Sequence[Segment], templates: Templates, strictness: ArrayLike
    ) -> None:
        """`hidden` holds the frames that the segments count in. Each may have its own strictness."""
        self._pooling = Pooling([each.stretch for each in segments])
        self._hidden = hidden[self._pooling.frames]
        self._goodness = Goodness(segments, DEFAULT_METHOD, templates)
        levels = zip(segments, np.broadcast_to(strictness, len(segments)).tolist(), strict=True)
        thresholds = np.array([threshold(each.kind, level, templates) for each, level in levels])
        self._thresholds = self._goodness.log_odds_at(thresholds)
        self.expected: Indices = self._goodness.expected
        self.rivals = self.expected
        """The strongest of each, in the last call."""

    def __call__(
        self, layer: SoftmaxLayer, shifts: Floats | None = None
    ) -> tuple[Floats, Callable[[Floats], SoftmaxLayer]]:
        posteriors = layer.posteriors(self._hidden)
        evidence, through_pooling = self._pooling(posteriors)
        log_odds, self.rivals, through_ratio = self._goodness.log_odds(evidence)
        if shifts is not None:
            log_odds += shifts[self.expected, self.rivals]

        def backward(by_margins: Floats) -> SoftmaxLayer:
            return layer_gradient(self._hidden, posteriors, through_pooling(through_ratio(-by_margins)))

        return self._thresholds - log_odds, backward

    def scores(self, margins: Floats) -> list[float]:
        return self._goodness.scores(self._thresholds - margins)
