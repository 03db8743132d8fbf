"""Hard voices and rooms to try a model in. As with the mistakes, none is made as in training."""

from dataclasses import replace

import numpy as np
import soxr
from scipy import signal

from zhengyin.engine.timing import RATE
from zhengyin.training.pool import Pool
from zhengyin.training.trials.lists import Trial

_ROOM_METRES = np.array([7.0, 5.5, 3.0])
_SOUND_METRES_A_SECOND = 343


def babble(trial: Trial, pool: Pool, random: np.random.Generator) -> Trial:
    """Six other speakers, together 15 dB below the recording."""
    others = [clip for clip in pool.sentences if pool.speaker(clip) != trial.speaker]
    noise = np.zeros_like(trial.samples)
    for voice in map(pool.corpus.samples, random.choice(others, 6)):
        noise += np.resize(np.roll(voice, random.integers(len(voice))), len(noise)) / voice.std()
    return replace(
        trial, samples=trial.samples + noise * (trial.samples.std() / noise.std() / 10 ** (15 / 20))
    )


def echo(trial: Trial, random: np.random.Generator, decay_seconds: float = 0.5) -> Trial:
    """A classroom, by the image method (Allen and Berkley, 1979), with the microphone 0.9 m away."""
    mouth = random.uniform(1.2, _ROOM_METRES - 1.2)
    microphone = mouth + np.array([0.7, 0.5, -0.25])
    axes = [
        np.arange(-count, count + 1) for count in (decay_seconds * _SOUND_METRES_A_SECOND // _ROOM_METRES)
    ]
    rooms = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 3)
    images = rooms * _ROOM_METRES + np.where(rooms % 2, _ROOM_METRES - mouth, mouth)
    metres = np.linalg.norm(images - microphone, axis=1)
    seconds = (metres - metres.min()) / _SOUND_METRES_A_SECOND
    gains = (-1) ** np.abs(rooms).sum(axis=1) / metres * 10 ** (-3 * seconds / decay_seconds)
    response = np.bincount((seconds * RATE).astype(int), gains)[: int(decay_seconds * RATE)]
    return replace(trial, samples=signal.fftconvolve(trial.samples, response).astype(np.float32))


def narrow_band(trial: Trial) -> Trial:
    return replace(trial, samples=soxr.resample(soxr.resample(trial.samples, RATE, 8000), 8000, RATE))


def higher_voice(trial: Trial) -> Trial:
    """Pitch, formants and pace all up by a fifth."""
    return replace(trial, samples=soxr.resample(trial.samples, 1.2 * RATE, RATE))


def false_start(trial: Trial, begun: slice) -> Trial:
    """The opening of the recording, a pause, and then all of it."""
    return replace(
        trial, samples=np.concatenate([np.pad(trial.samples[begun], (0, RATE // 3)), trial.samples])
    )
