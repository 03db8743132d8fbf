"""Scoring a trial list, and counting false alarms and catches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha1
from pathlib import Path

import numpy as np
from scipy.stats import rankdata

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import DEFAULT_METHOD, Method, PartScore, Scores
from zhengyin.engine.templates import Templates
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.training.corpus import read_mono
from zhengyin.training.trials.lists import read_rows

GROUPS = {"sounds": ("initial", "final"), "tones": ("tone",)}


@dataclass(frozen=True, slots=True)
class Outcome:
    scores: Scores | None
    """None if the recording was refused."""
    errors: dict[tuple[int, str], str]
    """What was said, if that is known, by syllable and part."""

    def right(self, kinds: Sequence[str]) -> list[PartScore]:
        return [part for key, part in judged_parts(self.scores, kinds).items() if key not in self.errors]

    def wrong(self, kinds: Sequence[str]) -> list[tuple[PartScore, str]]:
        """An error that was not judged counts as missed."""
        parts, unjudged = judged_parts(self.scores, kinds), PartScore("final", "", "", 1.0)
        return [(parts.get(key, unjudged), said) for key, said in self.errors.items() if key[1] in kinds]


def judged_parts(scores: Scores | None, kinds: Sequence[str]) -> dict[tuple[int, str], PartScore]:
    syllables = enumerate(scores.syllables if scores else ())
    return {(index, part.kind): part for index, s in syllables for part in s.parts if part.kind in kinds}


class Examiner:
    """Listens to each recording once, however many lists and methods it is scored for."""

    def __init__(self, scorer: Scorer) -> None:
        self.scorer = scorer
        self.hearings: dict[bytes, Hearing] = {}

    def outcomes(self, path: Path, method: Method = DEFAULT_METHOD) -> Iterator[Outcome]:
        for row in read_rows(path):
            try:
                prompt = read_prompt(row.text, row.pinyin)
                scores = self.scorer.judge(self.hearing(row.audio), prompt, method)
            except ZhengyinError:
                scores = None
            yield Outcome(scores, row.errors)

    def hearing(self, audio: Path) -> Hearing:
        if (key := sha1(audio.read_bytes()).digest()) not in self.hearings:
            self.hearings[key] = self.scorer.listen(*read_mono(audio))
        return self.hearings[key]


def figures(
    outcomes: Sequence[Outcome], templates: Templates, strictness: float = DEFAULT_STRICTNESS
) -> dict[str, float]:
    """Shares from 0 to 1. A figure with nothing to count is left out."""

    def marked(part: PartScore) -> bool:
        return verdict(part, strictness, templates) in ("wrong", "missing")

    flags = {
        "refused": [each.scores is None for each in outcomes],
        "extra": [bool(each.scores.extra) for each in outcomes if each.scores],
        "clean": [
            each.scores is not None and not any(map(marked, each.right(("initial", "final", "tone"))))
            for each in outcomes
            if not each.errors
        ],
    }
    areas = {}
    for group, kinds in GROUPS.items():
        right = [part for each in outcomes for part in each.right(kinds)]
        wrong = [error for each in outcomes for error in each.wrong(kinds)]
        flags |= {
            f"{group}.false_alarms": [marked(part) for part in right],
            f"{group}.doubtful": [verdict(part, strictness, templates) == "doubtful" for part in right],
            f"{group}.caught": [marked(part) for part, _ in wrong],
            f"{group}.named": [part.heard == said for part, said in wrong if said and marked(part)],
        }
        if right and wrong:
            areas[f"{group}.auc"] = auc([part.score for part in right], [part.score for part, _ in wrong])
    return {name: float(np.mean(values)) for name, values in flags.items() if values} | areas


def auc(right: Sequence[float], wrong: Sequence[float]) -> float:
    """The chance that a wrong part scores below a right one."""
    ranks = rankdata([*right, *wrong])[: len(right)]
    return float((ranks.mean() - (len(right) + 1) / 2) / len(wrong))


def auc_interval(outcomes: Sequence[Outcome], kinds: Sequence[str]) -> tuple[float, float] | None:
    """The middle 95 % over recordings drawn with replacement, or None with no errors to count."""
    scores = [
        ([p.score for p in each.right(kinds)], [p.score for p, _ in each.wrong(kinds)]) for each in outcomes
    ]
    areas = []
    for drawn in np.random.default_rng(0).integers(len(scores), size=(400, len(scores))):
        right, wrong = ([score for index in drawn for score in scores[index][side]] for side in (0, 1))
        if right and wrong:
            areas.append(auc(right, wrong))
    return (float(np.quantile(areas, 0.025)), float(np.quantile(areas, 0.975))) if areas else None
