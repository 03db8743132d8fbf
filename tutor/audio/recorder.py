"""Cutting one attempt out of the microphone's endless stream."""

import numpy as np

from zhengyin.engine.anchors import LONGEST_SENTENCE
from zhengyin.tutor.audio.endpoint import EndpointDetector
from zhengyin.tutor.audio.faults import DroppedSoundError, MutedError, OverlapError
from zhengyin.tutor.audio.microphone import Block
from zhengyin.tutor.audio.recording import Recording, Samples

ROOM_SECONDS = 3.0
LEAD_IN_SECONDS = 0.4  # learners start to speak as they press the key
SPARE_SECONDS = 15
SECONDS_A_SYLLABLE = 2  # slower than any learner: past this, it is the room that is still talking
QUIETEST_SHOWN_DB = -60


class Recorder:
    """Is fed every block, and keeps only the last few seconds unless an attempt has been started."""

    def __init__(self, rate: int, max_seconds: float) -> None:
        self._rate = rate
        self._max_seconds = max_seconds
        self._room = np.zeros(0, np.float32)
        self._samples, self._length = np.zeros(0, np.float32), 0
        """Room for the whole attempt, so that `so_far` copies nothing, and how much of it is filled."""
        self._has_gap = self._has_sound = False
        self._endpoint: EndpointDetector | None = None
        self._follows_speakers = False
        self._since_waking = 0
        """Samples since the first block that was not digital silence."""
        self.is_first_sound = True
        """Whether the microphone had given nothing but digital silence before the latest attempt."""

    def start(self, syllables: int) -> None:
        room, last_moment = np.split(self._room, [-round(LEAD_IN_SECONDS * self._rate)])
        self.is_first_sound = self._since_waking <= len(last_moment)
        self._endpoint = EndpointDetector(self._rate, room, is_passage=syllables > LONGEST_SENTENCE)
        self._follows_speakers &= not len(room)
        seconds = min(self._max_seconds, SPARE_SECONDS + SECONDS_A_SYLLABLE * syllables)
        self._samples, self._length = np.zeros(int(self._rate * seconds), np.float32), 0
        self._has_gap = self._has_sound = False
        self.feed(Block(last_moment))

    def skip(self) -> None:
        """In place of `feed`, for sound that may have come from the speakers."""
        self._room, self._follows_speakers = self._room[:0], True

    def feed(self, block: Block) -> None:
        if self._since_waking or not is_silent(block.samples):
            self._since_waking += len(block.samples)
        if self._endpoint:
            kept = block.samples[: len(self._samples) - self._length]
            self._samples[self._length : self._length + len(kept)] = kept
            self._length += len(kept)
            self._has_gap |= block.follows_gap
            self._has_sound |= not is_silent(block.samples)
            self._endpoint.feed(block.samples)
        else:
            self._room = np.concatenate([self._room, block.samples])[-round(ROOM_SECONDS * self._rate) :]

    def is_finished(self) -> bool:
        if not self._endpoint:
            return False
        return self._length == len(self._samples) or self._endpoint.has_waited_enough()

    def pause(self) -> int | None:
        """A number for the pause that the learner is in, or None if they are not in one."""
        return self._endpoint.pause() if self._endpoint else None

    def so_far(self) -> Recording:
        return Recording(self._samples[: self._length], self._rate)

    def finish(self) -> Recording:
        """End the attempt and return it, unless the device spoilt it."""
        recording = self.so_far()
        overlaps = self._follows_speakers and self._endpoint and self._endpoint.began_in_speech()
        self.cancel()
        if self._has_gap:
            raise DroppedSoundError
        if not self._has_sound:
            raise MutedError
        if overlaps:
            raise OverlapError
        return recording

    def cancel(self) -> None:
        # What came before this attempt must not become the next one's lead-in.
        if self._endpoint:
            self._room, self._follows_speakers = self._room[:0], False
        self._endpoint, self._samples = None, np.zeros(0, np.float32)


def is_silent(samples: Samples) -> bool:
    """Digital silence, with or without a DC offset."""
    return bool((samples == samples[:1]).all())


def meter_level(samples: Samples) -> float:
    """Loudness from 0 (-60 dB or less) to 1 (full scale), blind to a DC offset."""
    decibels = 20 * np.log10(float(samples.std()) + 1e-9)
    return float(np.clip(1 - decibels / QUIETEST_SHOWN_DB, 0, 1))
