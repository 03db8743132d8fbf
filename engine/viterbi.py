"""The best way through a left-to-right graph whose arcs each take a run of frames."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Floats


@dataclass(frozen=True, slots=True)
class State:
    totals: Floats
    """(frames + 1,) the log likelihood of the first 0, 1, 2... frames."""
    least_frames: int

    @staticmethod
    def of(log_likelihoods: Floats, least_frames: int) -> "State":
        totals = np.zeros(len(log_likelihoods) + 1, dtype=np.float32)
        np.cumsum(log_likelihoods, out=totals[1:])
        return State(totals, least_frames)


class Arc(NamedTuple):
    source: int
    state: State | None = None
    """None takes no frames."""
    cost: float = 0.0


class Step(NamedTuple):
    junction: int
    arc: int
    """Its place among the arcs into `junction`."""
    start: int
    end: int


def best_path(arcs_into: Sequence[Sequence[Arc]], frames: int) -> list[Step] | None:
    """From junction 0 before the first frame to the last junction after the last frame, if there is a way.

    `arcs_into[j]` come from junctions before j. The usual Viterbi loops over frames. This one loops over
    arcs, which are far fewer, and finds each arc's best start for every end with one running maximum.
    """
    best = np.full((len(arcs_into), frames + 1), -np.inf, dtype=np.float32)
    best[0, 0] = 0
    for reached, arcs in zip(best, arcs_into, strict=True):
        for source, state, cost in arcs:
            if state is None:
                np.maximum(reached, best[source] - cost if cost else best[source], out=reached)
            elif (least := state.least_frames) <= frames:
                entered = np.maximum.accumulate((best[source] - state.totals)[:-least])
                entered += state.totals[least:]
                np.maximum(later := reached[least:], entered - cost if cost else entered, out=later)
    if best[-1, -1] == -np.inf:
        return None
    path = []
    junction, end = len(arcs_into) - 1, frames
    while junction:
        entries = [_best_entry(best[arc.source], arc, end) for arc in arcs_into[junction]]
        index = entries.index(max(entries))
        path.append(Step(junction, index, entries[index][1], end))
        junction, end = arcs_into[junction][index].source, entries[index][1]
    return path[::-1]


def _best_entry(at_source: Floats, arc: Arc, end: int) -> tuple[float, int]:
    """The score and the start of the best use of an arc that ends at this frame."""
    if arc.state is None:
        return float(at_source[end]) - arc.cost, end
    starts = end - arc.state.least_frames + 1
    if starts <= 0:
        return -np.inf, 0
    entered = at_source[:starts] - arc.state.totals[:starts]
    start = int(entered.argmax())
    return float(entered[start] + arc.state.totals[end]) - arc.cost, start
