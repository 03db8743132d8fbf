import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.engine.timing import HOP
from zhengyin.training.editing import join, syllables
from zhengyin.training.labels import Label, Utterance


@settings(derandomize=True, deadline=None)
@given(order=st.lists(st.integers(0, 4), min_size=1, max_size=6), margin=st.integers(0, 5))
def test_labels_stay_on_their_audio_through_cutting_and_joining(order, margin):
    labels = tuple(
        Label(str(n), (("m",), ("a",)), (1,), (10 * n + 2, 10 * n + 4, 10 * n + 9)) for n in range(5)
    )
    source = Utterance(np.repeat(np.arange(5, dtype=np.float32), 10 * HOP), labels)
    joined = join([syllables(source, n, n + 1, margin) for n in order])
    assert [int(label.pinyin) for label in joined.labels] == order
    assert [round(np.median(joined.samples[label.samples])) for label in joined.labels] == order
