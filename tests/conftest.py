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


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--fail-on-skip", action="store_true", help="fail the run if any test is skipped")


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --fail-on-skip forbids.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
