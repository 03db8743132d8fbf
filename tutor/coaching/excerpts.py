"""The parts of a scored recording that are worth replaying."""

from zhengyin.engine.scores import Scores, Span
from zhengyin.tutor.audio.recording import Recording

_SYLLABLE_MARGIN_SECONDS = 0.03
_SPEECH_MARGIN_SECONDS = 0.25


def syllables_of(recording: Recording, scores: Scores, syllables: range) -> Recording:
    spans = [scores.syllables[index].span for index in syllables]
    return _around(recording, spans, _SYLLABLE_MARGIN_SECONDS)


def speech_of(recording: Recording, scores: Scores, longer_by: float = 0) -> Recording:
    """Everything that was said, without the wait around it. It may have grown since it was scored."""
    spans = [*(syllable.span for syllable in scores.syllables), *scores.extra]
    return _around(recording, spans, _SPEECH_MARGIN_SECONDS, longer_by)


def _around(recording: Recording, spans: list[Span], margin: float, longer_by: float = 0) -> Recording:
    """The whole recording, if none of the spans was said."""
    said = [span for span in spans if span.end > span.start]
    if not said:
        return recording
    start, end = min(span.start for span in said), max(span.end for span in said)
    return recording.between(start - margin, end + margin + longer_by)
