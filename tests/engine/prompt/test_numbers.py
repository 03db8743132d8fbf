import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.prompt import read_prompt


def said(text):
    return "".join(syllable.text for syllable in read_prompt(text).syllables)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("10010元", "一万零一十元"),
        ("22,000人", "两万两千人"),
        ("１５岁", "十五岁"),
        ("1990-1995年", "一九九零到一九九五年"),
        ("2000年前", "两千年前"),
        ("2024-01-05", "二零二四年一月五日"),
        ("2:05", "两点零五分"),
        ("比分是3:2", "比分是三比二"),
        ("¥12.5", "十二点五元"),
        ("20%-30%", "百分之二十到三十"),
        ("2/3", "三分之二"),
        ("-5°C", "零下五摄氏度"),
        ("2 个月", "两个月"),
        ("2月2号", "二月二号"),
        ("第2次", "第二次"),
        ("请打110", "请打幺幺零"),
        ("110个", "一百一十个"),
        ("010-1234", "零幺零幺二三四"),
        ("90后", "九零后"),
        ("5G和MP3", "和"),
    ],
)
def test_digits_are_said_as_their_context_asks(text, words):
    assert said(text) == words


def test_both_forms_pass_where_speakers_differ(accepted):
    assert accepted("200") == "er4/liang2 bai3"
    assert accepted("电话17").endswith("shi2 qi1")
    assert accepted("电话177").endswith("yao1/yi1 qi1 qi1")


def value_of(words):
    for name, size in (("亿", 10**8), ("万", 10**4), ("千", 1000), ("百", 100), ("十", 10)):
        count, found, rest = words.rpartition(name)
        if found:
            return (value_of(count) or 1) * size + value_of(rest)
    return sum("零一二三四五六七八九".index(digit) for digit in words.replace("两", "二"))


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10**12))
def test_a_quantity_keeps_its_value(number):
    assert value_of(said(f"{number}元").removesuffix("元")) == number
