import numpy as np
import pytest

from zhengyin.engine.gop import Goodness, Pooling, Segment, Stretch
from zhengyin.engine.phones import COLUMN
from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.templates import Templates

TEMPLATES = Templates(gop={"sh": 0.8}, gop1={"sh": 0.9}, sound_threshold=0.1, tone_threshold=0.1)


def judged(method, expected=("sh",), **shares):
    evidence = np.array([[shares.get(name, 0) for name in CLASSES]], dtype=np.float32)
    segment = Segment(Stretch(0, 1, 12), 0, "initial", tuple(COLUMN[phone] for phone in expected))
    goodness = Goodness([segment], method, TEMPLATES)
    return goodness.scores(goodness.log_odds(evidence)[0])[0], goodness.heard_instead(evidence)[0]


def score(method, expected=("sh",), **shares):
    return judged(method, expected, **shares)[0]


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


def test_a_rival_that_is_no_near_miss_counts_for_less_but_is_still_named():
    assert judged("gop1", sh=0.1, s=0.9) == (pytest.approx(0.1), "s")
    assert judged("gop1", sh=0.1, s=0.2, m=0.7) == (pytest.approx(1 / 3), "m")
    assert judged("gop1", sh=0.001, m=0.999) == (pytest.approx(0.0074, abs=1e-4), "m")
    assert judged("gop", sh=0.1, s=0.05, a=0.85)[1] is None


def test_a_neutral_tone_may_sound_low_but_not_stressed():
    def tone_score(expected, heard):
        evidence = np.array([[{expected: 0.1, heard: 0.9}.get(name, 0) for name in CLASSES]], np.float32)
        segment = Segment(Stretch(0, 1, 12), 0, "tone", (CLASSES.index(expected),))
        goodness = Goodness([segment], "gop1", TEMPLATES)
        return goodness.scores(goodness.log_odds(evidence)[0])[0]

    assert tone_score("5", "3") == pytest.approx(0.45, abs=0.01)
    assert [tone_score(*pair) for pair in ("51", "52", "54", "43")] == pytest.approx([0.1] * 4)


def test_pooling_is_the_mean_at_the_usual_length_and_softer_when_hurried():
    frames = np.zeros((2, len(CLASSES)), dtype=np.float32)
    frames[:, :2] = [[1, 0], [0.8, 0.2]]
    pooling = Pooling([Stretch(0, 2, 6), Stretch(0, 2, 12)])
    evidence, _ = pooling(frames[pooling.frames])
    assert evidence[:, 0] / evidence[:, 1] == pytest.approx([3, 9])
