from itertools import product

import numpy as np
import pytest
import torch
from scipy.stats import multivariate_normal

from zhengyin.training.methods.mixtures import STATES, Mixtures, aligned_states, by_cross_entropy
from zhengyin.training.methods.short_runs import MutualInformation
from zhengyin.training.methods.targets import Speech, Target


def test_a_gaussian_has_the_textbook_density():
    mixtures = Mixtures(torch.tensor([[0.25]]), torch.tensor([[[1.0, -2.0]]]), torch.tensor([[[0.5, 3.0]]]))
    density = multivariate_normal([1, -2], [0.5, 3]).pdf([0.3, 1])
    assert mixtures.by_gaussian(torch.tensor([[0.3, 1]])).item() == pytest.approx(np.log(0.25 * density))


def test_each_round_of_extended_baum_welch_lowers_the_cross_entropy():
    random = np.random.default_rng(0)
    states = random.integers(3, size=600)
    cepstra = (random.normal(size=(600, 2)) + states[:, None]).astype(np.float32)
    means = torch.tensor(random.normal(size=(3, 2, 2)), dtype=torch.float32)
    start = Mixtures(torch.full((3, 2), 0.5), means, torch.ones(3, 2, 2))
    losses = [
        -by_cross_entropy(start, cepstra, states, rounds)
        .log_posteriors(cepstra)[np.arange(600), states]
        .mean()
        for rounds in range(5)
    ]
    assert (np.diff(losses) < 0).all()


def test_states_follow_the_posteriors_of_the_targets_own_phone():
    log_posteriors = np.full((7, STATES), -9, dtype=np.float32)
    log_posteriors[np.arange(1, 7), 3 * 5 + np.array([0, 1, 1, 1, 1, 2])] = 0
    targets = [Target(3, 4, (2,)), Target(10, 16, (5,))]
    assert aligned_states(targets, log_posteriors).tolist() == [1, 0, 1, 1, 1, 1, 2]
    assert aligned_states(targets).tolist() == [1, 0, 0, 1, 1, 2, 2]


def test_mmi_is_the_aligned_paths_share_of_all_paths():
    criterion = MutualInformation([Speech("", None, (Target(0, 3, (0,)), Target(3, 8, (1, 2))))])
    priors, transitions = criterion.log_priors.exp().numpy(), criterion.transitions.numpy()
    logits = np.full((3, len(priors)), -80.0)
    logits[:, :3] = np.random.default_rng(0).normal(size=(3, 3))
    allowed = np.zeros(logits.shape, dtype=bool)
    allowed[[0, 1, 1, 2], [0, 1, 2, 1]] = True
    weights = {
        (a, b, c): priors[a]
        * transitions[a, b]
        * transitions[b, c]
        * (np.exp(logits) / priors)[[0, 1, 2], [a, b, c]].prod()
        for a, b, c in product(range(3), repeat=3)
    }
    share = (weights[0, 1, 1] + weights[0, 2, 1]) / sum(weights.values())
    assert criterion(torch.tensor(logits), torch.tensor(allowed)).item() == pytest.approx(
        -np.log(share), 1e-5
    )
