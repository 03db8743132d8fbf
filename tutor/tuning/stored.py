"""The tuning in the data folder, which applies only to the model that it was made for."""

import base64
import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.melody import MELODY_FILE
from zhengyin.engine.softmax import CLASSES, SOFTMAX_FILE, SoftmaxLayer
from zhengyin.engine.templates import MODEL_FOLDER, TEMPLATES_FILE
from zhengyin.engine.tuning.records import Tuning
from zhengyin.tutor.documents import DocumentFormat
from zhengyin.tutor.errors import StorageError

TUNING_FILE = "tuning.json"
ANOTHER_MODEL = "The tuning was made for another version of the model, and is not used. Tune again."
_FORMAT = DocumentFormat("Zhengyin tuning", version=1)
_MOST_CHARACTERS = 1_000_000
_MOST_LAYER_CHANGE, _MOST_SHIFT = 4, 200


@dataclass(frozen=True, slots=True)
class StoredTuning:
    model: str
    """The digest of the model's files."""
    layer: str
    """The change to the softmax weights, with that to the biases as a last row."""
    shifts: str
    """Both arrays are little-endian float16, in base64."""

    @staticmethod
    def of(tuning: Tuning) -> "StoredTuning":
        change = np.vstack(tuning.layer) - _shipped_layer()
        return StoredTuning(_model_digest(), _encoded(change), _encoded(tuning.shifts))

    @staticmethod
    def checked(fields: dict[str, Any]) -> "StoredTuning":
        """Raises ValueError, TypeError or KeyError if it is not what tuning writes."""
        stored = StoredTuning(fields["model"], fields["layer"], fields["shifts"])
        if len(stored.model + stored.layer + stored.shifts) > _MOST_CHARACTERS:
            raise ValueError
        if not (np.abs(_decoded(stored.layer)).max() <= _MOST_LAYER_CHANGE):  # NaN fails too
            raise ValueError
        if not (np.abs(_decoded(stored.shifts)).max() <= _MOST_SHIFT):
            raise ValueError
        if stored.fits_model:
            stored.tuning()
        return stored

    @staticmethod
    def load(home: Path) -> "StoredTuning | None":
        fields = _FORMAT.load(home / TUNING_FILE)
        try:
            return StoredTuning.checked(fields) if fields else None
        except (ValueError, TypeError, KeyError) as error:
            raise _FORMAT.damaged(str(home / TUNING_FILE)) from error

    def save(self, home: Path) -> None:
        _FORMAT.save(home / TUNING_FILE, {"model": self.model, "layer": self.layer, "shifts": self.shifts})

    @property
    def fits_model(self) -> bool:
        return self.model == _model_digest()

    def tuning(self) -> Tuning:
        if not self.fits_model:
            raise StorageError(ANOTHER_MODEL)
        layer = _shipped_layer() + _decoded(self.layer).reshape(_shipped_layer().shape)
        return Tuning(SoftmaxLayer(layer[:-1], layer[-1]), _decoded(self.shifts).reshape(2 * [len(CLASSES)]))


def tuning_in_use(home: Path) -> tuple[Tuning | None, StorageError | None]:
    """The tuning, or the reason why the one that is there is ignored."""
    try:
        stored = StoredTuning.load(home)
        return stored.tuning() if stored else None, None
    except StorageError as error:
        return None, error


@cache
def _model_digest() -> str:
    from zhengyin.engine.acoustics import ENCODER_FILE  # loads ONNX Runtime

    digest = hashlib.sha256()
    for path in (MODEL_FOLDER / name for name in (ENCODER_FILE, SOFTMAX_FILE, MELODY_FILE, TEMPLATES_FILE)):
        # Git may change the ends of a text file's lines.
        digest.update(b"".join(path.read_bytes().split()) if path.suffix == ".json" else path.read_bytes())
    return digest.hexdigest()


@cache
def _shipped_layer() -> Floats:
    return np.vstack(SoftmaxLayer.load(MODEL_FOLDER))


def _encoded(values: Floats) -> str:
    return base64.b64encode(values.astype("<f2").tobytes()).decode()


def _decoded(text: str) -> Floats:
    return np.frombuffer(base64.b64decode(text, validate=True), "<f2").astype(np.float32)
