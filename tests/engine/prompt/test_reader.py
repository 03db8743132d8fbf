import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import read_prompt, readings_of, to_script

with Path(__file__).with_name("sentences.tsv").open(encoding="utf-8") as file:
    SENTENCES = list(csv.DictReader(file, delimiter="\t"))

# Random Unicode seldom reaches the rules, so these are mixed in.
TRICKY = st.lists(
    st.sampled_from(
        [
            *"一不儿兒好你我得地了着长个啊嗯姓单第年点々〇⼈𠀀𰻞 ，“”0129２²٣:./-%¥℃anrü'ǎㄋㄦˇ˙\n\0\ud800",
            "ni3",
            "r5",
        ]
    ),
    max_size=12,
).map("".join)
ANY_TEXT = st.one_of(st.text(), TRICKY)
STANDARDS = st.sampled_from(["mainland", "taiwan"])


def accepts(text, reading):
    syllables, names = read_prompt(text).syllables, reading.split()
    return len(syllables) == len(names) and all(
        name in map(str, syllable.accepted) for name, syllable in zip(names, syllables, strict=True)
    )


def test_sentences_accept_the_right_reading():
    assert [row["text"] for row in SENTENCES if not accepts(row["text"], row["right"])] == []


def test_sentences_reject_the_wrong_reading():
    assert [row["text"] for row in SENTENCES if accepts(row["text"], row["wrong"])] == []


def test_a_prompts_own_pinyin_gives_the_same_speech():
    for row in SENTENCES:
        first = read_prompt(row["text"]).syllables
        for spelling in ("pinyin", "spoken"):
            again = read_prompt(row["text"], " ".join(str(getattr(each, spelling)) for each in first))
            assert all(a.spoken in b.accepted for a, b in zip(first, again.syllables, strict=True)), row[
                "text"
            ]


@settings(derandomize=True, deadline=None, max_examples=600)
@given(ANY_TEXT, st.one_of(st.just(""), ANY_TEXT), STANDARDS)
def test_any_text_is_read_or_refused(text, pinyin, standard):
    try:
        prompt = read_prompt(text, pinyin, standard)
    except PromptError as refusal:
        assert str(refusal).endswith(".")
        return
    assert prompt.syllables
    for syllable in prompt.syllables:
        assert syllable.spoken in syllable.accepted
        assert len({*syllable.accepted, *syllable.before_pause}) == len(
            syllable.accepted + syllable.before_pause
        )


@settings(derandomize=True, deadline=None)
@given(ANY_TEXT, STANDARDS)
def test_any_text_can_be_converted_and_looked_up(text, standard):
    assert len(to_script(text, "traditional")) == len(to_script(text, "simplified")) == len(text)
    readings = readings_of(text, standard)
    assert len(set(readings)) == len(readings)


def test_punctuation_and_latin_words_are_shown_but_not_scored():
    prompt = read_prompt("“我用iPhone 和MP3，好吗？”")
    assert prompt.before == "“"
    assert [(each.text, each.after) for each in prompt.syllables] == [
        ("我", ""),
        ("用", "iPhone"),
        ("和", "MP3，"),
        ("好", ""),
        ("吗", "？”"),
    ]


def test_words_and_erhua_are_marked():
    syllables = read_prompt("银行在哪儿").syllables
    assert [(each.text, each.ends_word) for each in syllables[:2]] == [("银", False), ("行", True)]
    assert (syllables[-1].text, str(syllables[-1].pinyin)) == ("哪儿", "nar3")


def test_look_alikes_are_read_as_their_characters(accepted):
    assert accepted("⻓\u200b城⼈々") == "chang2 cheng2 ren2 ren2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "nothing to read"),
        ("……！", "nothing to read"),
        ("hello", "“hello” at syllable 1"),
        ("ni hao", "no tones"),
        ("好" * 1001, "syllable 1,000"),
        ("ma1" * 1001, "syllable 1,000"),
        ("你\U00032000", "syllable 2, is not in the dictionary"),
    ],
)
def test_refusals_say_why(text, message):
    with pytest.raises(PromptError, match=message):
        read_prompt(text)


def test_the_longest_prompt_is_read():
    assert len(read_prompt("我很好得地为一" * 142 + "好" * 6).syllables) == 1000


def test_the_taiwan_standard_has_its_own_readings(accepted):
    assert accepted("垃圾") == "la1 ji1"
    assert accepted("垃圾", standard="taiwan") == "le4 se4"
    assert accepted("星期", standard="taiwan").startswith("xing1 qi2")
    assert accepted("方法", standard="taiwan") == "fang1 fa3"
    assert accepted("頭髮", standard="taiwan").startswith("tou2 fa3")
    assert accepted("我和他", standard="taiwan") == "wo3 he2/han4 ta1"
    assert accepted("我和他") == "wo3 he2 ta1"


def test_a_lone_character_accepts_its_everyday_readings_only(accepted):
    assert accepted("长") == "chang2/zhang3"
    assert accepted("好") == "hao3"


def test_the_menu_offers_rare_readings_too():
    assert {"hao3", "hao4"} == set(map(str, readings_of("好")))
    assert {"chang2", "zhang3"} == set(map(str, readings_of("長")))
    assert str(readings_of("哪儿")[0]) == "nar3"
    assert readings_of("a") == []


def test_scripts_are_converted_by_word():
    assert to_script("头发，发现", "traditional") == "頭髮，發現"
    assert to_script("看著著名的乾隆", "simplified") == "看着著名的乾隆"


def test_threads_read_alike():
    texts = [row["text"] for row in SENTENCES]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_prompt, texts)) == list(map(read_prompt, texts))
