import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from zhengyin.engine.errors import PromptError
from zhengyin.tutor.errors import LessonError, StorageError
from zhengyin.tutor.lessons.library import ImportCounts, Library
from zhengyin.tutor.lessons.reader import read_lessons, read_pasted
from zhengyin.tutor.lessons.records import Entry, Lesson, numbered_pinyin

WEEK = "Week 1"
WORDS = "长大 chángdà to grow up\n猫 māo cat\n狗"


@pytest.fixture
def library(home: Path) -> Library:
    library = Library(home)
    assert library.import_lessons(read_pasted(WORDS, WEEK).lessons) == ImportCounts(added=3, updated=0)
    return library


def readings(lesson: Lesson) -> list[str]:
    return [numbered_pinyin(entry.prompt()) for entry in lesson.entries]


def test_every_built_in_prompt_can_be_read(home: Path) -> None:
    lessons = Library(home).lessons()
    assert lessons
    for lesson in lessons:
        assert lesson.built_in
        assert all(entry.meaning and entry.prompt().syllables for entry in lesson.entries)


def test_importing_again_keeps_corrections_and_order(library: Library, home: Path) -> None:
    library.correct_syllable(WEEK, 0, 0, "zhǎng")
    library.move_entry(WEEK, 0, 2)
    counts = library.import_lessons(read_pasted(f"{WORDS} dog\n鱼", WEEK).lessons)
    assert counts == ImportCounts(added=1, updated=1)
    assert readings(Library(home).lesson(WEEK)) == ["mao1", "gou3", "zhang3 da4", "yu2"]


def test_a_built_in_lesson_takes_a_correction_and_can_be_restored(home: Path) -> None:
    library = Library(home)
    shipped = library.lessons()
    library.correct_entry(shipped[0].name, 0, "ní hǎo")
    assert Library(home).lessons()[0].entries[0].correction == "ni2 hao3"
    assert library.lessons()[0].chinese_name == shipped[0].chinese_name
    library.delete_lesson(shipped[0].name)
    assert library.lessons() == shipped


def test_editing(library: Library) -> None:
    library.add_entry(WEEK, Entry("鱼", "yú", " fish "))
    library.delete_entry(WEEK, 0)
    library.rename_lesson(WEEK, "Animals")
    assert library.lessons()[-1] == Lesson(
        "Animals", (Entry("猫", "mao1", "cat"), Entry("狗"), Entry("鱼", "yu2", "fish"))
    )
    library.delete_lesson("Animals")
    assert all(lesson.built_in for lesson in library.lessons())


@pytest.mark.parametrize(
    ("edit", "error"),
    [
        (lambda library: library.add_entry(WEEK, Entry("猫", "māo")), LessonError),
        (lambda library: library.add_entry(WEEK, Entry("!")), PromptError),
        (lambda library: library.correct_entry(WEEK, 1, "mop1"), PromptError),
        (lambda library: library.correct_syllable(WEEK, 1, 1, "ma1"), LessonError),
        (lambda library: library.move_entry(WEEK, 0, 3), LessonError),
        (lambda library: library.delete_entry("Week 2", 0), LessonError),
        (lambda library: library.create_lesson(WEEK), LessonError),
        (lambda library: library.rename_lesson(WEEK, " "), LessonError),
    ],
)
def test_a_refused_edit_changes_nothing(library: Library, edit, error) -> None:
    before = library.lessons()
    with pytest.raises(error):
        edit(library)
    assert library.lessons() == before


def test_an_export_carries_corrections_to_another_machine(library: Library, tmp_path: Path) -> None:
    export, other = tmp_path / "week.zhengyin", Library(tmp_path)
    for reading in ("chang1", "zhang3"):
        library.correct_syllable(WEEK, 0, 0, reading)
        library.export_lesson(WEEK, export)
        other.import_lessons(read_lessons(export).lessons)
        assert readings(other.lesson(WEEK)) == [f"{reading} da4", "mao1", "gou3"]
    assert library.import_lessons(read_lessons(export).lessons) == ImportCounts(added=0, updated=0)


@pytest.mark.parametrize("name", ["../x", "=1+1", "<b>Zoë</b>", "C:\\con"])
def test_a_name_is_only_text(home: Path, name: str) -> None:
    Library(home).create_lesson(name)
    assert Library(home).lessons()[-1].name == name
    assert {path.stem for path in home.iterdir()} == {"lessons"}


def test_the_first_stored_format_still_opens(home: Path) -> None:
    shutil.copy(Path(__file__).parent / "stored" / "lessons-1.json", home / "lessons.json")
    assert Library(home).lesson(WEEK).entries == (
        Entry("长", "chang2", "to grow", "zhang3"),
        Entry("猫"),
        Entry("", "ma1"),
    )


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ('{"format": "Zhengyin lessons", "version": 2, "lessons": []}', "newer"),
        ('{"format": "Zhengyin lessons", "version": 1, "lessons": [{"name": 3}]}', "damaged"),
        ('{"format": "Zhengyin less', "damaged"),
    ],
)
def test_a_newer_or_damaged_library_is_refused_untouched(home: Path, stored: str, cause: str) -> None:
    (home / "lessons.json").write_text(stored)
    with pytest.raises(StorageError, match=cause):
        Library(home).create_lesson(WEEK)
    assert (home / "lessons.json").read_text() == stored


def test_a_full_disk_loses_nothing(library: Library, home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def full(_: int) -> None:
        raise OSError(errno.ENOSPC, "No space left on device")

    before = library.lessons()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        library.delete_lesson(WEEK)
    assert library.lessons() == before
    assert not list(home.glob(".draft*"))


def test_edits_made_at_once_are_all_kept(home: Path) -> None:
    names = {f"Week {number}" for number in range(12)}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: Library(home).create_lesson(name), names))
    assert {lesson.name for lesson in Library(home).lessons() if not lesson.built_in} == names
