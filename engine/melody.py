"""Each syllable's pitch, voicing, loudness and length, as the melody network takes them.

That network judges tones from these alone. It cannot tell which word was said, so it cannot guess the tone
from the word.
"""

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.features import PROSODY_CHANNELS

MELODY_FILE = "melody.onnx"
_POINTS = np.concatenate([np.linspace(0, 1, 3, endpoint=False), np.linspace(1, 2, 11)])
"""Where a syllable is sampled: 0 is the start of its initial, 1 of its final, and 2 its end."""
_HOPS_AFTER = np.array([2, 5])
"""A tone's peak often comes just after its syllable."""
MELODY_CHANNELS = (len(_POINTS) + len(_HOPS_AFTER)) * PROSODY_CHANNELS + 5


def melody_of(prosody: Floats, edges: Indices) -> Floats:
    """(syllables, MELODY_CHANNELS). `edges` is (syllables, 3): the hops of initial, final and end."""
    start, split, end = edges.T[:, :, None]
    inside = start + (split - start) * np.minimum(_POINTS, 1) + (end - 1 - split) * np.maximum(_POINTS - 1, 0)
    hops = np.concatenate([inside, end + _HOPS_AFTER], axis=1).round().astype(np.intp)
    gaps = np.minimum(np.concatenate([[[20]], start[1:] - end[:-1], [[20]]]), 20) / 10
    length = np.log((end - start) / 20)
    timing = (np.log((end - split + 1) / 14), length, 2 * (length - length.mean()), gaps[:-1], gaps[1:])
    sampled = prosody[np.clip(hops, 0, len(prosody) - 1)].reshape(len(edges), -1)
    return np.concatenate([sampled, *timing], axis=1).astype(np.float32)
