"""Tuning follows the gradient of the very score that users see."""

import numpy as np
import pytest
import soundfile

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.softmax import CLASSES, SoftmaxLayer
from zhengyin.engine.tuning.margins import ScoreMargins
from zhengyin.engine.tuning.mfc import better_shifts, smoothed_f1
from zhengyin.engine.tuning.records import Tuning
from zhengyin.engine.verdicts import verdict

# The recording says zi4 dong4 jia4 shi3 qi4 che1 de5 shi2 xian4.
PROMPT = read_prompt("", "zhi4 dong3 jia4 shi3 qi2 cher1 de5 si2 xiang4")


@pytest.fixture(scope="module")
def heard(speech):
    scorer = Scorer()
    hearing = scorer.listen(*soundfile.read(speech / "aishell1/S0150/BAC009S0150W0337.opus"))
    return scorer, hearing, scorer.align(hearing, PROMPT).segments


def some_tuning(layer, seed):
    random = np.random.default_rng(seed)
    moved = SoftmaxLayer(*(each + random.normal(0, 0.02, each.shape) for each in layer))
    return Tuning(moved, random.normal(0, 1, (len(CLASSES), len(CLASSES))))


@pytest.mark.parametrize("strictness", [0, 50, 100])
def test_margins_give_the_scores_and_verdicts_of_the_tuned_scorer(heard, strictness):
    scorer, hearing, segments = heard
    tuning = some_tuning(scorer.softmax, strictness)
    margins_of = ScoreMargins(hearing.hidden, segments, scorer.templates, strictness)
    margins, _ = margins_of(tuning.layer, tuning.shifts)
    scores = np.array(margins_of.scores(margins))
    for index, syllable in enumerate(scorer.judge(hearing, PROMPT, tuning=tuning).syllables):
        for part in syllable.parts:
            own = [(each.syllable, each.kind) == (index, part.kind) for each in segments]
            assert part.score == pytest.approx(scores[own].min(), rel=1e-4)
            assert (verdict(part, strictness) == "wrong") == (margins[own].max() > 0)


@pytest.mark.parametrize("seed", range(4))
def test_the_mfc_gradient_agrees_with_finite_differences(heard, seed):
    scorer, hearing, segments = heard
    tuning, random = some_tuning(scorer.softmax, seed), np.random.default_rng(seed)
    margins_of = ScoreMargins(hearing.hidden.astype(np.float64), segments, scorer.templates, 75)
    wrong = random.random(len(segments)) < 0.3
    margins, backward = margins_of(tuning.layer, tuning.shifts)
    gradient = np.vstack(backward(smoothed_f1(margins, wrong)[1]))

    def f1_at(step):
        moved = np.vstack(tuning.layer) + step
        return smoothed_f1(margins_of(SoftmaxLayer(moved[:-1], moved[-1]), tuning.shifts)[0], wrong)[0]

    for block in (np.s_[:-1, :-5], np.s_[:-1, -5:], np.s_[-1, :-5], np.s_[-1, -5:]):
        step = np.zeros_like(gradient)
        step[block] = random.normal(0, 1e-6, step[block].shape)
        assert (f1_at(step) - f1_at(-step)) / 2 == pytest.approx((gradient * step).sum(), rel=1e-4, abs=0)


def test_the_threshold_search_finds_each_phones_own():
    margins = np.tile(np.linspace(-15, 15, 301, dtype=np.float32), 2)
    phones, true = np.repeat([0, 1], 301), np.array([4, -2, 0])
    shifts = np.zeros(3, dtype=np.float32)
    for _ in range(10):
        shifts = better_shifts(margins, margins > true[phones], phones, shifts, penalty=0)
    assert shifts == pytest.approx(true, abs=0.3)
