"""The whole command, on a few syllables."""

import sys

import pytest

from zhengyin.engine.timing import HOP
from zhengyin.training import evaluate
from zhengyin.training.corpus import Corpus
from zhengyin.training.encoder import Encoder
from zhengyin.training.labels import Label, save_labels
from zhengyin.training.methods import comparison, mixtures, native_models, papers, short_runs


@pytest.fixture
def run(monkeypatch):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["evaluate", *map(str, arguments)])
        evaluate.main()

    return run


@pytest.fixture
def corpus(speech, s_syllables, tmp_path, monkeypatch):
    """Folders as training leaves them, with rough labels and an untrained encoder."""
    lines = [
        f"{speech / clip['audio']}\ta\t{split}" for clip in s_syllables[:2] for split in ("train", "dev")
    ]
    (tmp_path / "clips.tsv").write_text("\n".join(["audio\tspeaker\tsplit", *lines]), encoding="utf-8")
    clips = Corpus(tmp_path, tmp_path)
    edges = [(4, 14, len(clips.samples(clip)) // HOP) for clip in range(len(lines))]
    labels = {clip: (Label("sa1", (("s",), ("a",)), (1,), each),) for clip, each in enumerate(edges)}
    save_labels(tmp_path / "labels.json", labels)
    (tmp_path / "encoder.pt").touch()
    monkeypatch.setattr(native_models, "saved_encoder", lambda _: Encoder())
    monkeypatch.setattr(short_runs, "pretrained_encoder", Encoder)  # no download
    monkeypatch.setattr(mixtures, "_GAUSSIANS", 2)
    monkeypatch.setattr(comparison, "_ENCODER_SECONDS", 3)
    monkeypatch.setattr(comparison, "_FOLDS", 2)
    return tmp_path, tmp_path


def test_every_method_is_tabled_and_a_second_run_redoes_nothing(
    run, labelled_list, corpus, tmp_path, monkeypatch
):
    out = tmp_path / "out"
    arguments = (labelled_list, "--compare", out, "--corpus", *corpus, "--real", "near")
    run(*arguments)
    tables = (out / "tables.md").read_text(encoding="utf-8")
    assert "| near (real) | 16 | 9 | 33 | 9 | 16 | 0 |" in tables
    assert all(f"| {name} | {figure} | " in tables for name, figure in papers.F1.items())
    assert "| Transfer MFC | Log posterior | F1 | +8.2 | too few errors |" in tables
    assert all(f"| {better} | {worse} | F1 | " in tables for better, worse in papers.F1_CLAIMS)
    assert {each.stem for each in out.glob("*.png")} == {
        "natives",
        "thresholds",
        "roc-sounds",
        "roc-encoders",
    }
    monkeypatch.setattr(comparison, "write_plots", lambda *_: None)  # slow, and never kept
    stages = {path: path.stat().st_mtime_ns for path in out.rglob("*.pickle")}
    run(*arguments)
    assert {path: path.stat().st_mtime_ns for path in out.rglob("*.pickle")} == stages
    assert (out / "tables.md").read_text(encoding="utf-8") == tables


def test_a_list_without_errors_gets_what_needs_no_learning_and_an_edit_is_noticed(
    run, labelled_list, tmp_path
):
    header, _, *rows = labelled_list.read_text(encoding="utf-8").splitlines()
    for count in (1, 2):
        (tmp_path / "right.tsv").write_text("\n".join([header, *rows[: 2 * count : 2]]), encoding="utf-8")
        run(tmp_path / "right.tsv", "--compare", tmp_path)
        tables = (tmp_path / "tables.md").read_text(encoding="utf-8")
        assert f"| right | {count} |" in tables and "| right | gop3 |" in tables and "F1" not in tables


def test_without_compare_it_prints_the_figures(run, labelled_list, capsys):
    run(labelled_list)
    assert capsys.readouterr().out.startswith("near 50 refused=5.9 ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"audio,text,pinyin,errors\na.wav,,ma1,", "has no column audio"),
        (b"audio\ttext\tpinyin\terrors\nlost.wav\t\tma1\t", "row 1: there is no file 'lost.wav'"),
        (b"audio\ttext\tpinyin\terrors\nbad.tsv\t\tma1\t0:vowel", "row 1: '0:vowel' is not like"),
        (b"audio\ttext\tpinyin\terrors\nbad.tsv\t\tma1\t", "cannot be read as audio"),
        ("audio\ttext".encode("utf-16"), "not text in UTF-8"),
        (b"", "No recording"),
    ],
)
def test_a_bad_list_is_refused_with_the_cause(run, tmp_path, capsys, content, cause):
    (tmp_path / "bad.tsv").write_bytes(content)
    with pytest.raises(SystemExit, match="1"):
        run(tmp_path / "bad.tsv", "--compare", tmp_path / "out")
    assert cause in capsys.readouterr().err
