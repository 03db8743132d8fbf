import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.assignments import assignments
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.class_view import class_view
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.exporting import export_records
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.pins import check_pin
from zhengyin.tutor.records.recordings import DAY, Retention, apply_retention, set_retention
from zhengyin.tutor.records.roster import Enrolment, add_learner, delete_learner
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import strictness_for


def test_an_attempt_comes_back_as_it_was_saved(store, practise, home) -> None:
    saved = practise(store, text="你好，爱！", slips={"h": (None, 0.0), "n": ("l", 1 / 3)}, lesson="One")
    assert Store(home).attempts() == [saved]
    assert (saved.text, saved.pinyin, saved.lesson) == ("你好，爱！", "ni3 hao3 ai4", "One")
    assert [part.score for part in saved.scores.syllables[0].parts] == [1 / 3, 1, 1]
    assert len(saved.prompt().syllables) == 3
    assert store.recording(saved.id).seconds == 0.05
    assert {path.stat().st_mode & 0o777 for path in home.iterdir()} == {0o600}


def test_the_teachers_verdict_stands_beside_the_score(store, practise) -> None:
    attempt = practise(store, slips={"sh": ("s", 0.0)})
    part = attempt.scores.syllables[0].initial
    overruled = store.overrule(attempt.id, (0, "initial"), "good")
    assert (overruled.scores, overruled.verdict(0, part, Strictness())) == (attempt.scores, "good")
    assert store.overrule(attempt.id, (0, "initial"), None).verdict(0, part, Strictness()) == "wrong"
    with pytest.raises(RecordsError, match="no tone in syllable 2"):
        store.overrule(attempt.id, (1, "tone"), "good")


def test_writers_share_a_new_store_with_a_reader(home, practise) -> None:
    with ThreadPoolExecutor(4) as pool:
        saved = list(pool.map(lambda _: practise(Store(home)).id, range(12)))
    store = Store(home)
    with store.reading() as connection:
        connection.execute("SELECT * FROM attempts").fetchone()
        saved.append(practise(store).id)
    assert {attempt.id for attempt in store.attempts()} == set(saved)


def test_a_full_disk_is_named_and_loses_nothing_older(store, practise, tmp_path) -> None:
    older = practise(store, samples=50_000)
    export_records(store, exported := tmp_path / "records.zip")
    whole = exported.read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, limits[1]))
    try:
        with pytest.raises(StorageError, match="is full"):
            practise(store, samples=50_000)
        with pytest.raises(StorageError, match="cannot be saved"):
            export_records(store, exported)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Store(store.home).attempts() == [older]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [whole]


def test_kills_lose_nothing_that_was_shown() -> None:
    script = Path(__file__).parents[3] / "benchmarks" / "records_kills.py"
    run = subprocess.run([sys.executable, script, "--kills", "4"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "4 kills" in run.stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [("PRAGMA user_version = 2", "newer"), ("PRAGMA application_id = 1", "damaged"), ("", "damaged")],
)
def test_a_newer_or_foreign_store_is_refused_untouched(store, change: str, cause: str) -> None:
    if change:
        with closing(sqlite3.connect(store.path)) as connection:
            connection.execute(change)
    else:
        store.path.write_text("These are notes. " * 99)
    before = store.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Store(store.home)
    assert store.path.read_bytes() == before


def test_the_stored_samples_of_version_1_open(home, new_store, contents) -> None:
    stored = Path(__file__).parent / "stored"
    shutil.copy(stored / "records-1.sqlite", home / "records.sqlite")
    opened, merged = Store(home), new_store()
    merge(merged, stored / "export-1.zip")
    assert contents(opened) == contents(merged)
    for store in (opened, merged):
        (row,) = class_view(store).rows
        (attempt,) = store.attempts(row.learner.id)
        assert (row.learner.name, attempt.text, attempt.overrulings) == ("Zoë", "是", {(0, "tone"): "wrong"})
        assert row.marks == [33]
        assert store.recording(attempt.id).seconds == 0.05
        assert strictness_for(store, row.learner.id) == Strictness(25, 75, locked=True)
        assert [(one.lesson, str(one.due)) for one in assignments(store)] == [("Week 1", "2027-02-01")]
    assert check_pin(merged, "1234", row.learner.id)


def test_old_recordings_go_but_scores_and_judged_ones_stay(store, practise, monkeypatch) -> None:
    with monkeypatch.context() as flat_battery:
        flat_battery.setattr(time, "time", lambda: 5.0)
        judged, _ = practise(store, time=1.0), practise(store, time=2.0)
    store.overrule(judged.id, (0, "tone"), "good")
    assert apply_retention(store) == 0
    later = time.time() + (Retention().days + 1) * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    practise(store)
    assert [attempt.has_recording for attempt in store.attempts()] == [True, False, True]


def test_the_cap_drops_the_oldest_and_a_merge_does_not_bring_them_back(store, practise, tmp_path) -> None:
    attempts = [practise(store, samples=200_000) for _ in range(4)]
    store.overrule(attempts[0].id, (0, "tone"), "good")
    export_records(store, tmp_path / "old.zip")
    assert set_retention(store, Retention(megabytes=1)) == 2
    merge(store, tmp_path / "old.zip")
    assert [attempt.has_recording for attempt in store.attempts()] == [True, False, False, True]
    assert store.path.stat().st_size < 1_000_000


def test_a_deleted_learner_leaves_no_trace_and_stays_deleted(store, practise, contents, tmp_path) -> None:
    learner = add_learner(store, Enrolment("Wilhelmina"))
    store.overrule(practise(store, learner.id).id, (0, "tone"), "good")
    ((_, flac),) = contents(store)[1]
    export_records(store, tmp_path / "old.zip")
    delete_learner(store, learner.id)
    assert merge(store, tmp_path / "old.zip").left_out == 1
    assert contents(store) == [[], [], [], [(learner.id,)]]
    on_disk = b"".join(path.read_bytes() for path in store.home.iterdir())
    assert b"Wilhelmina" not in on_disk
    assert flac[200:232] not in on_disk
    with pytest.raises(RecordsError, match="deleted"):
        practise(store, learner.id)
