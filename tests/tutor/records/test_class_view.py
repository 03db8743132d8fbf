import csv
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhengyin.tutor.coaching.marks import mark_of
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.assignments import Assignment, assign
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.class_view import Confusion, Tally, class_view
from zhengyin.tutor.records.completion import Completion
from zhengyin.tutor.records.examples import examples
from zhengyin.tutor.records.gradebook import write_gradebook
from zhengyin.tutor.records.outputs import report_name
from zhengyin.tutor.records.recent_parts import RecentParts
from zhengyin.tutor.records.reports import write_class_report, write_learner_report
from zhengyin.tutor.records.roster import Enrolment, add_learner, learners
from zhengyin.tutor.records.strictness import set_own_strictness
from zhengyin.tutor.records.work import Sound

SH, SAID_S = Sound("initial", "sh"), {"sh": ("s", 0.0)}


@pytest.fixture
def anna_and_ben(store, practise, monkeypatch) -> tuple[str, str]:
    monkeypatch.setattr("zhengyin.tutor.records.work._BATCH", 2)
    entries = (Entry("是"), Entry("长", "chang2"), Entry("长", "zhang3"), Entry("", "ma1"))
    Library(store.home).import_lessons([Lesson("Week 1", entries)])
    assign(store, Assignment("Week 1"))
    anna, ben = (add_learner(store, Enrolment(name, group=name[0])).id for name in ("Anna", "Ben"))
    practise(store, anna, "是！")
    practise(store, anna, slips=SAID_S)
    practise(store, anna, "长", {"2": ("3", 0.0)}, pinyin="chang2")
    practise(store, ben, slips=SAID_S)
    practise(store, ben, slips=dict.fromkeys(("sh", "i", "4"), (None, 0.0)))
    practise(store, slips=SAID_S)
    return anna, ben


def test_the_grid_confusions_and_completion(store, anna_and_ben) -> None:
    view = class_view(store)
    assert [row.cells[SH] for row in view.rows] == [Tally(1, 2), Tally(1, 1)]
    assert [sound.name for sound in view.sounds] == ["2", "4", "ch", "sh", "ang", "i"]
    assert view.confusions == [Confusion(SH, "s", 2, 2), Confusion(Sound("tone", "2"), "3", 1, 1)]
    assert [row.lessons["Week 1"] for row in view.rows] == [Completion(2, 4, 83), Completion(1, 4, 66)]
    assert [row.learner.name for row in class_view(store, "B").rows] == ["Ben"]


def test_a_cell_leads_to_its_recordings_and_follows_the_teacher(store, anna_and_ben) -> None:
    wrong, good = examples(store, anna_and_ben[:1], SH)
    assert [(one.verdict, one.heard) for one in (wrong, good)] == [("wrong", "s"), ("good", "sh")]
    assert len(examples(store, anna_and_ben, SH, heard="s")) == 2
    store.overrule(wrong.attempt.id, wrong.place, "good")
    view = class_view(store)
    assert (view.rows[0].cells[SH], view.rows[0].marks) == (Tally(0, 2), [100, 100, 66])
    assert Confusion(SH, "s", 1, 1) in view.confusions


def test_the_slider_counts_sounds_and_tones_apart(store, practise) -> None:
    practise(store, slips={"sh": ("s", 0.3), "4": ("1", 0.3)})
    recent = RecentParts(store, ["home"])
    assert recent.marked(Strictness(100, 0)) == (Tally(1, 2), Tally(0, 1))
    assert recent.marked(Strictness(0, 100)) == (Tally(0, 2), Tally(1, 1))


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.tuples(*[st.floats(0, 1)] * 3), st.integers(0, 100), st.integers(0, 100))
def test_the_view_marks_as_the_engine_does(new_store, practise, scores, sounds, tones) -> None:
    learner = add_learner(store := new_store(), Enrolment("Anna")).id
    set_own_strictness(store, learner, strictness := Strictness(sounds, tones))
    slips = {name: (name, score) for name, score in zip(("sh", "i", "4"), scores, strict=True)}
    attempt = practise(store, learner, slips=slips)
    parts = attempt.scores.syllables[0].parts
    expected = mark_of((part.kind, attempt.verdict(0, part, strictness)) for part in parts)
    assert class_view(store).rows[0].marks == [expected.overall]


def test_the_gradebook(store, anna_and_ben, tmp_path) -> None:
    add_learner(store, Enrolment("王芳"))
    write_gradebook(store, tmp_path / "grades.csv")
    assert (tmp_path / "grades.csv").read_bytes().decode().split("\r\n") == [
        "\ufeffLearner,Number,Class,Attempts,Week 1 completion %,Week 1 mean best mark",
        "Anna,,A,3,50,83",
        "Ben,,B,2,25,66",
        "王芳,,,0,0,",
        "",
    ]


def test_names_stay_text(store, practise, tmp_path) -> None:
    names = ["../x", "<b>Zoë</b>", "=1+1", "{{ 7 * 7 }}"]
    for name in names:
        practise(store, add_learner(store, Enrolment(name, name, name)).id, slips=SAID_S, lesson=name)
    write_gradebook(store, tmp_path / "grades.csv")
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[0] for row in rows[1:]] == ["../x", "<b>Zoë</b>", "'=1+1", "{{ 7 * 7 }}"]
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert [report_name(one).rsplit("-", 1)[0] for one in learners(store)[:3]] == [
        "report-x",
        "report-b-Zoë-b",
        "report-1-1",
    ]
    write_class_report(store, tmp_path / "class.html")
    write_learner_report(store, tmp_path / "one.html", learners(store)[1])
    for page, shown in (("class.html", names), ("one.html", names[1:2])):
        html = (tmp_path / page).read_text("utf-8")
        assert [name for name in names if escape(name) in html] == shown
        assert "<b>" not in html
        assert html.count("src=") == html.count('src="data:image/svg+xml') > 0


def test_reports_before_any_attempt(store, tmp_path) -> None:
    write_class_report(store, tmp_path / "class.html")
    write_learner_report(store, tmp_path / "one.html", add_learner(store, Enrolment("Anna")))
    assert "no learners" in (tmp_path / "class.html").read_text("utf-8")
    assert "no attempts" in (tmp_path / "one.html").read_text("utf-8")


def test_a_learners_report_counts_prompts_that_only_classmates_tried(store, practise, tmp_path) -> None:
    anna, ben = (add_learner(store, Enrolment(name)) for name in ("Anna", "Ben"))
    practise(store, anna.id, "是", lesson="Homework")
    practise(store, ben.id, "猫", lesson="Homework")
    write_learner_report(store, tmp_path / "one.html", anna)
    assert "1 of 2" in (tmp_path / "one.html").read_text("utf-8")
