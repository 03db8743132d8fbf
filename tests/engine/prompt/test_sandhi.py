import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.prompt import read_prompt


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("展览馆", "zhan2 lan2 guan3"),
        ("小老鼠", "xiao3/xiao2 lao2 shu3/shu5"),
        ("我很好", "wo3/wo2 hen2 hao3"),
        ("好，我来", "hao3 wo3 lai2"),
        ("水果很甜", "shui2 guo2/guo3 hen3 tian2"),
        ("姐姐", "jie3 jie5"),
        ("哪里", "na2 li3/li5"),
        ("一天", "yi4 tian1"),
        ("第一天", "di4 yi1 tian1"),
        ("一级", "yi1/yi4 ji2"),
        ("看一看", "kan4 yi2/yi5 kan4"),
        ("不去", "bu2 qu4"),
        ("好不好", "hao3 bu5/bu4 hao3"),
        ("难啊", "nan2 a5/na5"),
        ("yi1 tian1", "yi4 tian1"),
        ("yi1 fu5", "yi1 fu5"),
        ("bu4 qu4", "bu2 qu4"),
        ("bu4 dui4", "bu4/bu2 dui4"),
    ],
)
def test_tones_in_unbroken_speech(accepted, text, readings):
    assert accepted(text) == readings


@pytest.mark.parametrize(("text", "kept"), [("你好", "ni3"), ("不去", "bu4"), ("一天", "yi1")])
def test_a_pause_allows_the_dictionary_tone(text, kept):
    first = read_prompt(text).syllables[0]
    assert [str(first.pinyin)] == [str(reading) for reading in first.before_pause] == [kept]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["我", "想", "买", "很", "五", "把", "雨伞", "水果", "展览馆"]),
        min_size=2,
        max_size=7,
    )
)
def test_a_run_of_third_tones_may_all_rise_but_the_last(words):
    *rising, last = read_prompt("".join(words)).syllables
    assert all(2 in {reading.tone for reading in syllable.accepted} for syllable in rising)
    assert last.spoken.tone == 3
    assert 3 not in {reading.tone for reading in rising[-1].accepted}
