from pathlib import Path

import pytest

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.voice.clips import TeacherClips, audio_path


@pytest.fixture
def words(tmp_path: Path) -> Path:
    path = tmp_path / "Week 3.csv"
    path.write_text("hanzi,pinyin,meaning\n猫,māo,cat\n狗,gǒp,dog\n旅行,,trip\n", encoding="utf-8")
    return path


def test_show_prints_every_row_and_stores_nothing(zhengyin, words: Path, home: Path) -> None:
    outcome = zhengyin("lessons", "show", words, "--json")
    cat, dog, trip = outcome.objects
    shipped = audio_path(read_prompt("猫"), home)
    assert cat.pop("audio") == (shipped and str(shipped))
    assert cat == {"lesson": "Week 3", "text": "猫", "pinyin": "mao1", "meaning": "cat"}
    assert (dog["status"], dog["line"], dog["pinyin"]) == ("refused", 3, None)
    assert trip["pinyin"] == "lv3 xing2"
    assert outcome.status == 1
    assert not list(home.iterdir())


def test_import_reports_a_bad_row_and_adds_the_rest_once(zhengyin, words: Path) -> None:
    built_in = zhengyin("lessons", "show", "--json").objects
    first, second = zhengyin("lessons", "import", words), zhengyin("lessons", "import", words)
    assert first.status == 1
    assert "line 3" in first.err
    assert "2 added" in first.out
    assert "0 added" in second.out
    installed = zhengyin("lessons", "show", "--json")
    assert installed.status == 0
    assert [found["text"] for found in installed.objects[len(built_in) :]] == ["猫", "旅行"]
    assert "猫  māo  cat" in zhengyin("lessons", "show").out


def test_a_missing_file_is_refused(zhengyin, tmp_path: Path) -> None:
    outcome = zhengyin("lessons", "import", tmp_path / "absent.csv")
    assert (outcome.status, outcome.out) == (1, "")
    assert "absent.csv cannot be opened" in outcome.err


def test_show_gives_the_path_of_a_teachers_recording(zhengyin, words: Path, home: Path) -> None:
    recording = TeacherClips(home).write(read_prompt("猫"), b"OggS")
    assert zhengyin("lessons", "show", words, "--json").objects[0]["audio"] == str(recording)
