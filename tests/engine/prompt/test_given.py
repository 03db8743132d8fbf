import pytest

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import read_prompt


@pytest.mark.parametrize(
    ("text", "pinyin", "readings"),
    [
        ("长大", "chang2 da4", "chang2 da4"),
        ("你好", "nǐ hǎo", "ni2 hao3"),
        ("我很好", "wo3 hen2 hao3", "wo3/wo2 hen2 hao3"),
        ("一定", "yi1 ding4", "yi2 ding4"),
        ("一定", "yi2 ding4", "yi2 ding4"),
        ("东西", "dong1 xi1", "dong1 xi1"),
        ("东西", "dōngxi", "dong1 xi5"),
        ("学生", "xuésheng", "xue2 sheng5/sheng1"),
        ("哪儿", "nǎr", "nar3"),
        ("花儿", "hua1 er2", "hua1 er2"),
        ("平安", "píngān", "ping2 an1"),
        ("银行", "yin hang", "yin2 hang2"),
        ("110", "yāo yāo líng", "yao1 yao1 ling2"),
        ("110", "yì bǎi yī shí", "yi4 bai3 yi1 shi2"),
        ("我用iPhone", "wǒ yòng iPhone", "wo3 yong4"),
        ("得", "de2", "de2"),
        ("", "yi1", "yi1"),
        ("", "ma", "ma5"),
        ("\U00032000", "ma3", "ma3"),
    ],
)
def test_the_users_pinyin_wins_and_sandhi_still_applies(accepted, text, pinyin, readings):
    assert accepted(text, pinyin) == readings


@pytest.mark.parametrize(
    ("text", "pinyin", "message"),
    [
        ("你好吗", "ni3 ma5", "3 syllables and the pinyin has 2. They part at syllable 2, where 好"),
        ("你好吗", "ni3 hao3", "吗, syllable 3, has no pinyin"),
        ("你好", "ni3 hao3 ma5", "“ma”, syllable 3, has no character"),
        ("你好", "ni3 hoa3", "“hoa3” at syllable 2"),
        ("你好", "ni 好", "“好” is not pinyin"),
    ],
)
def test_a_mismatch_names_its_place(text, pinyin, message):
    with pytest.raises(PromptError, match=message):
        read_prompt(text, pinyin)
