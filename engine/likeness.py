"""Whether the sounds heard in a syllable are the right ones, near misses of them, or anything else."""

from dataclasses import replace

from zhengyin.engine.phones import confusable, units_of
from zhengyin.engine.prompt.records import Reading
from zhengyin.engine.scores import PartScore, SyllableScore

NEAR_MISS = 0.8


def sound_likenesses(syllable: SyllableScore) -> list[float]:
    """For the initial, if there is one, and the final of a syllable that was said: 1, NEAR_MISS or 0."""
    initial, final, reading = syllable.initial, syllable.final, syllable.reading
    # Near misses are listed by phone, and a final's spelling is not its phone: bo has uo, and zi has i_z.
    heard = replace(reading, initial=(initial and initial.heard) or "", final=final.heard or reading.final)
    if reading.erhua and heard.final != "er":
        heard = replace(heard, final=heard.final.removesuffix("r"))
    near = {other for phone in _vowels(reading) for other in (phone, *confusable(phone))}
    of_final = _likeness(final, not near.isdisjoint(_vowels(heard)))
    if not initial:
        return [of_final]
    return [_likeness(initial, initial.heard in confusable(initial.expected)), of_final]


def _vowels(reading: Reading) -> tuple[str, ...]:
    return units_of(replace(reading, letters="", erhua=False))[1].phones


def _likeness(part: PartScore, is_near: bool) -> float:
    return 1.0 if part.heard == part.expected else NEAR_MISS * is_near
