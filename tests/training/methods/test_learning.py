from types import SimpleNamespace

import numpy as np
import pytest
import torch

from zhengyin.engine.tuning.mfc import smoothed_f1
from zhengyin.training.methods import mfc_training
from zhengyin.training.methods.catalogue import methods
from zhengyin.training.methods.folds import cross_validate
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.posterior_gop import PosteriorGop, softmax_transfer


@pytest.fixture
def parts(recordings):
    return Parts(recordings, "sounds")


def test_rows_that_share_audio_share_a_source_and_a_refused_error_is_missed(parts):
    assert np.bincount(parts.source)[np.unique(parts.source)].tolist() == [4] * 8
    assert list(parts.tally(parts.wrong).counts) == [24, 0, 1, 8]


def test_the_log_posterior_gop_is_equation_4(parts, scorer):
    frames = parts.heard[0].hearing.phones[slice(*parts.segments[0].stretch[:2])]
    badness = softmax_transfer(parts, parts.hidden, scorer.softmax).untrained[0]
    assert -badness == pytest.approx(np.log(frames[:, parts.expected[0]]).mean(), abs=1e-4)


def test_mfc_follows_the_gradient_that_finite_differences_give(parts):
    torch.manual_seed(0)
    layer, inputs = torch.nn.Linear(4, parts.classes), torch.randn(len(parts.allowed), 4)
    plan, everything = mfc_training.Plan(1, 0, len(parts)), np.ones(len(parts), dtype=bool)
    gop = PosteriorGop.over(parts, layer, inputs, parts.allowed, plan)
    thresholds = mfc_training.phone_thresholds(gop.untrained, parts.wrong, parts.expected)[parts.expected]
    gradient = -gop.trained(everything)[0].weight.grad
    direction = gradient.sign() * torch.rand_like(gradient) * 0.01

    def objective_after(step):
        layer.weight.data += step
        badness = PosteriorGop.over(parts, layer, inputs, parts.allowed, plan).untrained
        return smoothed_f1(badness - thresholds, parts.wrong)[0]

    rise = objective_after(direction) - objective_after(-2 * direction)
    assert rise / 2 == pytest.approx((gradient * direction).sum().item(), rel=0.01)
    assert rise > 0


def test_a_phone_that_scores_low_when_right_gets_a_threshold_of_its_own():
    badness = np.repeat(np.float32([0, 4, 4, 8]), 20)
    wrong, phone = np.repeat([False, True, False, True], 20), np.repeat([1, 2], 40)
    assert ((badness > mfc_training.phone_thresholds(badness, wrong, phone)[phone]) == wrong).all()


def test_no_method_learns_from_the_verdicts_that_are_held_out(recordings, scorer, parts):
    flipped, training = Parts(recordings, "sounds"), parts.source < 7
    flipped.wrong[~training] ^= True
    assert not training.all()
    for honest, misled in zip(methods(parts, scorer), methods(flipped, scorer), strict=True):
        assert np.array_equal(honest.learner(training), misled.learner(training)), honest.name


def test_thresholds_come_from_the_training_folds_alone():
    wrong = np.arange(20) % 2 == 1
    parts = type("Parts", (SimpleNamespace,), {"__len__": lambda _: 20})(
        wrong=wrong, source=np.arange(20) // 2, tally=lambda marked: marked
    )
    # Held-out margins are in the right order, but all far above those of training.
    result = cross_validate(lambda training: wrong + 10.0 * ~training, parts, 5)
    assert result.training_f1 == 1
    assert result.for_f1.all() and result.for_balance.all()
