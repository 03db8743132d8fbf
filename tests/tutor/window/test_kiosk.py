"""Nothing leads out of the kiosk without the teacher's PIN."""

from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QWidget
from shiboken6 import isValid

from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.tuning.records import Tuning
from zhengyin.tutor.coaching.course import attempt_mark
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.assignments import Assignment, assign
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.errors import RecordsError
from zhengyin.tutor.records.pins import set_pin
from zhengyin.tutor.records.roster import Enrolment, add_learner
from zhengyin.tutor.records.tunings import set_tuning
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.tuning.stored import StoredTuning
from zhengyin.tutor.window.classroom.page import ClassPage
from zhengyin.tutor.window.dialogs import Form
from zhengyin.tutor.window.kiosk.window import KioskWindow
from zhengyin.tutor.window.lessons.page import LessonsPage
from zhengyin.tutor.window.scoring import scorer
from zhengyin.tutor.window.settings_page import SettingsPage

PIN = "2468"
Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def zoe(store):
    return add_learner(store, Enrolment("<b>Zoë</b>"))


@pytest.fixture
def kiosk(own_dialogs, sound_card, store, zoe, until):
    Settings(language="en", teaches=True).save(store.home)
    set_pin(store, PIN)
    window = KioskWindow(store.home)
    window.showFullScreen()
    window.activateWindow()
    until(lambda: window.isActiveWindow() and window.sign_in.names.count())
    yield window
    window.start_afresh()
    window.user = "home"
    window.close()


def choose_name(kiosk, qtbot):
    names = kiosk.sign_in.names
    qtbot.mouseClick(
        names.viewport(), Qt.MouseButton.LeftButton, pos=names.visualItemRect(names.item(0)).center()
    )


@pytest.fixture
def sign_in(kiosk, qtbot, until):
    def enter():
        choose_name(kiosk, qtbot)
        until(lambda: kiosk.user and kiosk.services.learner.label and not kiosk.services.shelf.is_busy)

    return enter


def shown_windows(qapp):
    return [widget for widget in qapp.topLevelWidgets() if widget.isVisible()]


def test_with_no_pin_there_is_no_kiosk(qapp, store):
    with pytest.raises(RecordsError, match="no teacher's PIN"):
        KioskWindow(store.home)


def test_no_key_button_or_drop_leads_out(kiosk, sign_in, zoe, qapp, qtbot, drop, until, tmp_path):
    def assert_locked(user):
        assert (shown_windows(qapp), kiosk.user, kiosk.size()) == ([kiosk], user, kiosk.screen().size())

    def try_keys(user):
        for modifier in (Modifier.NoModifier, Modifier.ControlModifier, Modifier.AltModifier):
            for key in (*range(Key.Key_0, Key.Key_Z + 1), *range(Key.Key_F1, Key.Key_F13), Key.Key_Escape):
                if key in Key._value2member_map_:
                    qtbot.keyClick(kiosk, Key(key), modifier)
        assert_locked(user)

    try_keys(None)
    sign_in()
    lessons = Library(kiosk.services.home).lessons()
    try_keys(zoe.id)
    for shortcut in kiosk.findChildren(QShortcut):
        shortcut.activated.emit()
    kiosk.practice.stage.view.tiles[0].face.click()
    assert_locked(zoe.id)
    for page in range(kiosk.pages.count()):
        buttons = kiosk.pages.widget(page).findChildren(QAbstractButton)
        for button in [one for one in buttons if one.property("role") != "tile"]:
            kiosk.pages.setCurrentIndex(page)
            if isValid(button):
                button.click()
            assert_locked(zoe.id)
    (words := tmp_path / "words.txt").write_text("茶")
    drop(kiosk, words)
    until(lambda: not kiosk.services.shelf.is_busy)
    assert_locked(zoe.id)
    assert not [
        one for one in kiosk.findChildren(QWidget) if isinstance(one, ClassPage | LessonsPage | SettingsPage)
    ]
    assert Library(kiosk.services.home).lessons() == lessons


