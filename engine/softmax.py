"""The softmax layer, kept apart from the encoder so that it can be tuned without torch."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.phones import KIND_COLUMNS, PHONES, TONES

SOFTMAX_FILE = "softmax.npz"
CLASSES = (*PHONES, *map(str, TONES))
PHONE_COLUMNS, TONE_COLUMNS = slice(len(PHONES)), slice(len(PHONES), len(CLASSES))
PART_COLUMNS = {**KIND_COLUMNS, "tone": TONE_COLUMNS}


class SoftmaxLayer(NamedTuple):
    weights: Floats
    """(width, classes)"""
    biases: Floats

    @staticmethod
    def load(folder: Path) -> "SoftmaxLayer":
        if not (folder / SOFTMAX_FILE).exists():
            raise ZhengyinError(f"{folder} has no {SOFTMAX_FILE}. Run training again to export the model.")
        with np.load(folder / SOFTMAX_FILE) as arrays:
            return SoftmaxLayer(arrays["weights"], arrays["biases"])

    def save(self, folder: Path) -> None:
        np.savez(folder / SOFTMAX_FILE, weights=self.weights, biases=self.biases)

    def posteriors(self, hidden: Floats) -> Floats:
        """(frames, classes). The phones sum to 1, and so do the tones."""
        posteriors: Floats = hidden @ self.weights + self.biases
        for columns in (PHONE_COLUMNS, TONE_COLUMNS):
            odds = np.exp(posteriors[:, columns] - posteriors[:, columns].max(axis=1, keepdims=True))
            posteriors[:, columns] = odds / odds.sum(axis=1, keepdims=True)
        return posteriors


def layer_gradient(hidden: Floats, posteriors: Floats, by_log_posteriors: Floats) -> SoftmaxLayer:
    """A gradient by the log posteriors, carried back to the layer: Huang's equations 27 and 28."""
    by_logits = by_log_posteriors.copy()
    for columns in (PHONE_COLUMNS, TONE_COLUMNS):
        by_logits[:, columns] -= posteriors[:, columns] * by_logits[:, columns].sum(axis=1, keepdims=True)
    return SoftmaxLayer(hidden.T @ by_logits, by_logits.sum(axis=0))
