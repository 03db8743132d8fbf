import resource
import time

import pytest

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.pins import FREE_GUESSES, check_pin, has_pin, set_pin
from zhengyin.tutor.records.roster import (
    Enrolment,
    add_learner,
    delete_learner,
    import_learners,
    learner_called,
    learners,
)
from zhengyin.tutor.records.roster_list import parse_roster, read_roster
from zhengyin.tutor.records.strictness import set_class_strictness, set_own_strictness, strictness_for


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë Ng\n\n 王芳 \n", [("Zoë Ng",), ("王芳",)]),
        ("1. Anna\n2) Ben\n- Cy", [("Anna",), ("Ben",), ("Cy",)]),
        ("Anna, Ben, Cy", [("Anna",), ("Ben",), ("Cy",)]),
        ("张三、李四", [("张三",), ("李四",)]),
        ("Ng, Zoë\nLi, Wei", [("Ng, Zoë",), ("Li, Wei",)]),
        ("1\t0042\tAnna\ta@school.example\n2\t0043\tBen", [("Anna", "0042"), ("Ben", "0043")]),
        ("Spring term\nName\nAnna\nBen", [("Anna",), ("Ben",)]),
        ("Last name;First name;Student ID;Email\nNg;Zoë;07;z@school.example", [("Zoë Ng", "07")]),
        ("Name,Surname\nAnna,Ng", [("Anna Ng",)]),
        ("序号,学号,姓名,性别,班级\n1,2027001,王芳,女,二班", [("王芳", "2027001", "二班")]),
        ("姓,名\n王,芳", [("王芳",)]),
        ("=1+1\n<b>Zoë</b>\n../x", [("=1+1",), ("<b>Zoë</b>",), ("../x",)]),
    ],
)
def test_lists_as_teachers_have_them(text: str, expected) -> None:
    assert parse_roster(text).enrolments == tuple(Enrolment(*fields) for fields in expected)


def test_bad_lines_and_lists_are_named(tmp_path) -> None:
    (tmp_path / "class.csv").write_text("Name,ID\nZoë,1\n,2\n", "utf-16")
    assert read_roster(tmp_path / "class.csv").problems == ("Line 3: A learner needs a name.",)
    with pytest.raises(TableError, match="no names"):
        parse_roster("Student ID,Class\n1,A")
    with pytest.raises(TableError, match="more than 2,000"):
        parse_roster("Anna\n" * 2001)


def test_namesakes_stay_two_and_importing_again_adds_nobody(store) -> None:
    assert import_learners(store, [Enrolment("Li Wei"), Enrolment("Li Wei"), Enrolment("Anna")]) == 3
    assert len({learner.label for learner in learners(store)}) == 3
    assert (
        import_learners(store, [Enrolment("Li Wei", "7"), Enrolment("Li Wei", "8"), Enrolment("Anna")]) == 0
    )
    assert [learner.label for learner in learners(store)] == ["Anna", "Li Wei (7)", "Li Wei (8)"]
    assert learner_called(store, "8") == learner_called(store, "li wei (8)") == learners(store)[2]
    with pytest.raises(RecordsError, match=r"Write “Li Wei \(7\)” or"):
        learner_called(store, "Li Wei")


def test_a_speaker_is_one_learner_on_every_machine_until_deleted(store, new_store) -> None:
    anna = learner_called(store, "Anna")
    assert learner_called(new_store(), " anna").id == anna.id
    delete_learner(store, anna.id)
    assert learner_called(store, "Anna").id != anna.id


def test_the_nearest_strictness_applies(store) -> None:
    anna, ben = add_learner(store, Enrolment("Anna", group="A")).id, add_learner(store, Enrolment("Ben")).id
    assert strictness_for(store, anna) is None
    set_class_strictness(store, Strictness(1, 1))
    set_class_strictness(store, Strictness(2, 2), "A")
    set_own_strictness(store, anna, Strictness(3, 4, locked=True))
    assert [strictness_for(store, one) for one in (anna, ben)] == [Strictness(3, 4, True), Strictness(1, 1)]
    set_own_strictness(store, anna, None)
    assert strictness_for(store, anna) == Strictness(2, 2)
    with pytest.raises(RecordsError, match="0 to 100"):
        set_class_strictness(store, Strictness(101, 0))


def test_a_pin_is_hashed_and_guessing_must_wait(store, monkeypatch) -> None:
    assert not has_pin(store)
    with pytest.raises(RecordsError, match="at least 4"):
        set_pin(store, "123")
    set_pin(store, "90210x")
    assert b"90210x" not in store.path.read_bytes()
    assert not any(check_pin(store, f"000{guess}") for guess in range(FREE_GUESSES))
    with pytest.raises(RecordsError, match="Try again in"):
        check_pin(store, "90210x")
    later = time.time() + 31
    monkeypatch.setattr(time, "time", lambda: later)
    assert check_pin(store, "９０２１０x")


def test_on_a_full_disk_the_right_pin_works_and_wrong_ones_still_count(store) -> None:
    set_pin(store, "2468")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        assert check_pin(store, "2468")
        assert not any(check_pin(store, f"000{guess}") for guess in range(FREE_GUESSES))
        with pytest.raises(RecordsError, match="Try again in"):
            check_pin(store, "2468")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    set_pin(store, "1357")
    assert check_pin(store, "1357")
