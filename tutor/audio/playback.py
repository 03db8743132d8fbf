"""Playing a recording through an output device."""

import sys
from contextlib import suppress

import numpy as np

from zhengyin.engine.resampling import offset_of, resampled
from zhengyin.tutor.audio.devices import devices_to_try, load_sounddevice
from zhengyin.tutor.audio.faults import NoSpeakersError
from zhengyin.tutor.audio.recording import Recording, Samples

FADE_SECONDS = 0.008  # a syllable cut out of a sentence clicks without it
TAIL_SECONDS = 0.2  # some drivers drop their last buffer
BUFFER_SECONDS = 0.1  # so that drawing a plot does not make it stutter
PEAK = 0.7
MAX_GAIN = 20.0


def prepare(recording: Recording, rate: int) -> Samples:
    """The recording at the device's rate, faded at both ends, and loud enough to hear.

    It is copied only once, since five minutes take 58 MB.
    """
    tail = round(TAIL_SECONDS * rate)
    played = resampled(recording.samples, recording.rate, offset_of(recording.samples), to=rate, tail=tail)
    played *= PEAK / max(played.max(), -played.min(), PEAK / MAX_GAIN)
    sound = played[:-tail]
    fade = np.linspace(0, 1, round(FADE_SECONDS * rate), dtype=np.float32)[: len(sound)]
    for end in (sound, sound[::-1]):
        end[: len(fade)] *= fade
    return played


def play(recording: Recording, chosen: str) -> str:
    """Start playing, in place of whatever was playing, and return the device's name.

    The system's default stands in if `chosen` is empty, is unplugged or will not start.
    """
    sounddevice = load_sounddevice()
    sounddevice.stop()  # frees what was playing before the next is made
    for device in devices_to_try("output", chosen):
        for rate, channels in device.formats():
            with suppress(sounddevice.PortAudioError):
                mono = prepare(recording, rate)
                everywhere = np.broadcast_to(mono[:, None], (len(mono), channels))
                sounddevice.play(everywhere, rate, device=device.index, latency=BUFFER_SECONDS)
                return device.name
    raise NoSpeakersError


def stop() -> None:
    if sounddevice := sys.modules.get("sounddevice"):
        sounddevice.stop()
