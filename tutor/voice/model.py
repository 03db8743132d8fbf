"""What the learner hears as the model: a whole prompt or some syllables, at normal or slow speed."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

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
from zhengyin.tutor.voice.clips import audio_path
from zhengyin.tutor.voice.system import system_speech

SLOW_STRETCH = 1.5
_SYLLABLE_MARGIN_SECONDS = 0.02
_REMEMBERED_PROMPTS = 16
NO_SYSTEM_VOICE = (
    "There is no model voice for this prompt, and this computer has no Mandarin voice. "
    "A teacher can record it on the Lessons page."
)
POOR_SYSTEM_VOICE = (
    "There is no model voice for this prompt, and this computer's Mandarin voice does not say it "
    "well enough to copy. A teacher can record it on the Lessons page."
)
SYLLABLE_NOT_FOUND = "That syllable cannot be found in the model voice. Listen to the whole prompt."


class NoVoiceError(ZhengyinError):
    """There is nothing fit to play."""


class ModelVoice:
    """A call may wait for the acoustic model or the system's voice, so make it in the background."""

    def __init__(self, home: Path, scorer: Callable[[], Scorer]) -> None:
        """`scorer` is called only to find a syllable, or to check the system's voice."""
        self._home, self._scorer = home, scorer
        self._system = lru_cache(_REMEMBERED_PROMPTS)(self._checked_system_speech)

    def speech(self, prompt: Prompt, *, slow: bool = False, syllables: range | None = None) -> Recording:
        """All of the prompt, or some syllables as they are said in it.

        Raises NoVoiceError, or RecordingError if a stored clip is damaged.
        """
        path = audio_path(prompt, self._home)
        recording = Recording(*read_audio(path)) if path else self._system(prompt)
        start, end = 0.0, recording.seconds
        if syllables and len(syllables) < len(prompt.syllables):
            start, end = self._span(recording, prompt, syllables)
        if slow:
            recording, start, end = _slowed(recording), start * SLOW_STRETCH, end * SLOW_STRETCH
        return recording.between(start, end)

    def _span(self, recording: Recording, prompt: Prompt, syllables: range) -> tuple[float, float]:
        try:
            scored = self._scorer().score(recording.samples, recording.rate, prompt).syllables
        except RecordingError as error:
            raise NoVoiceError(SYLLABLE_NOT_FOUND) from error
        if not (said := [scored[index].span for index in syllables if scored[index].final.heard is not None]):
            raise NoVoiceError(SYLLABLE_NOT_FOUND)
        return said[0].start - _SYLLABLE_MARGIN_SECONDS, said[-1].end + _SYLLABLE_MARGIN_SECONDS

    def _checked_system_speech(self, prompt: Prompt) -> Recording:
        recording = system_speech(prompt)
        if recording is None:
            raise NoVoiceError(NO_SYSTEM_VOICE)
        scorer = self._scorer()
        try:
            scores = scorer.score(recording.samples, recording.rate, prompt)
        except RecordingError as error:
            raise NoVoiceError(POOR_SYSTEM_VOICE) from error
        if faults(scores, scorer.templates):
            raise NoVoiceError(POOR_SYSTEM_VOICE)
        return recording


def _slowed(recording: Recording) -> Recording:
    samples = checked_samples(recording.samples, recording.rate)
    track = track_pitch(samples)
    return Recording(resynthesise(samples, track, track.hertz, SLOW_STRETCH), RATE)
