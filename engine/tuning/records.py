"""What tuning learns."""

from dataclasses import dataclass

from zhengyin.engine.arrays import Floats
from zhengyin.engine.softmax import SoftmaxLayer


@dataclass(frozen=True, slots=True, eq=False)
class Tuning:
    layer: SoftmaxLayer
    """Takes the place of the model's own."""
    shifts: Floats
    """(expected, strongest rival) log odds added to the ratio. A whole row is that phone's threshold."""
