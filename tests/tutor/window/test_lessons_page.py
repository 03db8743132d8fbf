"""Importing, editing and exporting lessons."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.reader import read_lessons
from zhengyin.tutor.window.lessons.import_dialog import ImportDialog

WORDS = "汉字,拼音,英文\n茶,chá,tea\n水,shuǐ hǎo,water\n银行,yínháng,bank\n"


@pytest.fixture
def page(window):
    window.pages.setCurrentWidget(window.lessons)
    return window.lessons


@pytest.fixture
def word_list(tmp_path):
    path = tmp_path / "Week 3.csv"
    path.write_text(WORDS, "utf-8")
    return path


@pytest.fixture
def settle(window, until):
    return lambda: until(lambda: not window.services.shelf.is_busy)


def cells(table):
    columns = range(table.columnCount())
    return [[table.index(row, column).data() for column in columns] for row in range(table.rowCount())]


def stored(home):
    """The user's own lessons, as a new process would find them."""
    lessons = Library(home).lessons()
    return {
        lesson.name: [entry.text for entry in lesson.entries] for lesson in lessons if not lesson.built_in
    }


def answer(dialog, text):
    dialog.focusWidget().setText(str(text))
    dialog.accept()


def test_a_file_is_previewed_and_its_good_rows_are_imported(page, word_list, opened, settle, home):
    page.import_file.click()
    answer(opened(QFileDialog), word_list)
    preview = opened(ImportDialog)
    bad, *good = cells(preview.table)
    assert bad[:2] == ["3", "水"]
    assert "syllable" in bad[3]
    assert good == [["2", "茶", "chá", "tea"], ["4", "银行", "yín háng", "bank"]]
    assert stored(home) == {}

    preview.import_button.click()
    settle()
    assert stored(home) == {"Week 3": ["茶", "银行"]}
    assert page.title.text() == "Week 3"


def test_a_dropped_file_is_previewed_and_can_be_declined(drop, window, word_list, opened, settle, home):
    drop(window, word_list)
    opened(ImportDialog).reject()
    settle()
    assert window.lessons.isVisible()
    assert stored(home) == {}


def test_a_dropped_recording_is_scored_and_not_imported(drop, window, page, tmp_path, answered):
    with answered(window):
        drop(window, tmp_path / "gone.wav")
    assert window.practice.isVisible()


def test_pasted_text_is_previewed_and_named(qapp, page, qtbot, opened, settle, home):
    qapp.clipboard().setText("茶\ttea\n水\twater")
    qtbot.keyClick(page.names, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    preview = opened(ImportDialog)
    preview.name.clear()
    assert not preview.import_button.isEnabled()
    preview.name.setText("Drinks")
    preview.import_button.click()
    settle()
    assert stored(home) == {"Drinks": ["茶", "水"]}


@pytest.mark.parametrize(("text", "words"), [(" ", "nothing to paste"), ("no Chinese here", "no prompts")])
def test_pasting_nothing_useful_says_so(qapp, page, settle, text, words):
    qapp.clipboard().setText(text)
    page.paste.click()
    settle()
    assert words in page.notice.text()


def test_a_lesson_is_made_edited_exported_and_practised(window, page, opened, settle, home, tmp_path):
    page.new.click()
    answer(opened(QInputDialog), "Drinks/1")
    settle()
    editor = page.editor
    for text in ("茶", "水", "咖啡"):
        editor.characters.setText(text)
        editor.characters.returnPressed.emit()
        settle()
    for button, expected in [
        (editor.up, ["茶", "咖啡", "水"]),
        (editor.up, ["咖啡", "茶", "水"]),
        (editor.down, ["茶", "咖啡", "水"]),
        (editor.remove, ["茶", "水"]),
    ]:
        button.click()
        settle()
        assert stored(home) == {"Drinks/1": expected}
        assert [row[0] for row in cells(editor.table)] == expected

    page.export.click()
    answer(opened(QFileDialog), tmp_path / "drinks")
    settle()
    assert read_lessons(tmp_path / "drinks.zhengyin").lessons == (Library(home).lesson("Drinks/1"),)

    editor.practise.click()
    assert window.practice.isVisible()
    assert window.practice.selection.prompt.text == "水"


def test_a_prompt_that_cannot_be_read_stays_in_the_fields(page, settle):
    before = page.lesson
    page.editor.characters.setText("茶")
    page.editor.pinyin.setText("chx2")
    page.editor.pinyin.returnPressed.emit()
    settle()
    assert "chx2" in page.notice.text()
    assert (page.lesson, page.editor.pinyin.text()) == (before, "chx2")


def test_a_lesson_is_renamed_and_deleted_after_a_question(window, page, opened, settle, home):
    page.rename.click()
    answer(opened(QInputDialog), "Mine")
    settle()
    window.practice.picker.select("Mine", 1)
    for choice, left in [("Cancel", ["Mine"]), ("Delete", [])]:
        page.remove.click()
        next(button for button in opened(QMessageBox).buttons() if choice in button.text()).click()
        settle()
        assert list(stored(home)) == left
    assert window.practice.picker.lesson.built_in
