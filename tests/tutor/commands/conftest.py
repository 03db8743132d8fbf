import csv
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from zhengyin.tutor.cli import main


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str

    @property
    def objects(self) -> list[dict]:
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def zhengyin(capsys: pytest.CaptureFixture[str]):
    """Runs the command in this process."""

    def run(*arguments: object) -> Outcome:
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def sentences(speech: Path) -> list[tuple[Path, str]]:
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == "dev"]
    return [(speech / row["audio"], row["text"]) for row in rows if 8 <= len(row["text"]) <= 16][:3]
