"""What tuning learns."""

from dataclasses import dataclass

from zhengyin.engine.arrays import Floats
from zhengyin.engine.softmax import SoftmaxLayer


@dataclass(frozen=True, slots=True, eq=False)
class Tuning:
    layer: SoftmaxLayer
    """Takes the place of the model's own."""
    shifts: Floats
    """(expected, rival) log odds added to a score. Moving a whole row moves that phone's threshold."""
