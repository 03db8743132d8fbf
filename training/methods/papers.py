"""What the papers report, in percent, by the names of our methods."""

from typing import NamedTuple

from zhengyin.training.methods.metrics import Counts, Metric

PASS_MARK = 0.6
"""The threshold of Dong and Xie's figures."""
ACCURACY = {"gop": 73.1, "gop1": 77.9, "gop2": 80.1, "gop3": 82.1}
DETECTION_COST = {"gop": 31.3, "gop1": 29.3, "gop2": 29.1, "gop3": 28.4}
F1 = {
    "Log posterior": 45.4,
    "Transfer MFC": 53.6,
    "NNLR": 50.4,
    "NNLR on transfer MFC": 54.5,
    "GMM": 38.2,
    "GMM, transfer MFC": 42.0,
    "GMM by cross-entropy": 41.8,
    "GMM by cross-entropy, transfer MFC": 44.4,
    "GMM by MFC": 48.8,
    "MFC through all layers": 49.9,
    "Pretrained encoder": 39.9,
    "Pretrained encoder, transfer MFC": 47.3,
    "Short run, cross-entropy": 45.4,
    "Short run, cross-entropy, transfer MFC": 53.6,
    "Short run, MMI": 44.9,
    "Short run, MMI, transfer MFC": 52.5,
}
"""Huang's tables IV, VIII, XII and XIII, on their test set."""


class Claim(NamedTuple):
    better: str
    worse: str


class Measure(NamedTuple):
    name: str
    metric: Metric
    figures: dict[str, float]
    sign: int
    """1 if more is better."""


PASS_MARK_MEASURES = (
    Measure("accuracy", Counts.accuracy, ACCURACY, 1),
    Measure("cost", Counts.detection_cost, DETECTION_COST, -1),
)
F1_MEASURE = Measure("F1", Counts.f1, F1, 1)
PASS_MARK_CLAIMS = (Claim("gop1", "gop"), Claim("gop2", "gop"), Claim("gop3", "gop"), Claim("gop3", "gop2"))
F1_CLAIMS = (
    Claim("Log posterior", "Log posterior, one threshold"),
    Claim("Log posterior", "GMM"),
    Claim("Transfer MFC", "Log posterior"),
    Claim("NNLR", "Log posterior"),
    Claim("NNLR on transfer MFC", "NNLR"),
    Claim("NNLR on transfer MFC", "Transfer MFC"),
    Claim("GMM by MFC", "GMM"),
    Claim("GMM by cross-entropy", "GMM"),
    Claim("GMM, transfer MFC", "GMM"),
    Claim("GMM by cross-entropy, transfer MFC", "GMM, transfer MFC"),
    Claim("Transfer MFC", "MFC through all layers"),
    Claim("Short run, cross-entropy", "Pretrained encoder"),
    Claim("Short run, cross-entropy", "Short run, MMI"),
    Claim("Short run, cross-entropy, transfer MFC", "Short run, MMI, transfer MFC"),
)
