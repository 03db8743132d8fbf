from itertools import combinations_with_replacement, pairwise, product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.alignment import align
from zhengyin.engine.phones import COLUMN, PHONES, units_of
from zhengyin.engine.prompt.pinyin import parse_reading
from zhengyin.engine.prompt.records import Prompt, Syllable
from zhengyin.engine.viterbi import State


def syllable(names):
    readings = tuple(map(parse_reading, names))
    return Syllable("", readings[0], readings[0], readings)


def brute_force(prompt, likelihoods):
    """Tries every reading with every placing of its boundaries. Frames outside a syllable are silence."""
    frames = likelihoods.shape[1]
    candidates = []
    for readings in product(*(each.accepted for each in prompt.syllables)):
        for cuts in combinations_with_replacement(range(frames + 1), 3 * len(readings)):
            found = [(units_of(reading), cuts[3 * i : 3 * i + 3]) for i, reading in enumerate(readings)]
            if all(start < end for _, edges in found for start, end in pairwise(edges)):
                columns = np.zeros(frames, dtype=int)
                for units, edges in found:
                    for unit, (start, end) in zip(units, pairwise(edges), strict=True):
                        columns[start:end] = COLUMN[unit.phones[0]]
                candidates.append((likelihoods[columns, np.arange(frames)].sum(), found))
    return max(candidates, key=lambda each: each[0])[1] if candidates else None


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    names=st.lists(
        st.lists(st.sampled_from(["shei2", "shui2", "an1", "zi4", "lv4"]), min_size=1, max_size=2),
        min_size=1,
        max_size=2,
    ),
    frames=st.integers(1, 7),
    seed=st.integers(0, 2**32 - 1),
)
def test_alignment_agrees_with_brute_force(names, frames, seed):
    prompt = Prompt("", tuple(map(syllable, names)))
    likelihoods = np.random.default_rng(seed).normal(size=(len(PHONES), frames)).astype(np.float32)
    alignment = align(
        prompt, lambda unit: [State.of(likelihoods[COLUMN[unit.phones[0]]], 1)], State.of(likelihoods[0], 1)
    )
    found = alignment and [(each.units, each.edges) for each in alignment.syllables]
    assert found == brute_force(prompt, likelihoods)