def test_learners_use_the_microphone_that_the_teacher_chose(
    kiosk, sound_card, sign_in, fill_in, press, until
):
    sound_card.plug("Headset")
    press(kiosk, "Teacher")
    fill_in(PIN)
    until(lambda: kiosk.user)
    kiosk.pages.setCurrentWidget(kiosk.settings)
    box = kiosk.settings.devices.microphone
    until(lambda: box.count() == 3)
    box.setCurrentText("Headset")
    box.activated.emit(box.currentIndex())
    press(kiosk, "Sign out")
    until(lambda: not kiosk.user and kiosk.sign_in.names.count())
    sign_in()
    until(lambda: kiosk.services.sound.state == "ready")
    assert sound_card.stream.name == "Headset"


def test_a_tuning_applies_to_a_learners_next_live_attempt(kiosk, sign_in, store, zoe, type_prompt, say):
    sign_in()
    type_prompt(kiosk, "老师")
    say(kiosk, "words/yue-tan/6617.opus")
    set_tuning(store, StoredTuning.of(Tuning(scorer().softmax, np.full(2 * [len(CLASSES)], -100))))
    say(kiosk, "words/yue-tan/6617.opus")
    before, after = (attempt_mark(one, Strictness()) for one in store.attempts(zoe.id))
    assert before > after == 0


def test_a_minimised_kiosk_asks_for_the_screen_again(kiosk, monkeypatch, until):
    requests = []  # the tests' screen has no window manager to grant them
    monkeypatch.setattr(kiosk, "showFullScreen", lambda: requests.append(kiosk.isMinimized()))
    kiosk.showMinimized()
    until(lambda: requests)


def test_quitting_and_the_teachers_pages_need_the_pin(kiosk, fill_in, until, press):
    for way_out in (kiosk.close, kiosk.sign_in.teacher.click):
        way_out()
        form = fill_in("1357")
        until(form.problem.text)
        fill_in(PIN).reject()  # a right PIN that is cancelled must not open the door later
        assert (kiosk.isVisible(), kiosk.user) == (True, None)
    press(kiosk, "Teacher")
    fill_in(PIN)
    until(lambda: kiosk.classroom and kiosk.classroom.isVisible())
    press(kiosk, "Sign out")
    assert not kiosk.close()
    fill_in(PIN)
    until(kiosk.isHidden)


def test_a_learner_with_a_pin_must_give_it_and_then_sees_their_assignment(
    kiosk, store, zoe, qtbot, fill_in, until
):
    set_pin(store, "zoe1", zoe.id)
    lesson = Library(store.home).lessons()[5].name
    assign(store, Assignment(lesson, due=date(2027, 2, 1)))
    choose_name(kiosk, qtbot)
    until(fill_in("zoe2").problem.text)
    assert kiosk.user is None
    fill_in("zoe1")
    until(lambda: kiosk.user and kiosk.course.tiles and kiosk.course.isVisible())
    assert next(iter(kiosk.course.tiles)) == kiosk.practice.picker.lesson.name == lesson
    assert "due 2027-02-01" in kiosk.course.tiles[lesson].accessibleName()
    assert (kiosk.side_bar.user.text(), kiosk.side_bar.user.textFormat()) == (
        zoe.label,
        Qt.TextFormat.PlainText,
    )


def test_idleness_signs_out_and_leaves_nothing(
    kiosk, sign_in, store, zoe, type_prompt, say, qapp, opened, until, sound_card
):
    sign_in()
    type_prompt(kiosk, "老师")
    say(kiosk, "words/yue-tan/6617.opus")
    assert ([one.text for one in store.attempts(zoe.id)], store.attempts()) == (["老师"], [])
    qapp.clipboard().setText("老师")
    kiosk.close()
    opened(Form)
    assert (kiosk.idle.isActive(), kiosk.idle.interval()) == (True, 180_000)
    kiosk.idle.start(0)
    until(lambda: kiosk.user is None)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    words = " ".join(one.text() for kind in (QLabel, QLineEdit) for one in kiosk.findChildren(kind))
    assert "Zoë" not in words and "老师" not in words + qapp.clipboard().text()
    assert (shown_windows(qapp), sound_card.stream.active) == ([kiosk], False)
