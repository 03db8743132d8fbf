"""Choosing, typing and correcting the prompt."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QLabel, QMenu

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.records import Entry, Lesson

PASSAGE = "今天天气很好，我和朋友一起去 Starbucks 喝咖啡，然后去图书馆看书。" * 3


def shown(window):
    return " ".join(
        tile.face.characters + tile.face.text() for tile in window.practice.stage.view.tiles.values()
    )


def choose_reading(window, opened, syllable, choice):
    window.practice.stage.view.tiles[syllable].face.click()
    menu = opened(QMenu)
    action = next(action for action in menu.actions() if action.text().startswith(choice))
    menu.close()
    action.trigger()


def test_opens_on_the_starter_lesson(window, until):
    until(lambda: "placement check" in window.practice.results.summary.details.text())
    assert shown(window) == "你nǐ 好hǎo"
    assert window.practice.stage.meaning.text() == "hello"
    assert "nǐ rises to ní" in window.practice.results.summary.details.text()
    assert not window.notice.isVisible()


def test_the_place_and_the_strictness_are_remembered(window, open_window):
    window.practice.next.click()
    window.practice.strictness.slider.setValue(83)
    second = shown(window)
    window.close()

    reopened = open_window()
    assert shown(reopened) == second != "你nǐ 好hǎo"
    assert reopened.practice.strictness.slider.value() == 83


def test_a_prompt_is_typed_in_characters_or_pinyin(window, type_prompt):
    type_prompt(window, "绿茶")
    assert shown(window) == "绿lǜ 茶chá"
    type_prompt(window, "nu:3 er2")
    assert shown(window) == "nǚ ér"
    assert not window.practice.stage.view.tiles[1].parts["initial"].isVisible()


def test_a_space_in_the_box_is_typed_and_does_not_record(window, qtbot):
    window.practice.own_prompt.setFocus()
    qtbot.keyClicks(window.practice.own_prompt, "ni3 hao3")
    assert (window.practice.own_prompt.text(), window.services.sound.state) == ("ni3 hao3", "ready")


def test_record_takes_up_a_prompt_that_was_typed_without_enter(window, qtbot):
    qtbot.keyClicks(window.practice.own_prompt, "cha2")
    window.practice.record_bar.button.click()
    assert (shown(window), window.services.sound.state) == ("chá", "recording")


def test_a_prompt_with_nothing_to_read_is_refused_and_the_old_one_stays(window, type_prompt):
    type_prompt(window, "?!")
    assert window.practice.notice.isVisible()
    assert shown(window) == "你nǐ 好hǎo"


def test_the_list_leads_back_from_a_typed_prompt(window, type_prompt, qtbot):
    type_prompt(window, "绿茶")
    prompts = window.practice.picker.prompts
    first = prompts.visualRect(prompts.model().index(0, 0)).center()
    qtbot.mouseClick(prompts.viewport(), Qt.MouseButton.LeftButton, pos=first)
    assert shown(window) == "你nǐ 好hǎo"


def test_a_long_prompt_wraps_and_scrolls_inside_the_window(window, type_prompt, until):
    type_prompt(window, PASSAGE)
    view = window.practice.stage.view
    until(view.verticalScrollBar().isVisible)
    count = len(window.practice.selection.prompt.syllables)
    assert len(view.tiles) < count
    for index in range(count):
        view.reveal(index)
        assert view.tiles[index].visibleRegion().boundingRect().height() >= view.tiles[index].height() - 1
    boxes = [tile.geometry() for tile in view.tiles.values()]
    assert all(view.widget().rect().contains(box) for box in boxes)
    assert not any(box.intersects(other) for index, box in enumerate(boxes) for other in boxes[:index])
    assert view.widget().width() == view.viewport().width()
    assert "Starbucks" in [label.text() for label in view.findChildren(QLabel)]
    assert (window.width(), window.height()) == (1366, 700)


def test_a_changed_reading_is_kept_with_the_lesson_and_can_be_undone(window, open_window, opened, until):
    choose_reading(window, opened, 1, "hào")
    until(lambda: shown(window) == "你nǐ 好hào")
    window.close()

    reopened = open_window()
    assert shown(reopened) == "你nǐ 好hào"
    choose_reading(reopened, opened, 0, "Undo")
    until(lambda: shown(reopened) == "你nǐ 好hǎo")


def test_a_changed_reading_replaces_the_attempt_at_the_old_one(
    window, type_prompt, say, opened, answered, store
):
    type_prompt(window, "老师")
    say(window, "words/yue-tan/6617.opus")
    choose_reading(window, opened, 1, "Another")
    dialog = opened(QInputDialog)
    dialog.setTextValue("shi5")
    with answered(window):
        dialog.accept()
    assert [(one.pinyin, one.has_recording) for one in store.attempts()] == [("lao3 shi5", True)]
    assert list(window.services.learner.attempts) == store.attempts()


def test_any_reading_can_be_typed_but_must_be_pinyin(window, type_prompt, opened):
    type_prompt(window, "绿茶")
    for typed, is_refused in [("ca2", False), ("xyz", True)]:
        choose_reading(window, opened, 1, "Another")
        dialog = opened(QInputDialog)
        dialog.setTextValue(typed)
        dialog.accept()
        assert (shown(window), window.practice.notice.isVisible()) == ("绿lǜ 茶cá", is_refused)


def test_the_taiwan_standard_has_its_own_readings_in_zhuyin(window, open_window, type_prompt):
    type_prompt(window, "垃圾")
    assert shown(window) == "垃lā 圾jī"
    window.settings.choices["standard", "taiwan"].click()
    assert shown(window) == "垃ㄌㄜˋ 圾ㄙㄜˋ"
    window.close()
    assert shown(open_window()) == "你ㄋㄧˇ 好ㄏㄠˇ"


def test_pinyin_can_be_hidden_until_the_prompt_has_been_read(window, type_prompt, say):
    window.settings.choices["hides_pinyin", True].click()
    type_prompt(window, "老师")
    tile = window.practice.stage.view.tiles[0]
    assert tile.face.hides_pinyin
    assert not any(part.isVisible() for part in tile.parts.values())
    say(window, "words/yue-tan/6617.opus")
    assert not tile.face.hides_pinyin
    assert all(part.isVisible() for part in tile.parts.values())


def test_the_course_leads_to_a_lesson_and_its_end_to_the_next(window):
    window.practice.picker.change.click()
    first, second = window.services.shelf.lessons[3:5]
    window.course.tiles[first.name].click()
    assert window.practice.isVisible()
    for _ in first.entries:
        assert window.practice.picker.lesson == first
        window.practice.next.click()
    assert (window.practice.picker.lesson, window.practice.picker.index) == (second, 0)


def test_markup_in_a_lesson_stays_text_and_cannot_widen_the_window(sound_card, open_window, home):
    name, meaning = "<b>Zoë</b>" + "n" * 300, "<i>tea</i>" + "a" * 5000
    Library(home).import_lessons([Lesson(name, (Entry("茶", meaning=meaning),))])
    window = open_window()
    window.practice.picker.select(name, 0)
    window.lessons.select(name)
    for label in (window.practice.stage.meaning, window.lessons.title):
        assert label.text().startswith("<")
        assert label.textFormat() == Qt.TextFormat.PlainText
    assert window.minimumSizeHint().width() <= 1366


def test_an_empty_lesson_says_so_and_cannot_be_recorded(sound_card, open_window, home):
    Library(home).create_lesson("Empty")
    window = open_window()
    window.practice.picker.select("Empty", 0)
    assert "nothing to read" in window.practice.results.summary.headline.text()
    assert not window.practice.record_bar.button.isEnabled()


def test_damaged_files_are_reported_and_a_prompt_can_still_be_typed(
    sound_card, open_window, home, type_prompt
):
    for name in ("settings.json", "lessons.json"):
        (home / name).write_text("{")
    window = open_window()
    assert "damaged" in window.notice.text()
    type_prompt(window, "茶")
    assert shown(window) == "茶chá"
