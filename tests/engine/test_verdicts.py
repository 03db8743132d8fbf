import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.scores import PartScore
from zhengyin.engine.templates import Templates
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict

ORDER = ["wrong", "doubtful", "good"]
TEMPLATES = Templates({}, {}, sound_threshold=0.1, tone_threshold=0.2)


@pytest.mark.parametrize(
    ("kind", "score", "expected"),
    [
        ("final", 0.09, "wrong"),
        ("final", 0.11, "doubtful"),
        ("final", 0.5, "good"),
        ("tone", 0.19, "wrong"),
        ("tone", 0.21, "doubtful"),
    ],
)
def test_the_default_strictness_is_the_models_threshold(kind, score, expected):
    assert verdict(PartScore(kind, "a", "e", score), DEFAULT_STRICTNESS, TEMPLATES) == expected


@settings(derandomize=True)
@given(scores=st.lists(st.floats(0, 1), min_size=2), levels=st.lists(st.integers(0, 100), min_size=2))
def test_a_lower_score_or_a_stricter_setting_never_gets_a_better_verdict(scores, levels):
    worst = verdict(PartScore("final", "a", "e", min(scores)), max(levels))
    best = verdict(PartScore("final", "a", "e", max(scores)), min(levels))
    assert ORDER.index(worst) <= ORDER.index(best)


@pytest.mark.parametrize("strictness", [0, 50, 100])
def test_the_ends_of_the_scale_hold_at_any_strictness(strictness):
    assert verdict(PartScore("tone", "1", "1", 1.0), strictness) == "good"
    assert verdict(PartScore("tone", "1", "2", 0.0), strictness) == "wrong"
    assert verdict(PartScore("tone", "1", None, 0.0), strictness) == "missing"


@pytest.mark.parametrize("kind", ["final", "tone"])
def test_a_part_heard_as_expected_is_never_wrong(kind):
    assert verdict(PartScore(kind, "1", "1", 0.5), 100) != "wrong"
