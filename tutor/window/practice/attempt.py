"""One scored reading of a prompt."""

from collections import Counter
from dataclasses import dataclass

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import PartKind, PartScore, Scores, Span
from zhengyin.engine.verdicts import Verdict, verdict
from zhengyin.tutor.audio.recording import Recording

_SYLLABLE_MARGIN_SECONDS = 0.03
_SPEECH_MARGIN_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Place:
    syllable: int
    kind: PartKind


@dataclass(frozen=True, slots=True)
class Attempt:
    prompt: Prompt
    recording: Recording
    scores: Scores

    def parts(self) -> dict[Place, PartScore]:
        syllables = enumerate(self.scores.syllables)
        return {Place(index, part.kind): part for index, syllable in syllables for part in syllable.parts}

    def verdicts(self, strictness: int) -> Counter[Verdict]:
        return Counter(verdict(part, strictness) for score in self.scores.syllables for part in score.parts)

    def left_out(self) -> list[int]:
        return [index for index, score in enumerate(self.scores.syllables) if score.final.heard is None]

    def worst_place(self, strictness: int) -> Place | None:
        """The lowest-scored part that was said and is not good."""
        parts = self.parts()
        marked = (
            place for place, part in parts.items() if verdict(part, strictness) in ("wrong", "doubtful")
        )
        return min(marked, key=lambda place: parts[place].score, default=None)

    def syllable_sound(self, index: int) -> Recording:
        return self._sound([self.scores.syllables[index].span], _SYLLABLE_MARGIN_SECONDS)

    def speech(self) -> Recording:
        """Everything that was said, without the wait before and after it."""
        spans = [*(score.span for score in self.scores.syllables), *self.scores.extra]
        said = [span for span in spans if span.end > span.start]
        return self._sound(said, _SPEECH_MARGIN_SECONDS) if said else self.recording

    def _sound(self, spans: list[Span], margin: float) -> Recording:
        start, end = min(span.start for span in spans), max(span.end for span in spans)
        return self.recording.between(start - margin, end + margin)
