import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.viterbi import Arc, State, best_path


def gain(arc, start, end):
    return (float(arc.state.totals[end] - arc.state.totals[start]) if arc.state else 0) - arc.cost


def brute_force(arcs_into, junction, end):
    """Tries every arc with every start."""
    if junction == 0:
        return 0 if end == 0 else -math.inf
    totals = [
        brute_force(arcs_into, arc.source, start) + gain(arc, start, end)
        for arc in arcs_into[junction]
        for start in (range(end - arc.state.least_frames + 1) if arc.state else [end])
    ]
    return max(totals, default=-math.inf)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(seed=st.integers(0, 2**32 - 1), junctions=st.integers(2, 5), frames=st.integers(0, 7))
def test_the_best_path_agrees_with_brute_force(seed, junctions, frames):
    random = np.random.default_rng(seed)

    def any_arc(target):
        state = State.of(random.normal(-2, 2, frames).astype(np.float32), int(random.integers(1, 4)))
        return Arc(
            int(random.integers(target)), state if random.random() < 0.7 else None, random.uniform(0, 3)
        )

    arcs_into = [[], *([any_arc(j) for _ in range(random.integers(1, 4))] for j in range(1, junctions))]
    best = brute_force(arcs_into, junctions - 1, frames)
    path = best_path(arcs_into, frames)
    if best == -math.inf:
        assert path is None
        return
    taken = [arcs_into[step.junction][step.arc] for step in path]
    assert [arc.source for arc in taken] == [0, *(step.junction for step in path[:-1])]
    assert [step.start for step in path] + [frames] == [0] + [step.end for step in path]
    total = sum(gain(arc, step.start, step.end) for arc, step in zip(taken, path, strict=True))
    assert total == pytest.approx(best, abs=1e-3)
