"""A list's sounds, or its tones, as arrays with a row for each aligned part."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from zhengyin.engine.arrays import Flags, Indices
from zhengyin.engine.gop import Segment
from zhengyin.engine.scores import DEFAULT_METHOD, METHODS, Method, PartScore
from zhengyin.engine.softmax import CLASSES, PHONE_COLUMNS, TONE_COLUMNS
from zhengyin.training.methods.metrics import Reals, Tally
from zhengyin.training.methods.recordings import Heard, Recording
from zhengyin.training.methods.targets import Speech, Target, allowed_classes
from zhengyin.training.trials.figures import GROUPS, judged_parts

Key = tuple[int, str]
"""A syllable's index, and a part's kind."""


class Parts:
    def __init__(self, recordings: Sequence[Recording], group: str) -> None:
        """`group` is "sounds" or "tones"."""
        self.group = group
        self.columns = TONE_COLUMNS if group == "tones" else PHONE_COLUMNS
        self.classes = len(CLASSES[self.columns])
        self.heard: list[Heard] = []
        self.speech: list[Speech] = []
        """One for each of `heard`, with a target for each part."""
        self.segments: list[Segment] = []
        names, sources = np.unique([each.source for each in recordings], return_inverse=True)
        self.sources = len(names)
        self._unaligned = Tally(np.zeros((self.sources, 4)))
        wrong, source, scores = [], [], []
        for recording, number in zip(recordings, sources, strict=True):
            errors = {key for key in recording.row.errors if key[1] in GROUPS[group]}
            judged = _judged(recording.heard, DEFAULT_METHOD, group)
            aligned = _aligned(recording.heard, judged)
            # For every method, a syllable left out is marked, and an error never judged is missed.
            for key in (judged.keys() | errors) - aligned.keys():
                self._unaligned.rows[number, 2 * (key in errors) + (key in judged)] += 1
            if recording.heard and aligned:
                self._add(recording.row.speaker, recording.heard, list(aligned.values()))
                wrong += [key in errors for key in aligned]
                source += [number] * len(aligned)
                by_method = [_judged(recording.heard, method, group) for method in METHODS]
                scores += [[parts[key].score for parts in by_method] for key in aligned]
        self.wrong: Flags = np.array(wrong, dtype=bool)
        self.source: Indices = np.array(source, dtype=np.intp)
        self.scores: dict[Method, Reals] = dict(
            zip(METHODS, np.reshape(scores, (-1, len(METHODS))).T, strict=True)
        )
        self.recording: Indices = np.repeat(
            np.arange(len(self.speech)), [len(s.targets) for s in self.speech]
        )
        self.expected: Indices = np.array([each.right[0] for each in self.segments], dtype=np.intp)
        self.lengths: Indices = np.array(
            [s.stretch.end - s.stretch.start for s in self.segments], dtype=np.intp
        )
        self._firsts = self.lengths.cumsum() - self.lengths

    def __len__(self) -> int:
        return len(self.wrong)

    def tally(self, marked: Flags) -> Tally:
        return Tally.of(marked, self.wrong, self.source, self.sources) + self._unaligned

    def frames(self, chosen: Indices) -> Tensor:
        """The chosen parts' rows in any array that has the frames of each part in turn."""
        lengths = self.lengths[chosen]
        shifts = self._firsts[chosen] - (lengths.cumsum() - lengths)
        return torch.from_numpy(shifts.repeat(lengths) + np.arange(lengths.sum()))

    def means(self, rows: Tensor, chosen: Indices | slice = slice(None)) -> Tensor:
        """The mean over each chosen part, given the rows of those parts' frames."""
        return torch.segment_reduce(rows, "mean", lengths=torch.from_numpy(self.lengths[chosen]))

    @cached_property
    def hidden(self) -> Tensor:
        rows = [
            heard.hearing.hidden[speech.frames] for heard, speech in zip(self.heard, self.speech, strict=True)
        ]
        return torch.from_numpy(np.concatenate(rows))

    @cached_property
    def allowed(self) -> Tensor:
        return allowed_classes(self.speech, self.classes)

    def _add(self, speaker: str, heard: Heard, segments: list[Segment]) -> None:
        first = self.columns.start or 0
        targets = (Target(*s.stretch[:2], tuple(column - first for column in s.right)) for s in segments)
        self.heard.append(heard)
        self.speech.append(Speech(speaker, heard.features, tuple(targets)))
        self.segments += segments


def _judged(heard: Heard | None, method: Method, group: str) -> dict[Key, PartScore]:
    return judged_parts(heard.scores[method] if heard else None, GROUPS[group])


def _aligned(heard: Heard | None, judged: dict[Key, PartScore]) -> dict[Key, Segment]:
    """A zero initial is not judged, and an erhua final is represented by its vowel."""
    aligned: dict[Key, Segment] = {}
    for segment in heard.judge.segments if heard else ():
        if (key := (segment.syllable, segment.kind)) in judged:
            aligned.setdefault(key, segment)
    return aligned
