import numpy as np

from zhengyin.engine.phones import COLUMN, PHONES
from zhengyin.training.accents import as_heard
from zhengyin.training.labels import unit_count

WRITTEN = [("sh", "i_zh", 4), ("s", "a", 1)] * 20


def test_a_habit_changes_a_label_but_one_unclear_phone_does_not(pool_of):
    pool = pool_of([("standard", WRITTEN), ("southern", WRITTEN)])
    heard = np.full((unit_count(pool.labels), len(PHONES)), -6, dtype=np.float32)
    for label in (*pool.labels[0], *pool.labels[1]):
        heard[label.units, [COLUMN[unit[0]] for unit in label.phones]] = 0
    # The same evidence, in one sh of the first speaker's and in all of the second's.
    for label in (pool.labels[0][0], *pool.labels[1][::2]):
        heard[label.units[0], [COLUMN["sh"], COLUMN["s"]]] = -2, 0
    standard, southern = as_heard(pool, heard).values()
    assert standard == pool.labels[0]
    assert {label.phones for label in southern} == {(("s",), ("i_z", "i_zh")), (("s",), ("a",))}
