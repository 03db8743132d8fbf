from zhengyin.engine.prompt.pinyin import parse_reading
from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.engine.templates import Templates
from zhengyin.training.trials.figures import Outcome, auc, figures


def ma(initial, final):
    parts = PartScore("initial", "m", "n", initial), PartScore("final", "a", "e", final)
    return Scores(
        (SyllableScore(parse_reading("ma1"), Span(0, 1), *parts, PartScore("tone", "1", "1", 1)),), ()
    )


def test_figures_on_a_worked_example():
    outcomes = [
        Outcome(ma(1, 1), {}),
        Outcome(ma(1, 0), {}),
        Outcome(ma(0, 1), {(0, "initial"): "n"}),
        Outcome(None, {(0, "final"): ""}),  # an error in a refused recording is missed
    ]
    found = figures(outcomes, Templates({}, {}, 0.1, 0.1))
    assert (found["refused"], found["clean"]) == (1 / 4, 1 / 2)
    assert (found["sounds.false_alarms"], found["sounds.caught"], found["sounds.named"]) == (1 / 5, 1 / 2, 1)
    assert "tones.caught" not in found


def test_auc_counts_a_tie_as_half():
    assert auc([0.9, 0.5], [0.5, 0.1]) == 3.5 / 4
