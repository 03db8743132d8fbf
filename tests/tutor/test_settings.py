import sys
from pathlib import Path

import pytest

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.home import data_folder
from zhengyin.tutor.settings import Settings


def test_settings_are_remembered(home: Path) -> None:
    assert Settings.load(home) == Settings()
    chosen = Settings(strictness=80, standard="taiwan", last_lesson="第三课", last_prompt=4)
    chosen.save(home)
    assert Settings.load(home) == chosen


def test_an_unusable_value_takes_its_default(home: Path) -> None:
    (home / "settings.json").write_text(
        '{"format": "Zhengyin settings", "version": 1,'
        ' "strictness": 500, "standard": "mars", "theme": "pink",'
        ' "last_prompt": "2", "last_lesson": "Week 1"}'
    )
    assert Settings.load(home) == Settings(last_lesson="Week 1")


def test_newer_settings_are_not_written_over(home: Path) -> None:
    stored = '{"format": "Zhengyin settings", "version": 2}'
    (home / "settings.json").write_text(stored)
    with pytest.raises(StorageError, match="newer"):
        Settings().save(home)
    assert (home / "settings.json").read_text() == stored


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_the_owner_can_read_the_data(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    folder = tmp_path / "我的 data" / "zhengyin"
    monkeypatch.setenv("ZHENGYIN_HOME", str(folder))
    Settings().save(data_folder())
    assert [path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())] == [0o700, 0o600]
