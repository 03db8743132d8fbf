"""Both checks of one render, made on the very bytes that would be shipped."""

from dataclasses import dataclass

from zhengyin.engine.arrays import Floats
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.opus import decode_clip, encode_clip
from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.vetting import faults
from zhengyin.training.voice.delivery import Take
from zhengyin.training.voice.kokoro import RATE
from zhengyin.training.voice.pitch_check import has_tone, track_levels

_CLEAR_SCORE = 0.3


@dataclass(frozen=True, slots=True)
class Candidate:
    take: Take
    content: bytes
    faults: tuple[str, ...]
    lowest_score: float

    @property
    def merit(self) -> tuple[int, float]:
        return -len(self.faults), self.lowest_score

    @property
    def is_clear(self) -> bool:
        """It passes with room to spare, so that no other take is worth checking."""
        return not self.faults and self.lowest_score >= _CLEAR_SCORE


def check(scorer: Scorer, prompt: Prompt, take: Take, render: Floats) -> Candidate:
    try:
        content = encode_clip(render, RATE)
        samples, rate = decode_clip(content)
        scores = scorer.score(samples, rate, prompt)
    except RecordingError as refusal:
        return Candidate(take, b"", (str(refusal),) * len(prompt.syllables), 0)
    levels = track_levels(samples, rate, take.middle_hertz)
    tones = [syllable.spoken.tone for syllable in prompt.syllables]
    off_pitch = [
        f"{syllable.reading}: the pitch track is not tone {tone}"
        for syllable, tone, before in zip(scores.syllables, tones, (None, *tones), strict=False)
        if not has_tone(levels, syllable.span, tone, before)
    ]
    lowest = min(part.score for syllable in scores.syllables for part in syllable.parts)
    return Candidate(take, content, (*faults(scores, scorer.templates), *off_pitch), lowest)
