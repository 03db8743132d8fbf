"""Noise, babble, echo and poor microphones, for training."""

from collections.abc import Callable

import numpy as np
from scipy import fft, signal

from zhengyin.engine.arrays import Floats
from zhengyin.engine.timing import RATE

Random = np.random.Generator


def degrade(
    samples: Floats, level: float, other_speech: Callable[[], Floats] | None, random: Random
) -> Floats:
    """`level` is the root mean square of the speech."""
    result = samples / level
    if random.random() < 0.25:
        result = _with_echo(result, random)
    if other_speech and random.random() < 0.24:
        voices = [other_speech() for _ in range(random.integers(2, 8))]
        babble = sum(np.resize(np.roll(v / v.std(), random.integers(len(v))), len(result)) for v in voices)
        result = result + _at_depth(np.asarray(babble), random.uniform(11, 25))
    depth = random.uniform(10, 35) if random.random() < 0.3 else random.uniform(35, 70)
    hertz = fft.rfftfreq(size := fft.next_fast_len(len(result), real=True), 1 / RATE)
    colour = np.maximum(hertz, 50) ** random.triangular(-1, 0, 0.3) * _response(hertz, 6, random)
    noise = fft.irfft(fft.rfft(random.standard_normal(size, dtype=np.float32)) * colour, size)
    result = result + _at_depth(noise[: len(result)], depth)
    if random.random() < 0.6:
        result = fft.irfft(fft.rfft(result, size) * _microphone(hertz, random), size)[: len(result)]
    if random.random() < 0.2:
        result = _with_hum(result, random)
    if random.random() < 0.07:
        limit = np.abs(result).max() * random.uniform(0.15, 0.6)
        result = np.clip(result, -limit, limit)
    return np.asarray(result, dtype=np.float32)


def _at_depth(noise: Floats, decibels: float) -> Floats:
    return np.asarray(noise * (10 ** (-decibels / 20) / (noise.std() + 1e-12)))


def _with_echo(samples: Floats, random: Random) -> Floats:
    decay_seconds = random.uniform(0.15, 0.75)
    times = np.arange(int(decay_seconds * RATE)) / RATE
    tail = signal.lfilter([1], [1, -random.uniform(0, 0.7)], random.standard_normal(len(times)))
    tail *= 10 ** (-3 * times / decay_seconds) * (times > random.uniform(0.001, 0.015))
    tail *= 10 ** (random.uniform(-12, 6) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    wet = signal.fftconvolve(samples, (tail / np.linalg.norm(tail)).astype(np.float32))
    return np.asarray(wet[: len(samples)])


def _with_hum(samples: Floats, random: Random) -> Floats:
    """Rumble or mains hum, and half the time the click of a recorder that starts late."""
    phase = 2 * np.pi * (random.uniform(5, 65) * np.arange(len(samples)) / RATE + random.random())
    hum = (np.sin(phase) + random.uniform(0, 0.3) * np.sin(2 * phase)).astype(np.float32)
    result = samples + _at_depth(hum, random.uniform(10, 35))
    result[: random.integers(200, 450) * random.integers(2)] = 0
    return result


def _response(hertz: Floats, spread: float, random: Random) -> Floats:
    knots = [0, 200, 500, 1000, 2000, 3500, 5500, 8000]
    return np.asarray(10 ** (np.interp(hertz, knots, random.normal(0, spread, len(knots))) / 20))


def _microphone(hertz: Floats, random: Random) -> Floats:
    gain = _response(hertz, 3.5, random)
    if random.random() < 0.2:
        top = random.choice([3400, 3850, 3950, random.uniform(4000, 7000)])
        gain *= np.interp(hertz, [top - 250, top + 50], [1, 1e-5])
    if random.random() < 0.2:
        gain *= np.minimum(hertz / random.uniform(100, 350), 1) ** 3
    return gain
