import pytest

from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.tutor.spelling import spell_final, spell_initial


@pytest.mark.parametrize(
    ("final", "initial", "pinyin", "zhuyin"),
    [
        ("uei", "sh", "ui", "ㄨㄟ"),
        ("uei", "", "wei", "ㄨㄟ"),
        ("v", "j", "ü", "ㄩ"),
        ("u", "j", "u", "ㄨ"),
        ("i", "zh", "i", "ㄭ"),
        ("i", "j", "i", "ㄧ"),
        ("ar", "n", "ar", "ㄚㄦ"),
        ("er", "", "er", "ㄦ"),
        ("ong", "", "ong", "ㄨㄥ"),
    ],
)
def test_a_final_is_spelt_as_it_is_written_after_its_initial(final, initial, pinyin, zhuyin):
    assert spell_final(final, initial, "mainland") == pinyin
    assert spell_final(final, initial, "taiwan") == zhuyin


def test_every_sound_that_could_be_heard_has_a_name_in_zhuyin():
    initials, finals = (set(sounds) for sounds in zip(*LEGAL.values(), strict=True))
    names = {spell_initial(initial, "taiwan") for initial in initials - {""}}
    assert len(names) == 21
    names |= {spell_final(final, initial, "taiwan") for final in finals for initial in initials}
    assert all(name and "ㄅ" <= min(name) <= max(name) <= "ㄭ" for name in names)
