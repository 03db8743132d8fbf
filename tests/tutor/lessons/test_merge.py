from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.tutor.lessons.merge import merge_entries
from zhengyin.tutor.lessons.records import Entry

READINGS = st.sampled_from(["", "chang2", "zhang3", "hang2"])
FILES = st.lists(
    st.builds(Entry, st.sampled_from("长行"), READINGS, st.sampled_from(["", "a", "b"])), max_size=6
)
law = settings(derandomize=True, max_examples=300, deadline=None, database=None)


@st.composite
def lessons(draw) -> tuple[Entry, ...]:
    return tuple(replace(entry, correction=draw(READINGS)) for entry in merge_entries((), draw(FILES)))


@law
@given(lessons(), FILES)
def test_importing_again_changes_nothing(kept, file) -> None:
    once = merge_entries(kept, file)
    assert merge_entries(once, file) == once


@law
@given(lessons(), FILES)
def test_order_and_corrections_are_kept_and_no_prompt_is_doubled(kept, file) -> None:
    merged = merge_entries(kept, file)
    assert [(e.text, e.correction) for e in merged[: len(kept)]] == [(e.text, e.correction) for e in kept]
    assert len({(entry.text, entry.pinyin) for entry in merged}) == len(merged)


@law
@given(lessons(), FILES)
def test_every_reading_in_the_file_arrives(kept, file) -> None:
    merged = merge_entries(kept, file)
    for arrival in file:
        assert any(e.text == arrival.text and arrival.pinyin in ("", e.pinyin, e.correction) for e in merged)


def test_a_mended_file_revises_its_prompt() -> None:
    kept = (Entry("长", "chang2", "long"), Entry("猫", "mao2", "cat"))
    file = [Entry("猫", "mao1"), Entry("长", "zhang3", "to grow"), Entry("长", "chang2", "lengthy")]
    assert merge_entries(kept, file) == (
        Entry("长", "chang2", "lengthy"),
        Entry("猫", "mao1", "cat"),
        Entry("长", "zhang3", "to grow"),
    )
