"""A stretch of sound, with its sample rate."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.resampling import resampled
from zhengyin.engine.timing import RATE

Samples = NDArray[np.float32]


@dataclass(frozen=True, slots=True, eq=False)
class Recording:
    samples: Samples
    """Mono, from -1 to 1."""
    rate: int
    resampled: Samples | None = None
    """The same at the engine's rate, if that has been worked out already."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate

    def at_engine_rate(self) -> "Recording":
        samples = resampled(self.samples, self.rate) if self.resampled is None else self.resampled
        return Recording(samples, RATE, samples)

    def between(self, start: float, end: float) -> "Recording":
        """The part between two times in seconds, which may lie outside the recording."""
        first, last = (max(0, round(time * self.rate)) for time in (start, end))
        return Recording(self.samples[first:last], self.rate)
