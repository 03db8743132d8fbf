"""A stored attempt, with all that is needed to show and replay it."""

from dataclasses import dataclass

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.attempt import Attempt


@dataclass(frozen=True, slots=True)
class Take:
    attempt: Attempt
    prompt: Prompt
    recording: Recording | None
    """None if it is no longer kept."""

    def left_out(self) -> list[int]:
        syllables = enumerate(self.attempt.scores.syllables)
        return [index for index, syllable in syllables if syllable.final.heard is None]
