"""Passages, on posteriors made to order."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.anchors import sections_of
from zhengyin.engine.locating import locate
from zhengyin.engine.phones import COLUMN, PHONES, units_of
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import parse_reading

NAMES = [f"{initial}{final}1" for initial in ("d", "g", "h", "zh", "s") for final in ("a", "ou", "ang", "ui")]
LINE, FRAMES = 15, 12
PAUSE = None


def passage(count, seed=0):
    return Random(seed).choices(NAMES, k=count)


def posteriors(said):
    """Each syllable, and each pause, takes FRAMES."""
    columns = []
    for name in said:
        initial, final = (unit.columns[0] for unit in units_of(parse_reading(name or "da1")))
        columns += [initial] * 4 + [final] * 8 if name else [COLUMN["sil"]] * FRAMES
    return np.eye(len(PHONES), dtype=np.float32)[columns] * 0.99 + 1e-4


def places(names, said):
    """For each syllable of the prompt, which of those said it was found in."""
    alignment = locate(read_prompt(" ".join(names)), posteriors(said))
    return [sum(each.frames) // 2 // FRAMES if each.units else None for each in alignment.syllables]


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param([0, 1, 2, 3, 4, 5, 6, 7], id="straight through"),
        pytest.param([0, 1, 3, 4, 7], id="skips"),
        pytest.param([0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7], id="repeats"),
        pytest.param([0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7], id="starts again"),
        pytest.param([0, 1, *[PAUSE] * 10, 2, 3, 4, 5, 6, 7], id="pauses"),
        pytest.param([0, 1, 2], id="stops early"),
        pytest.param([5, 6, 7], id="starts late"),
    ],
)
def test_each_line_is_found_in_its_last_reading(lines):
    names = passage(8 * LINE)
    order = [PAUSE if line is PAUSE else line * LINE + step for line in lines for step in range(LINE)]
    last = {index: place for place, index in enumerate(order)}
    said = [None if index is PAUSE else names[index] for index in order]
    assert places(names, said) == [last.get(index) for index in range(len(names))]


def test_going_back_over_one_line_at_the_end_loses_nothing():
    names = passage(8 * LINE)
    assert places(names, names + names[LINE : 2 * LINE]) == list(range(len(names)))


@pytest.mark.parametrize("said", [1000, 310, 2])
def test_the_longest_passage_is_followed_though_its_lines_are_all_alike(said):
    names = passage(20) * 50
    assert places(names, names[:said]) == [*range(said), *[None] * (1000 - said)]


def test_a_weak_reader_is_followed():
    names, chance = passage(200), Random(1)
    said = [
        name.replace("zh", "z").replace("ang", "an").replace("g", "k", 1).replace("ou", "ao")
        for name in names
    ]
    said = [chance.choice(["mi1", "lie1"]) if index % 7 == 3 else name for index, name in enumerate(said)]
    assert places(names, said) == list(range(200))


@settings(derandomize=True, max_examples=25, deadline=None)
@given(syllables=st.integers(1, 1000), said=st.integers(0, 600), seed=st.integers(0, 2))
def test_sections_share_out_the_frames_and_stay_small_whatever_was_said(syllables, said, seed):
    phones = posteriors([PAUSE, *passage(said, seed)])
    sections = sections_of(read_prompt(" ".join(passage(syllables))), phones)
    assert [0, *(each.frames.end for each in sections)] == [
        *(each.frames.start for each in sections),
        len(phones),
    ]
    tried = [index for each in sections for index in each.syllables]
    assert tried == sorted(set(tried))
    assert max(len(each.syllables) for each in sections) <= 150
