"""The tuning's way to the kiosks, and the tries that are offered for it."""

import base64
import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from zhengyin.engine.softmax import CLASSES, SoftmaxLayer
from zhengyin.engine.templates import MODEL_FOLDER, shipped_templates
from zhengyin.engine.tuning.records import Tuning
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.archive import ATTEMPTS, MANIFEST
from zhengyin.tutor.records.exporting import export_class, export_records
from zhengyin.tutor.records.informative import informative_examples
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.roster import Enrolment, add_learner, learners
from zhengyin.tutor.records.tunings import reset_tuning, set_tuning
from zhengyin.tutor.tuning.stored import ANOTHER_MODEL, TUNING_FILE, StoredTuning, tuning_in_use


def shifted_by(shift):
    return StoredTuning.of(Tuning(SoftmaxLayer.load(MODEL_FOLDER), np.full(2 * [len(CLASSES)], shift)))


def shift_of(store):
    tuning, _ = tuning_in_use(store.home)
    return tuning and tuning.shifts[0, 0]


def class_file(store, name="class.zip"):
    export_class(store, store.home / name)
    return store.home / name


def test_a_tuning_and_its_removal_reach_a_kiosk_and_an_old_file_undoes_neither(store, new_store):
    kiosk, files = new_store(), []
    for change in (1, 2, None):
        set_tuning(store, shifted_by(change)) if change else reset_tuning(store)
        files.append(class_file(store, f"{change}.zip"))
        for path in reversed(files):
            merge(kiosk, path)
            assert shift_of(kiosk) == change


def test_a_machine_that_never_tuned_removes_nothing(store, new_store):
    set_tuning(store, shifted_by(1))
    export_records(other := new_store(), other.home / "records.zip")
    for path in (class_file(other), other.home / "records.zip"):
        assert not merge(store, path).tuning
    assert shift_of(store) == 1


def test_a_tuning_for_another_model_travels_but_is_not_used(store, new_store):
    set_tuning(store, replace(shifted_by(1), model="0" * 64))
    merge(kiosk := new_store(), class_file(store))
    tuning, problem = tuning_in_use(kiosk.home)
    assert (tuning, str(problem)) == (None, ANOTHER_MODEL)


@pytest.mark.parametrize(
    "damage",
    [
        {"shifts": shifted_by(np.nan).shifts},
        {"shifts": shifted_by(1000).shifts},
        {"layer": base64.b64encode(bytes(10)).decode()},
        {"layer": "not base64"},
        {"model": 3},
    ],
)
def test_a_class_file_with_a_damaged_tuning_changes_nothing(store, new_store, tmp_path, damage):
    add_learner(store, Enrolment("Anna"))
    set_tuning(store, shifted_by(1))
    with zipfile.ZipFile(class_file(store)) as whole, zipfile.ZipFile(tmp_path / "bad.zip", "w") as damaged:
        manifest = json.loads(whole.read(MANIFEST))
        manifest["tuning"]["stored"] |= damage
        damaged.writestr(MANIFEST, json.dumps(manifest))
        damaged.writestr(ATTEMPTS, "")
    with pytest.raises(StorageError, match="damaged"):
        merge(kiosk := new_store(), tmp_path / "bad.zip")
    assert not learners(kiosk) and tuning_in_use(kiosk.home) == (None, None)


def test_a_damaged_file_is_ignored_with_a_reason_and_can_be_reset(store):
    (store.home / TUNING_FILE).write_text('{"format": "Zhengyin tuning", "version": 1}')
    assert "damaged" in str(tuning_in_use(store.home)[1])
    assert reset_tuning(store) and tuning_in_use(store.home) == (None, None)


def test_common_confusions_and_close_calls_are_offered_first_and_judged_ones_never(store, practise):
    anna = add_learner(store, Enrolment("Anna")).id
    low, close = shipped_templates().sound_threshold / 200, shipped_templates().tone_threshold
    slips = [{"sh": ("s", low)}] * 4 + [{"sh": ("x", low)}, {"4": ("2", close)}, {"i": ("i", 0.99)}, {}]
    attempts = [practise(store, anna, slips=each) for each in slips]
    heard = [one.heard for one in informative_examples(store, [anna])]
    assert set(heard[:2]) == {"s", "2"} and len(heard) == 7
    assert heard.index("2") < heard.index("x") < heard.index("i")
    for attempt in attempts[:3]:
        store.overrule(attempt.id, (0, "initial"), "good")
    heard = [one.heard for one in informative_examples(store, [anna])]
    assert heard[:2] == ["2", "x"] and heard.count("s") == 1
