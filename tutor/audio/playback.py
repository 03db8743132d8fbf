"""Playing a recording through an output device."""

import sys
from contextlib import suppress

import numpy as np
import soxr

from zhengyin.tutor.audio.devices import devices_to_try, load_sounddevice
from zhengyin.tutor.audio.faults import NoSpeakersError
from zhengyin.tutor.audio.recording import Recording, Samples

FADE_SECONDS = 0.008  # a syllable cut out of a sentence clicks without it
TAIL_SECONDS = 0.2  # some drivers drop their last buffer
BUFFER_SECONDS = 0.1  # so that drawing a plot does not make it stutter
PEAK = 0.7
MAX_GAIN = 20.0


def prepare(recording: Recording, rate: int) -> Samples:
    """The recording at the device's rate, faded at both ends, and loud enough to hear."""
    offset = recording.samples.sum() / max(len(recording.samples), 1)
    samples: Samples = soxr.resample(recording.samples - offset, recording.rate, rate)
    gain = PEAK / max(float(np.abs(samples).max(initial=0)), PEAK / MAX_GAIN)
    from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    fade = np.minimum(from_edge / (FADE_SECONDS * rate), 1)
    return np.pad(samples * gain * fade, (0, round(TAIL_SECONDS * rate))).astype(np.float32)


def play(recording: Recording, chosen: str) -> str:
    """Start playing, in place of whatever was playing, and return the device's name.

    The system's default stands in if `chosen` is empty, is unplugged or will not start.
    """
    sounddevice = load_sounddevice()
    for device in devices_to_try("output", chosen):
        for rate, channels in device.formats():
            with suppress(sounddevice.PortAudioError):
                everywhere = np.repeat(prepare(recording, rate)[:, None], channels, axis=1)
                sounddevice.play(everywhere, rate, device=device.index, latency=BUFFER_SECONDS)
                return device.name
    raise NoSpeakersError


def stop() -> None:
    if sounddevice := sys.modules.get("sounddevice"):
        sounddevice.stop()
