from pathlib import Path

import pytest
from openpyxl import Workbook

from zhengyin.tutor.batch.recording_list import read_recording_list
from zhengyin.tutor.errors import TableError

EXPECTED = [("a 1.wav", "你好，老师", "", "Zoë"), ("b.wav", "", "mā", "Li")]


def listed(path: Path) -> list[tuple[str, ...]]:
    return [(row.audio, row.text, row.pinyin, row.speaker) for row in read_recording_list(path)]


@pytest.mark.parametrize(
    "text",
    [
        "audio\ttext\tpinyin\tspeaker\na 1.wav\t你好，老师\t\tZoë\nb.wav\t\tmā\tLi",
        "Homework;;\r\n;;\r\nSpeaker ;Notes;PINYIN;Text;Audio file\r\n"
        "Zoë;;;你好，老师;a 1.wav\r\n;;\r\nLi;x;mā;;b.wav",
        "录音,文本,拼音,姓名\na 1.wav, 你好，老师 ,,Zoë\n# late\nb.wav,,mā,Li\n,,,",
        "a 1.wav,你好，老师,,Zoë\nb.wav,,mā,Li",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_as_people_save_it(tmp_path: Path, text: str, encoding: str) -> None:
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    assert listed(tmp_path / "list.csv") == EXPECTED


def test_a_workbook(tmp_path: Path) -> None:
    workbook = Workbook()
    for row in [("audio", "text", "pinyin", "speaker"), *EXPECTED]:
        workbook.active.append(row)
    workbook.create_sheet("Notes").append(["Due on Friday"])
    workbook.save(tmp_path / "list.xlsx")
    assert listed(tmp_path / "list.xlsx") == EXPECTED


def test_paths_from_windows_and_macos_are_found_beside_the_list(tmp_path: Path) -> None:
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips" / "Zoë.wav").touch()
    (tmp_path / "list.csv").write_text("audio,text\nclips\\Zoe\u0308.wav,猫", encoding="utf-8")
    assert read_recording_list(tmp_path / "list.csv")[0].path.samefile(tmp_path / "clips" / "Zoë.wav")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "headings"), ("audio,speaker\na.wav,Li", "text or pinyin"), ("audio,text\n", "no recordings")],
)
def test_a_file_that_is_not_a_list_is_refused(tmp_path: Path, text: str, cause: str) -> None:
    (tmp_path / "list.csv").write_text(text)
    with pytest.raises(TableError, match=cause):
        read_recording_list(tmp_path / "list.csv")
