from zhengyin.engine.softmax import CLASSES
from zhengyin.training.expectations import expectations_of

TEACHER, THINK = [("l", "ao", 3), ("sh", "i_zh", 1)], [("f", "an", 3), ("s", "i_z", 1)]
SH, S = CLASSES.index("sh"), CLASSES.index("s")


def test_the_word_gives_a_sound_away_and_a_syllable_is_no_witness_for_itself(pool_of):
    odd, alone = [TEACHER[0], THINK[1]], THINK[1:]
    pool = pool_of([("", word) for word in [TEACHER] * 20 + [THINK] * 20 + [odd, alone]])
    table = expectations_of(pool, tokens=84)
    in_teacher, in_think, in_odd, by_itself = (table[pool.labels[clip][-1].token] for clip in (0, 20, 40, 41))
    assert in_teacher[SH] == 0 > -1.5 > in_teacher[S]
    assert in_think[S] == 0 > -1.5 > in_think[SH]
    assert in_odd[S] < in_teacher[S]
    assert not by_itself.any()
