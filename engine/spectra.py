"""The Fourier transform, in single precision."""

import numpy as np
from numpy.typing import NDArray

from zhengyin.engine.arrays import Floats


def spectrum_of(samples: Floats, size: int | None = None) -> NDArray[np.complex64]:
    """`np.fft.rfft`, which with its default norm works in double precision and takes five times as long."""
    spectrum = np.fft.rfft(samples, size, norm="forward").astype(np.complex64, copy=False)
    spectrum *= size or samples.shape[-1]
    return spectrum
