"""Speech with the phone or tone that each stretch of it should be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from zhengyin.engine.arrays import Indices
from zhengyin.engine.features import Features
from zhengyin.engine.phones import PHONES


class Target(NamedTuple):
    start: int
    end: int
    """In frames."""
    columns: tuple[int, ...]
    """Any of these phones or tones is right."""


@dataclass(frozen=True, slots=True)
class Speech:
    speaker: str
    features: Features
    targets: tuple[Target, ...]

    @property
    def frames(self) -> Indices:
        """Those of each target in turn."""
        return np.array([frame for start, end, _ in self.targets for frame in range(start, end)], np.intp)


def allowed_classes(utterances: Sequence[Speech], classes: int = len(PHONES)) -> Tensor:
    """(frames, classes), for the frames of each target in turn."""
    targets = [target for each in utterances for target in each.targets]
    allowed = np.zeros((len(targets), classes), dtype=bool)
    for row, target in zip(allowed, targets, strict=True):
        row[list(target.columns)] = True
    return torch.from_numpy(np.repeat(allowed, [end - start for start, end, _ in targets], axis=0))
