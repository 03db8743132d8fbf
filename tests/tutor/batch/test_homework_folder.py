from pathlib import Path

import pytest

from zhengyin.tutor.batch.homework_folder import read_homework_folder
from zhengyin.tutor.errors import TableError
from zhengyin.tutor.lessons.records import Entry, Lesson

WEEK = Lesson("Week 1", (Entry("你好！"), Entry("长", "zhang3")))


@pytest.mark.parametrize(
    ("name", "lesson", "expected"),
    [
        ("Anna/你好.m4a", None, ("Anna", "你好", "")),
        ("Li_Wei_ma1.WAV", None, ("Li Wei", "ma1", "")),
        ("Anna - 02.mp3", WEEK, ("Anna", "长", "zhang3")),
        ("Anna/你好.m4a", WEEK, ("Anna", "你好！", "")),
        ("Anna.m4a", Lesson("Poem", (Entry("床前"),)), ("Anna", "床前", "")),
        ("Anna/3.m4a", WEEK, None),
        ("Anna/3.m4a", None, None),
        ("Anna/新录音 3.m4a", None, None),
        ("你好.m4a", None, None),
    ],
)
def test_a_name_gives_the_learner_and_the_prompt(tmp_path: Path, name: str, lesson, expected) -> None:
    (tmp_path / name).parent.mkdir(exist_ok=True)
    for file in (name, "._Anna_1.m4a", "notes.csv"):
        (tmp_path / file).touch()
    (found,) = read_homework_folder(tmp_path, lesson)
    assert (None if found.problem else (found.speaker, found.text, found.pinyin)) == expected


def test_a_folder_with_a_list_follows_it(tmp_path: Path) -> None:
    with pytest.raises(TableError, match="no recordings"):
        read_homework_folder(tmp_path)
    (tmp_path / "list.csv").write_text("audio,text,speaker,lesson\na.m4a,猫,Anna,Pets\n", "utf-8")
    assert [(one.speaker, one.lesson) for one in read_homework_folder(tmp_path)] == [("Anna", "Pets")]
