"""Hearing a recording while it grows, so that little is left to do when it ends."""

from dataclasses import replace

import numpy as np
import soxr

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.recording import Recording, Samples


class Ear:
    """Follows one recording, on one thread."""

    def __init__(self) -> None:
        self._resampled: Samples = np.zeros(0, np.float32)
        self._hearing: Hearing | None = None

    def listen(self, scorer: Scorer, so_far: Recording) -> tuple[Recording, Hearing]:
        """The recording comes back with its `resampled`."""
        # Whole seconds are whole samples at both rates. The filter rings for far less than one.
        kept = max(len(self._resampled) // RATE - 1, 0)
        lead_in = min(kept, 1)
        rest = soxr.resample(so_far.samples[(kept - lead_in) * so_far.rate :], so_far.rate, RATE)
        self._resampled = np.concatenate([self._resampled[: kept * RATE], rest[lead_in * RATE :]])
        self._hearing = scorer.listen(self._resampled, RATE, self._hearing)
        return replace(so_far, resampled=self._resampled), self._hearing
