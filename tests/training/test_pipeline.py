"""The whole training command, on a minute of speech and for two steps."""

import csv

import numpy as np
import pytest
import soundfile

from zhengyin.engine.acoustics import listen
from zhengyin.engine.scorer import Scorer
from zhengyin.training import __main__ as pipeline
from zhengyin.training import batches, fine_tuning, pruning, rounds
from zhengyin.training.encoder import Encoder
from zhengyin.training.export import as_network, softmax_of
from zhengyin.training.trials.lists import read_list


@pytest.fixture
def small_corpus(speech, tmp_path):
    clips = read_list(speech / "clips.tsv")
    rows = []
    for split in ("train", "dev"):
        sentences = [
            c for c in clips if c["split"] == split and len(c["text"]) > 6 and float(c["seconds"]) < 3.5
        ]
        rows += list({clip["speaker"]: clip for clip in sentences}.values())[:4]
        rows += [clip for clip in clips if clip["split"] == split and not clip["text"]][:4]
    rows = [row | {"audio": speech / row["audio"]} for row in rows]
    with (tmp_path / "clips.tsv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter="\t")
        writer.writeheader()
        writer.writerows([*rows, rows[0] | {"audio": "never-opened.wav", "split": "test"}])
    return rows


@pytest.mark.filterwarnings("ignore")
def test_training_resumes_and_writes_a_model_that_the_engine_runs(small_corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "pretrained_encoder", Encoder)  # no download
    monkeypatch.setattr(batches, "_ROW_FRAMES", 150)
    monkeypatch.setattr(pruning, "_BATCHES", 3)
    # Two steps teach too little to pass for the prompt.
    monkeypatch.setattr("zhengyin.engine.scorer.require_speech", lambda hearing: None)
    monkeypatch.setattr("zhengyin.engine.scorer.require_prompt", lambda scores: None)
    work, model = tmp_path / "work", tmp_path / "model"
    pipeline.train(pipeline.Options(tmp_path, work, model, steps=2, rows=1))
    stages = "samples.int16 aligner.pt labels.json examples/0.pt first.pt heard.json second.pt"
    checkpoints = [work / name for name in stages.split()]
    written = [path.stat().st_mtime_ns for path in checkpoints]
    pipeline.train(pipeline.Options(tmp_path, work, model, steps=2, rows=1))
    assert [path.stat().st_mtime_ns for path in checkpoints] == written

    samples = soundfile.read(small_corpus[0]["audio"], dtype="float32")[0]
    scorer, encoder = Scorer(model=model), fine_tuning.saved_encoder(work / "encoder.pt")
    exported = listen(scorer.encoder, scorer.softmax, samples)
    unquantized = listen(as_network(encoder), softmax_of(encoder), samples)
    assert np.corrcoef(exported.phones.ravel(), unquantized.phones.ravel())[0, 1] > 0.99
