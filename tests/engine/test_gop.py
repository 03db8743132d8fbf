import numpy as np
import pytest

from zhengyin.engine.gop import goodness, pooled
from zhengyin.engine.phones import COLUMN, KIND_COLUMNS, PHONES
from zhengyin.engine.templates import Templates

TEMPLATES = Templates(gop={"sh": 0.8}, gop1={"sh": 0.9}, sound_threshold=0.1, tone_threshold=0.1)


def score(method, expected=("sh",), **shares):
    posteriors = np.array([shares.get(phone, 0) for phone in PHONES], dtype=np.float32)
    columns = [COLUMN[phone] for phone in expected]
    return goodness(method, posteriors, columns, KIND_COLUMNS["initial"], "sh", TEMPLATES)


@pytest.mark.parametrize(
    ("method", "worked_out"),
    [
        ("gop", 0.3 / (0.3 + 0.45)),  # the final a is the strongest rival
        ("gop1", 0.3 / (0.3 + 0.2)),  # among initials, s is
        ("gop2", 0.4 / 0.8),
        ("gop3", 0.6 / 0.9),
    ],
)
def test_each_method_on_a_worked_example(method, worked_out):
    assert score(method, sh=0.3, s=0.2, x=0.05, a=0.45) == pytest.approx(worked_out)


@pytest.mark.parametrize("method", ["gop2", "gop3"])
def test_a_score_better_than_the_native_template_is_capped(method):
    assert score(method, sh=0.99, s=0.01) == 1


def test_phones_that_are_both_right_do_not_compete():
    assert score("gop1", expected=("sh", "s"), sh=0.3, s=0.5, x=0.2) == pytest.approx(0.8)


def test_pooling_is_the_mean_at_the_usual_length_and_softer_when_hurried():
    frames = np.array([[1, 0], [0.8, 0.2]], dtype=np.float32)
    assert pooled(frames, 6) == pytest.approx([3 / 4, 1 / 4], abs=1e-5)
    assert pooled(frames, 12) == pytest.approx([9 / 10, 1 / 10], abs=1e-5)
