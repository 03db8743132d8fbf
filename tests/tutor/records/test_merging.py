import json
import time
import zipfile
from datetime import date
from itertools import permutations
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.assignments import Assignment, assign, assignments
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.class_view import class_view
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.exporting import export_class, export_records
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.roster import (
    Enrolment,
    add_learner,
    delete_learner,
    learner_called,
    learners,
    update_learner,
)
from zhengyin.tutor.records.strictness import class_strictness, set_class_strictness, strictness_for
from zhengyin.tutor.settings import Settings

ACTIONS = ("practise", "hand in", "overrule", "rename", "strictness", "delete", "rescore", "pass on")
STEPS = st.lists(
    st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS), st.integers(0, 3)), min_size=6, max_size=14
)
CLOCKS = st.tuples(*[st.sampled_from([0.0, 1.8e9, 4e9])] * 3)


def exported(store) -> Path:
    export_records(store, path := store.home / "export.zip")
    return path


@settings(
    max_examples=10, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(STEPS, CLOCKS, st.permutations([0, 1, 2, 0]))
def test_merging_is_complete_order_free_and_repeatable(
    new_store, practise, contents, steps, clocks, order
) -> None:
    kiosks = [new_store() for _ in clocks]
    made = {}
    for machine, action, n in steps:
        store = kiosks[machine]
        with patch.object(time, "time", return_value=clocks[machine]):
            learner = learner_called(store, "AB"[n % 2]).id
            identity = learner[::-1] if action == "hand in" else None
            try:
                attempt = practise(store, learner, slips={"4": ("1", n / 3)}, identity=identity, samples=0)
            except RecordsError:
                continue
            made[attempt.id] = learner
            if action in ("overrule", "hand in"):
                store.overrule(attempt.id, (0, "tone"), ("good", "wrong", "doubtful", None)[n])
            elif action == "rename":
                update_learner(store, learner, Enrolment("AB"[n % 2], group=str(machine)))
            elif action == "strictness":
                set_class_strictness(store, Strictness(n, machine))
            elif action == "delete":
                delete_learner(store, learner)
            elif action == "rescore":
                made[practise(store, learner, replaces=attempt.id, samples=0).id] = learner
            elif action == "pass on":
                merge(kiosks[n % 3], exported(store))
    files = [exported(store) for store in kiosks]
    fresh = new_store()
    for machine in order:
        merge(fresh, files[machine])
    for path in reversed(files):
        merge(kiosks[0], path)
    assert contents(fresh) == contents(kiosks[0])
    assert class_view(fresh) == class_view(kiosks[0])
    attempts, _, _, deleted = contents(fresh)
    kept = {identity for identity, learner in made.items() if not {(identity,), (learner,)} & set(deleted)}
    assert {row[0] for row in attempts} == kept


def test_a_change_beats_what_it_replaced_whatever_the_clocks(store, new_store) -> None:
    kiosk = new_store()
    with patch.object(time, "time", return_value=4e9):
        set_class_strictness(kiosk, Strictness(1, 1))
    merge(store, exported(kiosk))
    set_class_strictness(store, Strictness(2, 2))
    merge(store, exported(kiosk))
    merge(kiosk, exported(store))
    assert class_strictness(store) == class_strictness(kiosk) == Strictness(2, 2)


def test_a_class_file_carries_the_class_and_none_of_its_work(store, new_store, practise, tmp_path) -> None:
    library, prompt = Library(store.home), read_prompt("是")
    library.import_lessons([Lesson("Week 1", (Entry("是", meaning="to be"),))])
    library.recordings.save(prompt, Recording(np.sin(np.arange(8000, dtype=np.float32) / 9), 16000))
    learner = add_learner(store, Enrolment("Zoë"))
    practise(store, learner.id)
    assign(store, Assignment("Week 1", due=date(2027, 2, 1)))
    set_class_strictness(store, Strictness(25, 75, locked=True))
    export_class(store, tmp_path / "class.zip")
    merge(kiosk := new_store(), tmp_path / "class.zip")
    assert (learners(kiosk), assignments(kiosk)) == ([learner], assignments(store))
    assert strictness_for(kiosk, learner.id) == Strictness(25, 75, locked=True)
    assert Library(kiosk.home).lesson("Week 1") == library.lesson("Week 1")
    assert Library(kiosk.home).recordings.read(prompt) == library.recordings.read(prompt) != b""
    assert kiosk.attempts(learner.id) == []
    library.delete_lesson("Week 1")
    with pytest.raises(RecordsError, match="assigned but not installed"):
        export_class(store, tmp_path / "class.zip")


def test_the_latest_class_file_decides_the_prompts_and_the_standard(store, new_store, tmp_path) -> None:
    library, old, new = Library(store.home), tmp_path / "old.zip", tmp_path / "new.zip"
    library.import_lessons([Lesson("Week 1", (Entry("是"), Entry("茶")))])
    export_class(store, old)
    library.delete_entry("Week 1", 0)
    Settings(standard="taiwan").save(store.home)
    export_class(store, new)
    for machine, order in ((new_store(), (old, new)), (new_store(), (new, old)), (store, (old,))):
        for path in order:
            merge(machine, path)
        assert Library(machine.home).lesson("Week 1").entries == (Entry("茶"),)
        assert Settings.load(machine.home).standard == "taiwan"
    edited = library.add_entry("Week 1", Entry("水"))
    merge(store, new)
    assert library.lesson("Week 1") == edited


def own_lessons(store) -> set[str]:
    return {lesson.name for lesson in Library(store.home).lessons() if not lesson.built_in}


def test_deleting_and_renaming_lessons_reach_a_kiosk_in_any_order(store, new_store, tmp_path) -> None:
    library, files = Library(store.home), [tmp_path / f"{number}.zip" for number in range(3)]
    library.import_lessons([Lesson(name, (Entry("茶"),)) for name in "ABC"])
    export_class(store, files[0])
    library.delete_lesson("A")
    library.delete_lesson("B")
    library.rename_lesson("C", "D")
    export_class(store, files[1])
    library.import_lessons([Lesson("B", (Entry("水"),))])
    export_class(store, files[2])
    for order in permutations(files):
        kiosk = new_store()
        for path in order:
            merge(kiosk, path)
        assert own_lessons(kiosk) == {"B", "D"}
        assert Library(kiosk.home).lesson("B").entries == (Entry("水"),)
    Library(kiosk.home).create_lesson("A")
    export_class(store, files[0])
    merge(kiosk, files[0])
    assert "A" in own_lessons(kiosk)


def test_a_class_file_never_deletes_a_machines_own_lesson(store, new_store, tmp_path) -> None:
    kiosk, namesake, path = new_store(), new_store(), tmp_path / "class.zip"
    for machine in (store, namesake):
        Library(machine.home).import_lessons([Lesson("A", (Entry("茶"),))])
    export_class(store, path)
    merge(kiosk, path)
    export_class(kiosk, path)
    Library(kiosk.home).delete_lesson("A")
    for _ in range(2):
        export_class(kiosk, path)
        for machine in (store, namesake):
            merge(machine, path)
            assert own_lessons(machine) == {"A"}


@pytest.fixture(scope="module")
def export(new_store, practise) -> Path:
    kiosk = new_store()
    practise(kiosk, add_learner(kiosk, Enrolment("Zoë")).id)
    return exported(kiosk)


def test_a_file_cut_short_or_spoilt_anywhere_changes_nothing(store, export, contents, tmp_path) -> None:
    whole = export.read_bytes()
    inside_recording = whole.index(b"fLaC") + 100
    spoilt = whole[:inside_recording] + bytes(9) + whole[inside_recording + 9 :]
    for content in (spoilt, *(whole[:length] for length in range(0, len(whole), 97)), whole[:-1]):
        (tmp_path / "cut.zip").write_bytes(content)
        with pytest.raises(StorageError, match="damaged or cut short"):
            merge(store, tmp_path / "cut.zip")
    assert contents(store) == [[], [], [], []]


def manifest(**changes):
    return lambda old: {"zhengyin.json": json.dumps(json.loads(old["zhengyin.json"]) | changes)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (manifest(version=2), "newer"),
        (manifest(format="another program's"), "damaged"),
        (manifest(deleted=["home"]), "damaged"),
        (manifest(dropped_lessons=[5]), "damaged"),
        (manifest(facts=[["strictness", "", "", "", 1, '{"sounds": "a"}']]), "damaged"),
        (manifest(facts=[["learner", "a" * 32, "", "a" * 32, 1, '{"name": 5}']]), "damaged"),
        (lambda _: {"../outside.flac": "x"}, "damaged"),
        (lambda _: {"recordings/../../outside.flac": "x"}, "damaged"),
        (lambda old: {"attempts.jsonl": old["attempts.jsonl"] + b"{}\n"}, "damaged"),
        (lambda old: {"attempts.jsonl": old["attempts.jsonl"].replace(b"1.0]", b"NaN]")}, "damaged"),
        (lambda old: {"attempts.jsonl": old["attempts.jsonl"] * 10_000}, "damaged"),
    ],
)
def test_a_foreign_or_newer_file_changes_nothing(store, export, tmp_path, change, cause: str) -> None:
    with zipfile.ZipFile(export) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path := tmp_path / "changed.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members | change(members)).items():
            archive.writestr(name, content)
    before = store.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        merge(store, path)
    assert store.path.read_bytes() == before
    assert not list(tmp_path.parent.glob("outside*"))


def test_an_export_cannot_replace_the_store(store) -> None:
    with pytest.raises(StorageError, match="records themselves"):
        export_records(store, store.path)
