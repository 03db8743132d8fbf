from pathlib import Path

import numpy as np
import pytest
import soundfile

PARTS = ("initial", "final", "tone")


@pytest.fixture
def silence(tmp_path: Path) -> Path:
    soundfile.write(tmp_path / "silence.wav", np.zeros(16000), 16000)
    return tmp_path / "silence.wav"


def parts(result: dict) -> list[dict]:
    return [syllable[name] for syllable in result["syllables"] for name in PARTS if syllable[name]]


def test_the_json_of_a_recording(zhengyin, sentences) -> None:
    audio, text = sentences[0]
    outcome = zhengyin("score", audio, "--text", text, "--json")
    (result,) = outcome.objects
    assert outcome.status == 0
    assert list(result) == ["audio", "status", "reason", "extra", "syllables"]
    assert (result["audio"], result["status"], result["reason"]) == (str(audio), "scored", None)
    read = zhengyin("read", text, "--json").objects[0]["syllables"]
    assert [(s["text"], s["pinyin"]) for s in result["syllables"]] == [(s["text"], s["pinyin"]) for s in read]
    times = [syllable[edge] for syllable in result["syllables"] for edge in ("start", "end")]
    assert times == sorted(times)
    assert all(list(part) == ["expected", "heard", "score", "verdict", "advice"] for part in parts(result))
    assert np.mean([part["verdict"] == "good" for part in parts(result)]) > 0.6


def test_strictness_changes_verdicts_and_not_scores(zhengyin, sentences) -> None:
    audio, text = sentences[0]
    lenient, strict = (
        parts(zhengyin("score", audio, "--text", text, "--strictness", level, "--json").objects[0])
        for level in (0, "exacting")
    )
    assert [part["score"] for part in lenient] == [part["score"] for part in strict]
    assert sum(p["verdict"] == "good" for p in lenient) > sum(p["verdict"] == "good" for p in strict)


def test_people_are_told_of_each_fault_in_words(zhengyin, sentences) -> None:
    audio, text = sentences[0]
    command = ("score", audio, "--text", text, "--strictness", 100)
    judged, shown = parts(zhengyin(*command, "--json").objects[0]), zhengyin(*command).out
    wrong = [part for part in judged if part["verdict"] == "wrong"]
    assert shown.count(" wrong") >= len(wrong) > 0
    assert all(part["advice"] in shown for part in wrong)
    assert all((part["advice"] is None) == (part["verdict"] == "good") for part in judged)


def test_a_list_answers_every_row_in_order(zhengyin, sentences, silence: Path, tmp_path: Path) -> None:
    bad = [("absent.wav", "猫"), (silence.name, "猫"), (sentences[0][0], "?!"), ("", "猫")]
    rows = [sentences[0], *bad * 12, *sentences[1:]]
    (tmp_path / "list.tsv").write_text("".join(f"{a}\t{t}\n" for a, t in [("audio", "text"), *rows]), "utf-8")
    outcome = zhengyin("score", "--list", tmp_path / "list.tsv", "--json")
    assert outcome.status == 1
    assert [(found["audio"], found["status"]) for found in outcome.objects] == [
        (str(row[0]), "refused" if row in bad else "scored") for row in rows
    ]
    alone = zhengyin("score", rows[-1][0], "--text", rows[-1][1], "--json").objects[0]
    assert [p["score"] for p in parts(outcome.objects[-1])] == pytest.approx(
        [p["score"] for p in parts(alone)], abs=1e-3
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("silence.wav", "你好", "No speech"),
        ("notes.wav", "你好", "not audio"),
        ("silence.wav", "?!", "nothing to read"),
    ],
)
def test_what_cannot_be_scored_is_refused(zhengyin, silence: Path, name: str, text: str, cause: str) -> None:
    silence.with_name("notes.wav").write_text("These are notes.")
    command = ("score", silence.with_name(name), "--text", text)
    for_people, for_programs = zhengyin(*command), zhengyin(*command, "--json")
    (result,) = for_programs.objects
    assert (for_people.status, for_people.out, for_programs.status) == (1, "", 1)
    assert (result["status"], result["syllables"]) == ("refused", [])
    assert cause in result["reason"]
    assert result["reason"] in for_people.err


@pytest.mark.parametrize(
    "arguments",
    [
        "score",
        "score a.wav",
        "score a.wav --list b.tsv",
        "score --list b.tsv --text 猫",
        "score a.wav --text 猫 --strictness 101",
        "score a.wav --text 猫 --strictness nan",
        "score a.wav --text 猫 --method gop4",
        "lessons",
    ],
)
def test_wrong_arguments(zhengyin, arguments: str) -> None:
    outcome = zhengyin(*arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
