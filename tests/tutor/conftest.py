"""Stores, and made-up attempts to put in them."""

import csv
import itertools
from pathlib import Path

import numpy as np
import pytest

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.attempt import Attempt
from zhengyin.tutor.records.store import Store


@pytest.fixture
def store(home: Path) -> Store:
    return Store(home)


@pytest.fixture(scope="session")
def new_store(tmp_path_factory: pytest.TempPathFactory):
    """Another machine."""
    return lambda: Store(tmp_path_factory.mktemp("machine"))


@pytest.fixture(scope="session")
def practise():
    """Saves an attempt. `slips` maps what was expected to what was heard and its score. The rest score 1."""
    seeds = itertools.count()

    def save(store: Store, learner: str = "home", text: str = "是", slips=None, **details) -> Attempt:
        def part(kind, expected: str) -> PartScore:
            return PartScore(kind, expected, *(slips or {}).get(expected, (expected, 1.0)))

        prompt = read_prompt(text, details.pop("pinyin", ""))
        syllables = tuple(
            SyllableScore(
                said,
                Span(0.0, 0.1),
                part("initial", said.initial) if said.initial else None,
                part("final", said.final),
                part("tone", str(said.tone)),
            )
            for said in (syllable.spoken for syllable in prompt.syllables)
        )
        noise = np.random.default_rng(next(seeds)).uniform(-0.5, 0.5, details.pop("samples", 800))
        recording = Recording(noise.astype(np.float32), 16000)
        return store.save_attempt(prompt, Scores(syllables, ()), recording, learner=learner, **details)

    return save


@pytest.fixture(scope="session")
def first_tones(speech: Path) -> list[tuple[Path, str]]:
    """Single syllables said in the first tone, each with its pinyin less the tone."""
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == "dev"]
    return [(speech / r["audio"], r["pinyin"][:-1]) for r in rows if not r["text"] and r["pinyin"][-1] == "1"]
