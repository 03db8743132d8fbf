import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from zhengyin.training.methods.folds import deal_folds
from zhengyin.training.methods.metrics import Counts, Tally, best_cut
from zhengyin.training.methods.tables import outcome

quick = settings(max_examples=15, derandomize=True, deadline=None)
judged = st.lists(st.tuples(st.integers(-3, 3), st.booleans()), max_size=20).map(
    lambda pairs: [np.array(column) for column in zip((1, True), (-1, False), *pairs, strict=True)]
)


def tally(marked, wrong):
    return Tally.of(np.array(marked, bool), np.array(wrong, bool), np.arange(len(wrong)), len(wrong))


@quick
@given(judged)
def test_metrics_agree_with_scikit_learn(case):
    marked, wrong = case[0] > 0, case[1]
    counts = tally(marked, wrong).counts
    assert list(counts) == metrics.confusion_matrix(wrong, marked).ravel().tolist()
    for name in ("accuracy", "balanced_accuracy", "precision", "recall", "f1"):
        assert getattr(counts, name)() == pytest.approx(getattr(metrics, f"{name}_score")(wrong, marked))
    assert counts.kappa() == pytest.approx(metrics.cohen_kappa_score(wrong, marked))


def test_detection_cost_weighs_a_false_rejection_more():
    counts = Counts(true_accepts=90, false_rejects=10, false_accepts=2, true_rejects=2)
    assert counts.detection_cost() == pytest.approx(0.7 * 0.1 + 0.3 * 0.5)


@quick
@given(judged, st.sampled_from([Counts.f1, Counts.balanced_accuracy]))
def test_no_cut_beats_the_best(case, metric):
    margins, wrong = case
    best = metric(tally(margins > best_cut(margins, wrong, metric), wrong).counts)
    assert best == pytest.approx(max(metric(tally(margins > cut, wrong).counts) for cut in range(-4, 4)))


def test_an_interval_is_as_wide_as_the_binomial_one():
    estimate = tally([True] * 200 + [False] * 200, [True] * 400).estimate(Counts.recall)
    assert estimate == pytest.approx((0.5, 0.5 - 1.96 * 0.025, 0.5 + 1.96 * 0.025), abs=0.005)


def test_a_claim_holds_on_a_steady_gain_though_the_intervals_overlap():
    more, fewer, barely = (tally(np.arange(200) < caught, [True] * 200) for caught in (110, 100, 101))
    assert more.estimate(Counts.recall).low < fewer.estimate(Counts.recall).value + 0.01
    assert outcome(more.gain(fewer, Counts.recall)) == "held"
    assert outcome(fewer.gain(more, Counts.recall)) == "reversed"
    assert outcome(barely.gain(fewer, Counts.recall)) == "not shown"


@quick
@given(st.lists(st.tuples(st.integers(0, 12), st.booleans()), min_size=1, max_size=40))
def test_folds_keep_a_source_whole_and_share_out_those_with_errors(parts):
    source, wrong = map(np.array, zip(*parts, strict=True))
    folds = deal_folds(source, wrong, 3)
    assert all(len(set(folds[source == each])) == 1 for each in source)
    assert np.ptp([len(set(source[wrong & (folds == fold)])) for fold in range(3)]) <= 1
