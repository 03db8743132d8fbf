"""What the learner hears as the model: a whole prompt or one syllable, at normal or slow speed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from zhengyin.engine.errors import RecordingError, ZhengyinError
from zhengyin.engine.pitch import track_pitch
from zhengyin.engine.prompt import Prompt
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.timing import RATE
from zhengyin.engine.vetting import faults
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.voice.clips import TeacherClips, audio_path
from zhengyin.tutor.voice.system import system_speech

Source = Literal["teacher", "shipped", "system"]
Lack = Literal["no system voice", "system voice is wrong", "syllable not found"]
SLOW_STRETCH = 1.5
_SYLLABLE_MARGIN_SECONDS = 0.02
_REMEMBERED_PROMPTS = 16
_MESSAGES: dict[Lack, str] = {
    "no system voice": "This prompt has no recording, and this computer has no Mandarin voice. "
    "A teacher can record it in the lesson editor.",
    "system voice is wrong": "This prompt has no recording, and this computer's Mandarin voice does not "
    "say it well enough to copy. A teacher can record it in the lesson editor.",
    "syllable not found": "That syllable cannot be found in the recording. Play the whole prompt instead.",
}


class NoVoiceError(ZhengyinError):
    """There is nothing fit to play."""

    def __init__(self, lack: Lack) -> None:
        super().__init__(_MESSAGES[lack])
        self.lack = lack


@dataclass(frozen=True, slots=True)
class ModelSpeech:
    recording: Recording
    source: Source


class ModelVoice:
    """A call may wait for the acoustic model or the system's voice, so make it in the background."""

    def __init__(self, home: Path, scorer: Callable[[], Scorer]) -> None:
        """`scorer` is called only to find a syllable, or to check the system's voice."""
        self._home, self._scorer = home, scorer
        self._system = lru_cache(_REMEMBERED_PROMPTS)(self._checked_system_speech)

    def speech(self, prompt: Prompt, *, slow: bool = False, syllable: int | None = None) -> ModelSpeech:
        """`syllable` counts from 0. Raises NoVoiceError, or RecordingError if a stored clip is damaged."""
        source: Source
        if path := audio_path(prompt, self._home):
            recording = Recording(*read_audio(path))
            source = "teacher" if path == TeacherClips(self._home).path(prompt) else "shipped"
        else:
            recording, source = self._system(prompt), "system"
        start, end = (0, recording.seconds) if syllable is None else self._span(recording, prompt, syllable)
        if slow:
            recording, start, end = _slowed(recording), start * SLOW_STRETCH, end * SLOW_STRETCH
        return ModelSpeech(recording.between(start, end), source)

    def _span(self, recording: Recording, prompt: Prompt, syllable: int) -> tuple[float, float]:
        try:
            span = self._scorer().score(recording.samples, recording.rate, prompt).syllables[syllable].span
        except RecordingError as error:
            raise NoVoiceError("syllable not found") from error
        if span.end == span.start:
            raise NoVoiceError("syllable not found")
        return span.start - _SYLLABLE_MARGIN_SECONDS, span.end + _SYLLABLE_MARGIN_SECONDS

    def _checked_system_speech(self, prompt: Prompt) -> Recording:
        recording = system_speech(prompt)
        if recording is None:
            raise NoVoiceError("no system voice")
        scorer = self._scorer()
        try:
            scores = scorer.score(recording.samples, recording.rate, prompt)
        except RecordingError as error:
            raise NoVoiceError("system voice is wrong") from error
        if faults(scores, scorer.templates):
            raise NoVoiceError("system voice is wrong")
        return recording


def _slowed(recording: Recording) -> Recording:
    samples = checked_samples(recording.samples, recording.rate)
    track = track_pitch(samples)
    return Recording(resynthesise(samples, track, track.hertz, SLOW_STRETCH), RATE)
