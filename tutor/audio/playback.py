"""Playing a recording through the default output device."""

import numpy as np
import soxr

from zhengyin.tutor.audio.devices import NoSpeakersError, load_sounddevice
from zhengyin.tutor.audio.recording import Recording, Samples

FADE_SECONDS = 0.008  # a syllable cut out of a sentence clicks without it
TAIL_SECONDS = 0.2  # some drivers drop their last buffer
BUFFER_SECONDS = 0.1  # so that drawing a plot does not make it stutter
PEAK = 0.7
MAX_GAIN = 20.0


def prepare(recording: Recording, rate: int) -> Samples:
    """The recording at the device's rate, faded at both ends, and loud enough to hear."""
    samples: Samples = soxr.resample(recording.samples, recording.rate, rate)
    gain = PEAK / max(float(np.abs(samples).max(initial=0)), PEAK / MAX_GAIN)
    from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    fade = np.minimum(from_edge / (FADE_SECONDS * rate), 1)
    return np.pad(samples * gain * fade, (0, round(TAIL_SECONDS * rate))).astype(np.float32)


def play(recording: Recording) -> None:
    """Start playing, in place of whatever was playing, and return."""
    sounddevice = load_sounddevice()
    try:
        rate = round(sounddevice.query_devices(kind="output")["default_samplerate"])
        sounddevice.play(prepare(recording, rate), rate, latency=BUFFER_SECONDS)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoSpeakersError(str(error)) from error


def stop() -> None:
    load_sounddevice().stop()
