from itertools import pairwise, product
from pathlib import Path

import pytest

from zhengyin.engine.clips import VOICE_FOLDER
from zhengyin.engine.prompt import Prompt, readings_of
from zhengyin.engine.prompt.inventory import LEGAL
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.lessons.typed import has_characters
from zhengyin.tutor.voice.clips import audio_path

CONTRASTS = "zh/z ch/c sh/s j/zh q/ch x/sh b/p d/t g/k j/q zh/ch z/c n/l r/l an/ang en/eng in/ing u/v i/v"


@pytest.fixture(scope="module")
def course(tmp_path_factory: pytest.TempPathFactory) -> tuple[Lesson, ...]:
    return Library(tmp_path_factory.mktemp("empty")).lessons()


@pytest.fixture(scope="module")
def prompts(course: tuple[Lesson, ...]) -> set[Prompt]:
    return {entry.prompt() for lesson in course for entry in lesson.entries}


def prompts_of(course: tuple[Lesson, ...], title: str) -> list[Prompt]:
    return [entry.prompt() for lesson in course if lesson.name.startswith(title) for entry in lesson.entries]


def difference(first: Prompt, second: Prompt) -> set[str]:
    """The two sounds that set a minimal pair apart, or none if it is not one."""
    if len(first.syllables) != len(second.syllables):
        return set()
    changes = []
    for a, b in ((a.spoken, b.spoken) for a, b in zip(first.syllables, second.syllables, strict=True)):
        # The i of jiao comes with the j, so jiao and zhao differ in one sound.
        glide = a.initial in ("j", "q", "x") and a.final == f"i{b.final}"
        parts = [(a.initial, b.initial), (a.tone, b.tone), *[(a.final, b.final)] * (not glide)]
        changes += [set(part) for part in parts if part[0] != part[1]]
    return changes[0] if len(changes) == 1 else set()


def test_each_lesson_is_a_sitting_with_a_title_in_both_languages(course: tuple[Lesson, ...]) -> None:
    assert course[0].name == "First steps"
    for lesson in course:
        assert has_characters(lesson.chinese_name)
        assert 8 <= len(set(lesson.entries)) == len(lesson.entries) <= 20


def test_there_are_600_prompts_and_each_has_its_clip(prompts: set[Prompt], home: Path) -> None:
    assert len({prompt.text for prompt in prompts}) >= 600
    assert [prompt.text for prompt in prompts if not audio_path(prompt, home)] == []
    assert {audio_path(prompt, home) for prompt in prompts} == set(VOICE_FOLDER.glob("*.opus"))
    assert sum(path.stat().st_size for path in VOICE_FOLDER.iterdir()) < 15e6


def test_pinyin_is_given_only_to_choose_among_the_dictionarys_readings(course: tuple[Lesson, ...]) -> None:
    given = [entry.prompt() for lesson in course for entry in lesson.entries if entry.pinyin]
    assert given
    assert all(each.pinyin in readings_of(each.text) for prompt in given for each in prompt.syllables)


def test_every_initial_and_final_is_taught(prompts: set[Prompt]) -> None:
    readings = {syllable.spoken for prompt in prompts for syllable in prompt.syllables}
    initials, finals = map(set, zip(*LEGAL.values(), strict=True))
    assert {reading.initial for reading in readings} == initials
    assert finals - {reading.final for reading in readings} == {"m", "n", "ng", "ê"}  # only interjections


@pytest.mark.parametrize("contrast", CONTRASTS.split())
def test_a_minimal_pair_stands_side_by_side(course: tuple[Lesson, ...], contrast: str) -> None:
    pairs = pairwise(prompts_of(course, "Minimal pairs"))
    assert any(difference(*pair) == set(contrast.split("/")) for pair in pairs)


def test_the_four_tones_and_all_twenty_pairs_are_taught(course: tuple[Lesson, ...]) -> None:
    assert [str(p.syllables[0].spoken) for p in prompts_of(course, "Tones")[:4]] == [
        "ma1",
        "ma2",
        "ma3",
        "ma4",
    ]
    pairs = {tuple(each.pinyin.tone for each in p.syllables) for p in prompts_of(course, "Tone pairs")}
    assert pairs == set(product((1, 2, 3, 4), (1, 2, 3, 4, 5)))


def test_every_kind_of_sandhi_is_taught(course: tuple[Lesson, ...]) -> None:
    syllables = [syllable for prompt in prompts_of(course, "Sandhi") for syllable in prompt.syllables]
    changes = {(str(syllable.pinyin), syllable.spoken.tone) for syllable in syllables}
    assert changes >= {("hen3", 2), ("yi1", 1), ("yi1", 2), ("yi1", 4), ("bu4", 2), ("bu4", 4)}


def test_the_neutral_tone_and_erhua_lessons_have_them_throughout(course: tuple[Lesson, ...]) -> None:
    assert {prompt.syllables[-1].spoken.tone for prompt in prompts_of(course, "Tones: the neutral")} == {5}
    assert {prompt.syllables[-1].spoken.erhua for prompt in prompts_of(course, "Erhua")} == {True}


@pytest.mark.parametrize(
    "title",
    ["Level 1", "Level 2", "Level 3", "For English", "For French", "For Japanese", "For Korean"],
)
def test_each_level_and_pack_has_words_and_sentences(course: tuple[Lesson, ...], title: str) -> None:
    assert {prompt.text[-1] in "。？！" for prompt in prompts_of(course, title)} == {True, False}
