"""Scores as JSON. Each field is spelt out, so that a change to the engine cannot change the format."""

import json
import math
from typing import Any

from zhengyin.engine.prompt.records import Reading
from zhengyin.engine.scores import PartKind, PartScore, Scores, Seconds, Span, SyllableScore


def dump_scores(scores: Scores) -> str:
    syllables = [
        {
            "reading": [(said := syllable.reading).letters, said.initial, said.final, said.tone, said.erhua],
            "span": _times(syllable.span),
            **{part.kind: [part.expected, part.heard, float(part.score)] for part in syllable.parts},
        }
        for syllable in scores.syllables
    ]
    fields = {"syllables": syllables, "extra": [_times(span) for span in scores.extra]}
    return json.dumps(fields, separators=(",", ":"), allow_nan=False)


def load_scores(stored: str) -> Scores:
    return scores_from_json(json.loads(stored))


def scores_from_json(fields: dict[str, Any]) -> Scores:
    """Raises ValueError, TypeError or KeyError if it is not what `dump_scores` writes."""
    return Scores(tuple(map(_syllable, fields["syllables"])), tuple(_span(*span) for span in fields["extra"]))


def _times(span: Span) -> list[float]:
    return [float(span.start), float(span.end)]


def _span(start: float, end: float) -> Span:
    if not math.isfinite(start + end):
        raise ValueError(start, end)
    return Span(Seconds(float(start)), Seconds(float(end)))


def _syllable(fields: dict[str, Any]) -> SyllableScore:
    letters, initial, final, tone, erhua = fields["reading"]
    return SyllableScore(
        Reading(str(letters), str(initial), str(final), int(tone), bool(erhua)),
        _span(*fields["span"]),
        _part("initial", *fields["initial"]) if "initial" in fields else None,
        _part("final", *fields["final"]),
        _part("tone", *fields["tone"]),
    )


def _part(kind: PartKind, expected: str, heard: str | None, score: float) -> PartScore:
    if not 0 <= score <= 1 or not f"{expected}{heard}".isprintable():
        raise ValueError(expected, heard, score)
    return PartScore(kind, str(expected), None if heard is None else str(heard), score)
