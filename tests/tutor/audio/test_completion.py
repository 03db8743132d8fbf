import pytest

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.tutor.audio.completion import is_complete

RIGHT, LEFT_OUT = ("sh", "an", 0.3), (None, None, 0)


@pytest.mark.parametrize(
    ("heard", "complete"),
    [
        ([RIGHT, RIGHT], True),
        ([RIGHT, ("s", "ang", 0.3)], True),
        ([RIGHT, LEFT_OUT], False),
        ([LEFT_OUT, RIGHT], False),  # one shan of two may be aligned as either
        ([RIGHT, ("m", "u", 0.3)], True),
        ([("m", "u", 0.3)], True),
        ([RIGHT, ("", "e", 0.3)], False),  # a hesitation
        ([("m", "u", 0.3), ("l", "i", 0.3)], False),
        ([("sh", "u", 0.3), ("", "u", 0.3)], False),  # one syllable, drawn out
        ([RIGHT, ("sh", "an", 0.06)], False),
        ([("sh", "u", 0.3), ("sh", "an", 0.08)], True),  # quick, but plainly itself
        ([RIGHT, LEFT_OUT, *[RIGHT] * 6], True),
    ],
)
def test_a_prompt_is_complete_when_its_ending_was_plainly_said(heard, complete):
    reading = read_prompt("山").syllables[0].spoken
    syllables = tuple(
        SyllableScore(
            reading,
            Span(index, index + seconds),
            PartScore("initial", "sh", initial, 0.5),
            PartScore("final", "an", final, 0.5),
            PartScore("tone", "1", final and "1", 0.5),
        )
        for index, (initial, final, seconds) in enumerate(heard)
    )
    assert is_complete(Scores(syllables, ())) == complete


def test_a_near_miss_is_found_by_phone_and_not_by_spelling():
    reading = read_prompt("破").syllables[0].spoken  # its o is the phone uo, of which e is a near miss
    parts = PartScore("initial", "p", "m", 0), PartScore("final", "o", "e", 0), PartScore("tone", "4", "4", 1)
    assert is_complete(Scores((SyllableScore(reading, Span(0, 0.3), *parts),), ()))
