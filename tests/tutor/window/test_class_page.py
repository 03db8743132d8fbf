"""A teacher's work in the window."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox

from zhengyin.tutor.records.assignments import assignments
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.exporting import export_records
from zhengyin.tutor.records.merging import merge
from zhengyin.tutor.records.roster import Enrolment, add_learner, learners
from zhengyin.tutor.records.strictness import strictness_for
from zhengyin.tutor.window.dialogs import Form

AWKWARD = ["../x", "<b>Zoë</b>", "=1+1"]


@pytest.fixture
def page(window, until):
    assert window.classroom is None
    window.settings.teaching.click()
    until(lambda: window.classroom and not window.services.shelf.is_busy)
    return window.classroom


@pytest.fixture
def pick(opened, until, page):
    def choose(path):
        dialog = opened(QFileDialog)
        dialog.focusWidget().setText(str(path))
        dialog.accept()
        until(lambda: not page.office.is_busy)

    return choose


def cells(view):
    model = view.model()
    rows, columns = (range(model.rowCount()), range(model.columnCount())) if model else ((), ())
    return [[model.index(row, column).data() for column in columns] for row in rows]


def test_a_pasted_class_is_assigned_a_lesson_and_travels_with_its_names_as_text(
    page, press, opened, until, pick, store, new_store, tmp_path
):
    press(page, "Add learners")
    press(page, "Type or paste a list…")
    opened(Form).text.setPlainText("\n".join(AWKWARD))
    press(opened(Form), "Add learners")
    until(lambda: [row[0] for row in cells(page.learners.table)] == AWKWARD)
    page.learners.table.selectRow(1)
    for action, kind in (("Edit…", Form), ("Set PIN…", Form), ("Delete…", QMessageBox)):
        press(page, action)
        dialog = opened(kind)
        naming = [one for one in dialog.findChildren(QLabel) if "<b>Zoë</b>" in one.text()]
        assert [one.textFormat() for one in naming] == [Qt.TextFormat.PlainText]
        dialog.reject()

    page.tabs.setCurrentWidget(page.assignments)
    press(page, "Assign to everyone")
    until(lambda: cells(page.assignments.grid) == [["Not begun"]] * 3)
    page.tabs.setCurrentWidget(page.files)
    press(page, "Save class file…")
    pick(tmp_path / "class.zip")
    merge(kiosk := new_store(), tmp_path / "class.zip")
    assert (learners(kiosk), len(assignments(kiosk))) == (learners(store), 1)
    press(page, "A report for each learner…")
    pick(tmp_path)
    written = sorted(path.name.rsplit("-", 1)[0] for path in tmp_path.glob("*.html"))
    assert written == ["report-1-1", "report-b-Zoë-b", "report-x"]


def test_a_list_is_imported_and_a_namesake_added_and_edited(page, press, pick, fill_in, until, tmp_path):
    (roster := tmp_path / "class.csv").write_bytes("学号,姓名\n01,李伟\n".encode("gb18030"))
    page.tabs.setCurrentWidget(page.learners)
    press(page, "Import a list…")
    pick(roster)
    fill_in("A")
    until(lambda: cells(page.learners.table) == [["李伟", "01", "A", ""]])
    press(page, "Add one…")
    until(fill_in(" ").problem.text)
    fill_in("李伟", "02")
    until(lambda: [row[0] for row in cells(page.learners.table)] == ["李伟 (01)", "李伟 (02)"])
    press(page, "Edit…")
    fill_in("李薇")
    until(lambda: [row[:2] for row in cells(page.learners.table)] == [["李伟", "02"], ["李薇", "01"]])


def test_one_click_leads_to_the_recordings_and_one_key_overrules(
    page, store, practise, qtbot, until, sound_card
):
    anna = add_learner(store, Enrolment("Anna")).id
    older, newer = (practise(store, anna, slips={"sh": ("s", 0.0)}, time=time) for time in (1.0, 2.0))
    page.office.changed.emit()
    grid, review = page.overview.grid, page.overview.review
    until(lambda: cells(grid) == [["66", "100 %", "0 %", "0 %"]] * 2)
    assert cells(page.overview.confusions) == [["sh → s", "2", "1"]]
    qtbot.mouseClick(
        grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(grid.model().index(1, 1)).center()
    )
    until(lambda: review.take and sound_card.played)
    qtbot.keyClick(review.tries, "1")
    until(lambda: review.take and review.take.attempt.id == older.id)
    judged = store.attempt(newer.id)
    assert (judged.overrulings, judged.scores) == ({(0, "initial"): "good"}, newer.scores)
    assert [row[-1] for row in cells(review.tries)] == ["good (yours)", "wrong"]
    qtbot.keyClick(review.tries, Qt.Key.Key_Escape)
    until(lambda: cells(grid)[1][1] == "50 %")


def test_the_count_follows_the_slider_and_tones_can_be_set_apart(page, store, practise, until, press):
    anna = add_learner(store, Enrolment("Anna")).id
    practise(store, anna, slips={"sh": ("s", 0.45), "4": ("1", 0.45)})
    page.tabs.setCurrentWidget(tab := page.strictness)

    def counts():
        return [dial.count.text()[:6] for dial in (tab.sounds, tab.tones)]

    until(lambda: counts() == ["0 of 2", "0 of 1"])
    press(tab, "Exacting")
    until(lambda: counts() == ["1 of 2", "1 of 1"])
    tab.apart.click()
    tab.locked.click()
    tab.tones.slider.setValue(25)
    until(lambda: counts() == ["1 of 2", "0 of 1"])
    assert strictness_for(store, anna) is None
    press(tab, "Apply")
    until(lambda: strictness_for(store, anna) == Strictness(100, 25, locked=True))


def test_a_dropped_export_is_merged_and_a_deleted_learner_stays_deleted(
    window, page, store, new_store, practise, drop, until, press, opened, tmp_path
):
    kiosk = new_store()
    anna = practise(kiosk, add_learner(kiosk, Enrolment("Anna")).id).learner
    export_records(kiosk, export := tmp_path / "kiosk.zip")
    (cut := tmp_path / "cut.zip").write_bytes(export.read_bytes()[:-9])
    page.tabs.setCurrentWidget(page.learners)
    page.files.merge([cut, export])
    until(lambda: cells(page.learners.table))
    assert "cut.zip is not a Zhengyin export" in page.notice.text()
    assert len(store.attempts(anna)) == 1
    press(page, "Delete…")
    press(opened(QMessageBox), "Delete")
    drop(window, export)
    until(lambda: not page.office.is_busy)
    assert "Files merged: 1. New attempts: 0." in page.notice.text()
    assert (learners(store), store.attempts(anna)) == ([], [])


def test_a_dropped_folder_is_scored_and_its_refusals_listed(
    window, page, store, speech, drop, fill_in, until, tmp_path
):
    for name in ("Anna_老师.opus", "nameless.opus"):
        shutil.copy(speech / "words/yue-tan/6617.opus", tmp_path / name)
    drop(window, tmp_path)
    fill_in()
    until(lambda: not page.office.is_busy)
    assert [row[0] for row in cells(page.files.homework.refusals)] == ["nameless.opus"]
    assert [one.text for one in store.attempts(learners(store)[0].id)] == ["老师"]


def test_a_shorter_retention_asks_first_and_keeps_the_scores(page, store, practise, press, opened, until):
    attempt = practise(store)
    page.tabs.setCurrentWidget(page.computer)
    until(lambda: page.computer.days.value() == 180)
    page.computer.days.setValue(0)
    press(page, "Apply")
    assert store.recording(attempt.id)
    press(opened(QMessageBox), "Apply")
    until(lambda: page.notice.text() == "Saved. Recordings deleted: 1.")
    assert (store.recording(attempt.id), store.attempt(attempt.id).scores) == (None, attempt.scores)
