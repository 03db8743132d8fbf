"""The default input device, as a queue of blocks."""

from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

import numpy as np

from zhengyin.tutor.audio.devices import NoMicrophoneError, load_sounddevice
from zhengyin.tutor.audio.recording import Samples

BLOCK_SECONDS = 0.03
BUFFER_SECONDS = 0.25  # how long a busy computer may keep the callback waiting before sound is lost


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    samples: Samples
    follows_gap: bool = False
    """The device dropped sound just before this block."""


class Microphone:
    """Open from construction until `close`: a stream can take seconds to give its first block."""

    def __init__(self) -> None:
        sounddevice = load_sounddevice()
        self._blocks: SimpleQueue[Block] = SimpleQueue()
        try:
            self.rate = round(sounddevice.query_devices(kind="input")["default_samplerate"])
            self._stream = sounddevice.InputStream(
                samplerate=self.rate,
                blocksize=round(BLOCK_SECONDS * self.rate),
                channels=1,
                dtype="float32",
                latency=BUFFER_SECONDS,
                callback=self._enqueue,
            )
            self._stream.start()
        except (sounddevice.PortAudioError, ValueError) as error:
            raise NoMicrophoneError(str(error)) from error

    def _enqueue(self, samples: Samples, _frames: int, _time: object, status: Any) -> None:
        self._blocks.put(Block(samples[:, 0].copy(), bool(status.input_overflow)))

    def read(self) -> list[Block]:
        """The blocks that have arrived since the last call. Never waits."""
        blocks = [self._blocks.get() for _ in range(self._blocks.qsize())]
        for block in blocks:
            np.nan_to_num(block.samples, copy=False, posinf=0, neginf=0)
        return blocks

    @property
    def is_running(self) -> bool:
        return bool(self._stream.active)

    def close(self) -> None:
        self._stream.close()
