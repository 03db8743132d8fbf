"""What users run: `gop3` at default strictness, before and after `zhengyin tune` has fitted it."""

from functools import cached_property
from typing import get_args

import numpy as np

from zhengyin.engine.arrays import Flags
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import DEFAULT_METHOD, PartKind
from zhengyin.engine.tuning.fitting import fit
from zhengyin.engine.tuning.parts import JudgedRecording, judged_recording
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, threshold
from zhengyin.training.methods.metrics import Reals
from zhengyin.training.methods.parts import Parts
from zhengyin.training.trials.figures import GROUPS, judged_parts


class Product:
    """Each public method is a learner, whose margins are above 0 where the tutor says wrong."""

    def __init__(self, parts: Parts, scorer: Scorer) -> None:
        self._parts, self._scorer = parts, scorer
        self._threshold = threshold(parts.segments[0].kind, DEFAULT_STRICTNESS, scorer.templates)
        self._keys = [(each.syllable, each.kind) for each in parts.segments]
        self._tuned: dict[bytes, Reals] = {}

    def as_shipped(self, training: Flags) -> Reals:
        return self._threshold - self._parts.scores[DEFAULT_METHOD]

    def tuned(self, training: Flags) -> Reals:
        if (key := training.tobytes()) not in self._tuned:
            parts, templates = self._parts, self._scorer.templates
            tuning = fit(self._scorer, [self._judged[each] for each in np.unique(parts.recording[training])])
            scored = [
                judged_parts(each.judge.scores(DEFAULT_METHOD, templates, tuning), GROUPS[parts.group])
                for each in parts.heard
            ]
            scores = [
                scored[each][place].score for each, place in zip(parts.recording, self._keys, strict=True)
            ]
            self._tuned[key] = self._threshold - np.array(scores)
        return self._tuned[key]

    @cached_property
    def _judged(self) -> list[JudgedRecording]:
        parts = self._parts
        verdicts: list[dict[tuple[int, PartKind], bool]] = [{} for _ in parts.heard]
        for recording, place, wrong in zip(parts.recording, self._keys, parts.wrong.tolist(), strict=True):
            verdicts[recording][place] = wrong
        return [
            judged_recording(
                self._scorer,
                heard.hearing,
                heard.prompt,
                own,
                dict.fromkeys(get_args(PartKind), DEFAULT_STRICTNESS),
            )
            for heard, own in zip(parts.heard, verdicts, strict=True)
        ]
