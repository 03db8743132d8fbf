from zhengyin.engine.phones import KIND_COLUMNS, PHONES, spelling, units_of
from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.engine.prompt.records import Reading


def test_every_legal_syllable_is_made_of_the_models_phones_with_or_without_erhua():
    for letters, (initial, final) in LEGAL.items():
        for erhua in (False, True):
            for unit in units_of(Reading(letters, initial, final, 1, erhua)):
                assert set(unit.phones) <= set(PHONES)
                assert unit.phones[0] in PHONES[KIND_COLUMNS[unit.kind]]


def test_a_phone_is_spelled_as_in_the_syllable_that_it_came_from():
    for letters in ("bo", "duo", "zi", "zhi", "ji", "yue", "wei", "an", "lv"):
        reading = Reading(letters, *LEGAL[letters], 1)
        spelled = tuple(spelling(unit.phones[0], reading.initial) for unit in units_of(reading))
        assert spelled == LEGAL[letters]
