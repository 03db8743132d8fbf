import pytest

from zhengyin.engine.likeness import NEAR_MISS, sound_likenesses
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scores import PartScore, Span, SyllableScore


@pytest.mark.parametrize(
    ("pinyin", "initial", "final", "likeness"),
    [
        ("bo1", "b", "o", 1),
        ("bo1", "b", "e", NEAR_MISS),
        ("bo1", "b", "ou", NEAR_MISS),
        ("bo1", "d", "uo", NEAR_MISS),
        ("bo1", "b", "i", 0),
        ("bu4", "b", "o", NEAR_MISS),
        ("si4", "s", "e", NEAR_MISS),
        ("se4", "s", "i", NEAR_MISS),
        ("si4", "s", "v", 0),
        ("le4", "l", "i", 0),
        ("nar3", "n", "a", NEAR_MISS),
        ("wanr2", "", "uangr", NEAR_MISS),
        ("nar3", "n", "ur", 0),
    ],
)
def test_a_final_is_near_by_its_sound_and_not_its_spelling(pinyin, initial, final, likeness):
    reading = read_prompt(pinyin).syllables[0].spoken
    syllable = SyllableScore(
        reading,
        Span(0, 1),
        PartScore("initial", reading.initial, initial, 0.5) if reading.initial else None,
        PartScore("final", reading.final + "r" * reading.erhua, final, 0.5),
        PartScore("tone", "1", "1", 0.5),
    )
    assert sound_likenesses(syllable)[-1] == likeness
