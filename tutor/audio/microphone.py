"""An input device, as a queue of mono blocks."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

import numpy as np

from zhengyin.tutor.audio.devices import Device, devices_to_try, load_sounddevice
from zhengyin.tutor.audio.faults import ClosedMicrophoneError, NoMicrophoneError
from zhengyin.tutor.audio.recording import Samples

BLOCK_SECONDS = 0.03
BUFFER_SECONDS = 0.25  # how long a busy computer may keep the callback waiting before sound is lost
_MOST_MENDED_SECONDS = 0.002
_CHANNEL_MEMORY_SECONDS = 5
_LOUDER_CHANNEL = 4  # in power: two live channels must not take turns within a word
_DEAD_CHANNEL = 100  # so far below another, even for one block, its past counts for nothing


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    samples: Samples
    follows_gap: bool = False
    """The device dropped sound just before this block, or in it."""


class Microphone:
    """Open from construction until `close`: a stream can take seconds to give its first block."""

    def __init__(self, chosen: str) -> None:
        """The system's default stands in if `chosen` is empty, is unplugged or will not start."""
        self._sounddevice = load_sounddevice()
        self._blocks: SimpleQueue[tuple[Samples, bool]] = SimpleQueue()
        self._channel = 0
        self._energies: Samples = np.zeros(1, np.float32)
        devices = devices_to_try("input", chosen)
        for device in devices:
            for rate, channels in device.formats():
                with suppress(self._sounddevice.PortAudioError):
                    self._stream = self._start(device, rate, channels)
                    self.name, self.rate = device.name, rate
                    return
        raise ClosedMicrophoneError if devices else NoMicrophoneError

    def read(self) -> list[Block]:
        """The blocks that have arrived since the last call. Never waits."""
        return [self._block(*self._blocks.get()) for _ in range(self._blocks.qsize())]

    @property
    def is_running(self) -> bool:
        try:
            return bool(self._stream.active)
        except self._sounddevice.PortAudioError:
            return False

    def close(self) -> None:
        self._stream.close()

    def _start(self, device: Device, rate: int, channels: int) -> Any:
        stream = self._sounddevice.InputStream(
            device=device.index,
            samplerate=rate,
            blocksize=round(BLOCK_SECONDS * rate),
            channels=channels,
            dtype="float32",
            latency=BUFFER_SECONDS,
            callback=self._enqueue,
        )
        with ExitStack() as on_failure:
            on_failure.callback(stream.close)
            stream.start()
            on_failure.pop_all()
        return stream

    def _enqueue(self, channels: Samples, _frames: int, _time: object, status: Any) -> None:
        # On an underflow PortAudio has put in silence for sound that never came.
        self._blocks.put((channels.copy(), bool(status.input_overflow or status.input_underflow)))

    def _block(self, channels: Samples, follows_gap: bool) -> Block:
        is_sound = np.abs(channels) < 100  # neither NaN nor the rubbish of a bad buffer
        self._follow_loudest(np.where(is_sound, channels, 0))
        samples, sound = channels[:, self._channel].copy(), np.flatnonzero(is_sound[:, self._channel])
        if lost := len(samples) - len(sound):
            samples[:] = np.interp(np.arange(len(samples)), sound, samples[sound]) if len(sound) else 0
        return Block(samples, follows_gap or lost > _MOST_MENDED_SECONDS * self.rate)

    def _follow_loudest(self, channels: Samples) -> None:
        """An average would be spoilt by a dead or inverted channel."""
        energies = len(channels) * channels.var(axis=0)
        if energies.max() <= _DEAD_CHANNEL * energies[self._channel]:
            energies += self._energies * np.exp(-len(channels) / self.rate / _CHANNEL_MEMORY_SECONDS)
        self._energies = energies
        if self._energies.max() > _LOUDER_CHANNEL * self._energies[self._channel]:
            self._channel = int(self._energies.argmax())
