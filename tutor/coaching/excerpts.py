"""The parts of a scored recording that are worth replaying."""

from dataclasses import replace

from zhengyin.engine.scores import Scores, Seconds, Span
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


def excerpt(recording: Recording, scores: Scores, syllables: slice) -> tuple[Recording, Scores]:
    """These syllables, as if nothing else had been read."""
    own = scores.syllables[syllables]
    start = max(own[0].span.start - _SPEECH_MARGIN_SECONDS, 0)
    spans = (Span(Seconds(each.span.start - start), Seconds(each.span.end - start)) for each in own)
    moved = tuple(replace(each, span=span) for each, span in zip(own, spans, strict=True))
    return recording.between(start, own[-1].span.end + _SPEECH_MARGIN_SECONDS), Scores(moved, ())


def _around(recording: Recording, spans: list[Span], margin: float, longer_by: float = 0) -> Recording:
    """The whole recording, if none of the spans was said."""
    said = [span for span in spans if span.end > span.start]
    if not said:
        return recording
    start, end = min(span.start for span in said), max(span.end for span in said)
    return recording.between(start - margin, end + margin + longer_by)
