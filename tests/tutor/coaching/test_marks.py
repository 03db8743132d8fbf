from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.tutor.coaching.marks import CREDIT, Mark, mark_of

PARTS = st.lists(
    st.tuples(st.sampled_from(["initial", "final", "tone"]), st.sampled_from(list(CREDIT))), min_size=1
)


def test_sounds_and_tones_are_marked_apart():
    assert mark_of([("initial", "good"), ("final", "doubtful"), ("tone", "wrong")]) == Mark(50, 75, 0)


def test_one_doubt_in_a_long_text_is_not_full_marks():
    assert mark_of([("tone", "doubtful"), *[("final", "good")] * 999]).overall == 99


@settings(derandomize=True, max_examples=50)
@given(PARTS)
def test_putting_a_part_right_never_lowers_the_mark(parts):
    before, after = mark_of(parts), mark_of([(parts[0][0], "good"), *parts[1:]])
    assert 0 <= before.overall <= after.overall <= 100
    assert (before.overall == 100) == all(verdict == "good" for _, verdict in parts)
