"""Rows cut from a stream, as the encoder takes them."""

from typing import NamedTuple

import torch
from torch import Tensor

from zhengyin.engine.timing import FRAME_SECONDS, HOPS_PER_FRAME
from zhengyin.training.encoder import Layout
from zhengyin.training.streams import DEVICE, Stream

_ROW_FRAMES = 448
ROW_SECONDS = _ROW_FRAMES * FRAME_SECONDS
_EDGE_FRAMES = 4


class Batch(NamedTuple):
    hops: Stream
    """With the rows end to end, as in `frames`."""
    frames: Stream
    layout: Layout
    inside: Tensor
    """(frames,) false near a row's ends, where a phone may be cut short."""


def batch_at(stream: Stream, number: int, rows: int) -> Batch:
    """The examples are in random order already, so taking them in turn repeats none before all are seen."""
    size = HOPS_PER_FRAME * _ROW_FRAMES * rows
    wanted = torch.arange(number * size, (number + 1) * size, device=DEVICE) % len(stream.mel)
    hops = Stream(*(column[wanted] for column in stream))
    frames = Stream(*(column[::HOPS_PER_FRAME] for column in hops))
    utterances = (frames.positions == 0).cumsum(dim=0).view(rows, 1, -1)
    layout = Layout(frames.positions, utterances[..., :, None] == utterances[..., None, :])
    places = torch.arange(_ROW_FRAMES, device=DEVICE).repeat(rows)
    return Batch(hops, frames, layout, (places >= _EDGE_FRAMES) & (places < _ROW_FRAMES - _EDGE_FRAMES))
