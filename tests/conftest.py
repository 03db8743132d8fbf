"""Fixtures for every test."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def speech() -> Path:
    """The folder of real speech, with its `clips.tsv`."""
    folder = os.environ.get("ZHENGYIN_SPEECH")
    if not folder:
        pytest.skip("set ZHENGYIN_SPEECH to a folder with a clips.tsv")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty data folder, so that no test touches the developer's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ZHENGYIN_HOME", str(folder))
    return folder
