"""A scored recording, as JSON and for people."""

from zhengyin.engine.prompt import Standard, Syllable
from zhengyin.engine.prompt.pinyin import marked
from zhengyin.engine.scores import PartScore, Span, SyllableScore
from zhengyin.engine.verdicts import Verdict, verdict
from zhengyin.tutor.batch.scoring import Refused, Scored
from zhengyin.tutor.coaching.advice import advice
from zhengyin.tutor.commands.output import complain, say

_STYLES: dict[Verdict, str] = {"good": "green", "doubtful": "yellow", "wrong": "bold red", "missing": "dim"}


def as_json(result: Scored | Refused, strictness: float, standard: Standard) -> dict[str, object]:
    if isinstance(result, Refused):
        return {
            "audio": result.audio,
            "status": "refused",
            "reason": result.reason,
            "extra": [],
            "syllables": [],
        }
    return {
        "audio": result.audio,
        "status": "scored",
        "reason": None,
        "extra": [_span(span) for span in result.scores.extra],
        "syllables": [
            {
                "text": syllable.text,
                "pinyin": str(syllable.pinyin),
                **_span(scored.span),
                "initial": None,
                **{part.kind: _part(syllable, scored, part, strictness, standard) for part in scored.parts},
            }
            for syllable, scored in zip(result.prompt.syllables, result.scores.syllables, strict=True)
        ],
    }


def _span(span: Span) -> dict[str, float]:
    return {"start": round(float(span.start), 3), "end": round(float(span.end), 3)}


def _part(
    syllable: Syllable, scored: SyllableScore, part: PartScore, strictness: float, standard: Standard
) -> dict[str, object]:
    found = verdict(part, strictness)
    return {
        "expected": part.expected,
        "heard": part.heard,
        "score": float(part.score),
        "verdict": found,
        "advice": advice(syllable, scored, part, found, standard=standard),
    }


def show(result: Scored | Refused, strictness: float, standard: Standard) -> None:
    """The prompt in colour, then a line for each part that is not good, which needs no colour."""
    if isinstance(result, Refused):
        named = result.audio and result.audio.rpartition("/")[2] not in result.reason
        complain(f"{result.audio}: {result.reason}" if named else result.reason)
        return
    syllables = result.scores.syllables
    verdicts = [verdict(part, strictness) for scored in syllables for part in scored.parts]
    say(
        (result.audio, "bold"),
        f"  {result.prompt.text}  {verdicts.count('good')} of {len(verdicts)} parts good",
    )
    say(" ", *(piece for scored in syllables for piece in _coloured(scored, strictness)))
    for place, (syllable, scored) in enumerate(zip(result.prompt.syllables, syllables, strict=True), 1):
        name = " ".join(filter(None, (f"{place}.", syllable.text, marked(scored.reading))))
        for part in scored.parts:
            found = verdict(part, strictness)
            if found == "missing":
                say(f"  {name}: ", (found, _STYLES[found]))
                break
            if found != "good":
                heard = "" if part.heard == part.expected else f", heard {part.heard or 'none'}"
                detail = f"{heard} (score {part.score:.2f})"
                say(f"  {name}: {part.kind} {part.expected} ", (found, _STYLES[found]), detail)
                say((f"     {advice(syllable, scored, part, found, standard=standard)}", "dim"))
    for span in result.scores.extra:
        say((f"  Speech that is not in the prompt, from {span.start:.1f} s to {span.end:.1f} s", "dim"))


def _coloured(scored: SyllableScore, strictness: float) -> list[tuple[str, str]]:
    """Numbered pinyin, because the tone needs a letter of its own to be coloured."""
    initial = scored.reading.initial
    final = str(scored.reading)[len(initial) : -1]
    pieces = [(initial, scored.initial), (final, scored.final), (str(scored.reading.tone), scored.tone)]
    return [(" ", ""), *((text, _STYLES[verdict(part, strictness)] if part else "") for text, part in pieces)]
