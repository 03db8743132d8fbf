import csv
import subprocess
import sys
from pathlib import Path

from zhengyin.tutor.cli import main
from zhengyin.tutor.commands import records
from zhengyin.tutor.records.pins import check_pin, has_pin, set_pin
from zhengyin.tutor.records.roster import Enrolment, import_learners
from zhengyin.tutor.records.store import Store


def test_homework_goes_from_a_list_to_the_gradebook(zhengyin, sentences, home, tmp_path, monkeypatch) -> None:
    (audio, text), (_, other), _ = sentences
    import_learners(Store(home), [Enrolment("Li"), Enrolment("Li")])
    (tmp_path / "Week 1.txt").write_text(f"{text}\n{other}\n", "utf-8")
    rows = [f"{audio}\t{text}\t{speaker}\n" for speaker in ("=Zoë", "=Zoë", "Li")]
    (tmp_path / "list.tsv").write_text("".join(["audio\ttext\tspeaker\n", *rows]), "utf-8")
    zhengyin("lessons", "import", tmp_path / "Week 1.txt")
    saved = zhengyin("score", "--list", tmp_path / "list.tsv", "--save", "--json")
    assert [found["status"] for found in saved.objects] == ["scored", "scored", "refused"]
    assert "Several learners" in saved.objects[2]["reason"]
    assert "1 attempt to" in zhengyin("records", "export", tmp_path / "kiosk.zip").out
    zhengyin("records", "export", "--class-file", tmp_path / "class.zip")

    monkeypatch.setenv("ZHENGYIN_HOME", str(tmp_path / "other"))
    assert "3 new learners, 1 lesson" in zhengyin("records", "merge", tmp_path / "class.zip").out
    merged = zhengyin("records", "merge", tmp_path / "list.tsv", tmp_path / "kiosk.zip")
    assert merged.status == 1
    assert "list.tsv is not a Zhengyin export" in merged.err
    assert "1 new attempt, 0 new learners" in merged.out
    assert zhengyin("records", "gradebook", tmp_path / "grades.csv").status == 0
    zoe, *_ = csv.DictReader((tmp_path / "grades.csv").read_text("utf-8-sig").splitlines())
    assert (zoe["Learner"], zoe["Attempts"], zoe["Week 1 completion %"]) == ("'=Zoë", "1", "50")


def test_a_lost_pin_is_reset(zhengyin, home: Path) -> None:
    set_pin(Store(home), "1234")
    assert zhengyin("records", "reset-pin").status == 0
    assert not has_pin(Store(home))


def test_scoring_loads_no_store_and_no_qt() -> None:
    program = """import sys, zhengyin.tutor.cli as cli
cli.main(["score", "absent.wav", "--text", "?"])
print([name for name in sys.modules if "tutor.records" in name or "PySide6" in name])"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "[]\n"


def test_the_teachers_pin_is_set_only_if_it_is_typed_twice_alike(store, monkeypatch) -> None:
    for typed, status in ((["2468", "2469"], 1), (["2468", "2468"], 0)):
        monkeypatch.setattr(records, "getpass", lambda _, typed=typed: typed.pop())
        assert main(["records", "set-pin"]) == status
        assert check_pin(store, "2468") == (status == 0)
