"""Hearing a recording while it grows, so that little is left to do when it ends."""

from dataclasses import replace

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.arrays import off_heap
from zhengyin.engine.resampling import resampled
from zhengyin.engine.scorer import MAX_SECONDS, Scorer
from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.recording import Recording


class Ear:
    """Follows one recording, on one thread."""

    def __init__(self) -> None:
        self._resampled, self._length = off_heap(MAX_SECONDS * RATE), 0
        self._hearing: Hearing | None = None

    def listen(self, scorer: Scorer, so_far: Recording) -> tuple[Recording, Hearing]:
        """The recording comes back with its `resampled`."""
        # Whole seconds are whole samples at both rates. The filter rings for far less than one.
        kept = max(self._length // RATE - 1, 0)
        lead_in = min(kept, 1)
        rest = resampled(so_far.samples[(kept - lead_in) * so_far.rate :], so_far.rate)
        self._length = (kept - lead_in) * RATE + len(rest)
        self._resampled[kept * RATE : self._length] = rest[lead_in * RATE :]
        samples = self._resampled[: self._length]
        self._hearing = scorer.listen(samples, RATE, self._hearing)
        return replace(so_far, resampled=samples), self._hearing
