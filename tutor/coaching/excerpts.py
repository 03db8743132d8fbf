"""The parts of a scored recording that are worth replaying."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from zhengyin.engine.scores import Scores, Seconds, Span, SyllableScore
from zhengyin.engine.tones import PAUSE_SECONDS
from zhengyin.tutor.audio.recording import Recording

_SYLLABLE_MARGIN_SECONDS = 0.03
_SPEECH_MARGIN_SECONDS = 0.25
_STRETCH_SECONDS = 8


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
    return _part(recording, own, start, own[-1].span.end + _SPEECH_MARGIN_SECONDS)


def stretches_of(recording: Recording, scores: Scores) -> Iterator[tuple[int, Recording, Scores]]:
    """All of it, cut in pauses if it is long. Each stretch comes with its first syllable's index."""
    first, start = 0, 0.0
    for index, (before, after) in enumerate(pairwise(each.span for each in scores.syllables), 1):
        cut, is_pause = (before.end + after.start) / 2, after.start - before.end >= PAUSE_SECONDS
        is_due = cut - start > (_STRETCH_SECONDS if is_pause else 2 * _STRETCH_SECONDS)
        if is_due and recording.seconds - cut > _STRETCH_SECONDS / 2:
            yield first, *_part(recording, scores.syllables[first:index], start, cut)
            first, start = index, cut
    yield first, *_part(recording, scores.syllables[first:], start, recording.seconds)


def _part(
    recording: Recording, syllables: Sequence[SyllableScore], start: float, end: float
) -> tuple[Recording, Scores]:
    spans = (Span(Seconds(each.span.start - start), Seconds(each.span.end - start)) for each in syllables)
    moved = tuple(replace(each, span=span) for each, span in zip(syllables, spans, strict=True))
    return recording.between(start, end), Scores(moved, ())


def _around(recording: Recording, spans: list[Span], margin: float, longer_by: float = 0) -> Recording:
    """The whole recording, if none of the spans was said."""
    said = [span for span in spans if span.end > span.start]
    if not said:
        return recording
    start, end = min(span.start for span in said), max(span.end for span in said)
    return recording.between(start - margin, end + margin + longer_by)
