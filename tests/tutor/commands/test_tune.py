"""`zhengyin tune`, for a teacher who accepts a first tone in place of a second."""

import csv
import json

import numpy as np
import pytest

from zhengyin.tutor.tuning.stored import TUNING_FILE


@pytest.fixture
def listed(tmp_path):
    def write(rows, headings=("audio", "pinyin", "errors")):
        with (path := tmp_path / "list.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([headings, *rows])
        return path

    return write


@pytest.fixture
def rows(first_tones):
    return [
        (audio, f"{letters}2", "") if number % 2 else (audio, f"{letters}4", "0:tone:1")
        for number, (audio, letters) in enumerate(first_tones[:50])
    ]


def test_a_habit_is_learnt_and_used_until_it_is_reset(zhengyin, listed, rows, home):
    def marked(*options):
        tones = [one["syllables"][0]["tone"] for one in zhengyin("score", "--json", *options).objects]
        return np.array([tone["verdict"] == "wrong" for tone in tones])

    tuned = zhengyin("tune", "--list", listed(rows[:30]), "--json")
    (outcome,) = tuned.objects
    assert (tuned.status, outcome["status"]) == (0, "kept")
    assert 1 - outcome["after"] < (1 - outcome["before"]) / 2
    others = ("--list", listed(rows[30:]))
    assert marked(*others)[1::2].mean() <= 0.2 and marked(*others)[::2].mean() >= 0.9
    assert marked(*others, "--save").tolist() == marked(*others).tolist()

    document = json.loads((home / TUNING_FILE).read_bytes())
    (home / TUNING_FILE).write_text(json.dumps(document | {"model": "0" * 64}))
    assert "another version of the model" in zhengyin("score", *others).err
    ignored = marked(*others)
    assert ignored.mean() >= 0.9
    assert "removed" in zhengyin("tune", "--reset").out
    assert not (home / TUNING_FILE).exists()
    assert marked(*others).tolist() == ignored.tolist()


def test_random_verdicts_are_rejected_though_accepting_everything_would_agree_better(
    zhengyin, listed, rows, home
):
    random = np.random.default_rng(0)
    tossed = [
        (*row[:2], " ".join(f"0:{kind}" for kind in ("initial", "final", "tone") if random.random() < 0.15))
        for row in rows[:30]
    ]
    (outcome,) = zhengyin("tune", "--list", listed(tossed), "--json").objects
    assert outcome["status"] == "inconsistent"
    assert not (home / TUNING_FILE).exists()


def test_it_says_how_many_more_verdicts_it_needs(zhengyin, listed, rows):
    assert "Give 40 more" in zhengyin("tune").out
    copies = zhengyin("tune", "--list", listed(rows[:2] * 15))
    assert (copies.status, "Give 18 more" in copies.out) == (1, True)


def test_a_list_without_errors_is_refused_and_bad_rows_are_left_out(zhengyin, listed, rows):
    unjudged = zhengyin("tune", "--list", listed([row[:2] for row in rows], ("audio", "pinyin")))
    assert (unjudged.status, "column headed errors" in unjudged.err) == (1, True)
    cells = ["1:tone", "0:vowel", "０：Tone; 0: final"]
    mixed = [(*row[:2], cell) for row, cell in zip(rows, cells, strict=False)] + [("lost.wav", "ma1", "")]
    result = zhengyin("tune", "--list", listed(mixed), "--json")
    reasons = ["past the last syllable", "“0:vowel” is not an error", "lost.wav"]
    assert all(reason in line for reason, line in zip(reasons, result.err.splitlines(), strict=True))
    assert result.objects[0]["recordings"] == 1
