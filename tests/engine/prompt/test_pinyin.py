import csv
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Reading
from zhengyin.engine.prompt.inventory import NASALS
from zhengyin.engine.prompt.pinyin import (
    LEGAL,
    is_pinyin,
    marked,
    parse_pinyin,
    parse_reading,
    written_parts,
    zhuyin,
)

READINGS = [
    Reading(letters, *parts, tone, erhua)
    for letters, parts in LEGAL.items()
    for tone in range(1, 6)
    for erhua in (False, True)
    if not (erhua and (letters in NASALS or letters in ("e", "er")))
]
WITH_VOWELS = [reading for reading in READINGS if reading.letters not in NASALS]


@pytest.mark.parametrize("spell", [str, marked, zhuyin])
def test_every_syllable_survives_each_spelling(spell):
    assert [parse_reading(spell(reading)) for reading in READINGS] == READINGS


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(READINGS), min_size=1, max_size=8),
    st.sampled_from([str, marked, zhuyin]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_phrases_survive_each_spelling(readings, spell, form):
    assert parse_pinyin(unicodedata.normalize(form, " ".join(map(spell, readings)))) == readings


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WITH_VOWELS), min_size=1, max_size=8))
def test_numbers_need_no_spaces_and_may_be_capitals(readings):
    assert parse_pinyin("".join(map(str, readings)).upper()) == readings


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lǜchá", "lv4 cha2"),
        ("nu:3 hai2", "nv3 hai2"),
        ("lüe4 lue4 jv3", "lve4 lve4 ju3"),
        ("Xī'ān Xī’ān xīān xiān", "xi1 an1 xi1 an1 xi1 an1 xian1"),
        ("rènao dàngāo liànài", "re4 nao5 dan4 gao1 lian4 ai4"),
        ("xue2sheng ma0", "xue2 sheng5 ma5"),
        ("nǎr nar3 na3r na3 r5", "nar3 nar3 nar3 nar3"),
        ("nǚ'ér fùrén", "nv3 er2 fu4 ren2"),
        ("nĭ hăo", "ni3 hao3"),
        ("ｎｉ３ hao³ mɑ", "ni3 hao3 ma5"),
        ("dōng·xi jiàn//miàn", "dong1 xi5 jian4 mian4"),
        ("ㄋㄧˇㄏㄠˇ ㄇㄚ˙", "ni3 hao3 ma5"),
    ],
)
def test_pinyin_as_people_type_it(typed, meant):
    assert " ".join(map(str, parse_pinyin(typed))) == meant


@pytest.mark.parametrize("typed", ["hoa3", "hao6", "hǎo4", "shǒǔ", "bv3", "shuo1n"])
def test_an_illegal_syllable_is_named_with_its_place(typed):
    with pytest.raises(PromptError, match=f"{typed}.* syllable 2"):
        parse_pinyin(f"ni3 {typed}")


@pytest.mark.parametrize(
    ("name", "parts", "written", "bopomofo"),
    [
        ("gui4", ("g", "uei"), ("g", "uì"), "ㄍㄨㄟˋ"),
        ("liu2", ("l", "iou"), ("l", "iú"), "ㄌㄧㄡˊ"),
        ("yuan3", ("", "van"), ("", "yuǎn"), "ㄩㄢˇ"),
        ("lve4", ("l", "ve"), ("l", "üè"), "ㄌㄩㄝˋ"),
        ("zhi1", ("zh", "i"), ("zh", "ī"), "ㄓ"),
        ("nar3", ("n", "a"), ("n", "ǎr"), "ㄋㄚˇㄦ"),
        ("ma5", ("m", "a"), ("m", "a"), "˙ㄇㄚ"),
        ("ng2", ("", "ng"), ("", "ńg"), "ㄫˊ"),
    ],
)
def test_parts_and_spellings(name, parts, written, bopomofo):
    reading = parse_reading(name)
    assert (reading.initial, reading.final) == parts
    assert written_parts(reading) == written
    assert zhuyin(reading) == bopomofo


def test_pinyin_is_told_from_other_columns():
    assert all(map(is_pinyin, ["nǐ hǎo", "ni3hao3", "ni hao", "Xi'an", "wǒ jiào David"]))
    assert not any(map(is_pinyin, ["hello", "green tea", "tea", "你好", "你好 nǐ hǎo", "12", "", "Lesson 1"]))


def test_the_pinyin_of_real_speech_is_legal(speech):
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        spellings = {row["pinyin"] for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)}
    assert {" ".join(map(str, parse_pinyin(spelling))) for spelling in spellings} == spellings
