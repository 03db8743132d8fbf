"""The model voice, the corrected voice, drills and progress, as a learner meets them."""

import numpy as np
import soundfile
from PySide6.QtCore import Qt

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.playback import TAIL_SECONDS
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.drills import PLACEMENT_LENGTH
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.roster import Enrolment, add_learner
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import set_class_strictness
from zhengyin.tutor.voice import model
from zhengyin.tutor.voice.clips import TeacherClips

TEACHER = "words/yue-tan/6617.opus"  # 老师
SENTENCE = "aishell1/S0150/BAC009S0150W0337.opus"  # 自动驾驶汽车的实现


def test_the_model_voice_is_played_whole_slowly_and_by_syllable(
    window, sound_card, speech, home, type_prompt, qtbot, until
):
    TeacherClips(home).save(read_prompt("老师"), Recording(*read_audio(speech / TEACHER)))
    type_prompt(window, "老师")
    for count, key in enumerate((Qt.Key.Key_L, Qt.Key.Key_S), 1):
        qtbot.keyClick(window.practice, key)
        until(lambda count=count: len(sound_card.played) == count)
    window.practice.stage.view.tiles[1].parts["tone"].click()
    until(lambda: len(sound_card.played) == 3)
    whole, slow, syllable = (len(each) / sound_card.RATE - TAIL_SECONDS for each in sound_card.played)
    assert 0.1 < syllable < 0.8 * whole < 0.6 * slow


def test_with_no_model_voice_the_tutor_says_so(window, type_prompt, until, monkeypatch):
    monkeypatch.setattr(model, "system_speech", lambda _prompt: None)
    type_prompt(window, "紫色的大象")
    window.practice.stage.listen.click()
    until(window.practice.notice.isVisible)
    assert "no Mandarin voice" in window.practice.notice.text()


def test_a_teacher_records_and_removes_their_own_model(window, sound_card, speech, home, until):
    window.pages.setCurrentWidget(window.lessons)
    editor, clips = window.lessons.editor, TeacherClips(home)
    editor.view.selectRow([entry.text for entry in window.lessons.lesson.entries].index("老师"))
    editor.voice_bar.record.click()
    sound_card.say(np.pad(soundfile.read(speech / TEACHER)[0], (0, sound_card.RATE)))
    until(editor.voice_bar.remove.isEnabled)
    assert clips.path(read_prompt("老师"))
    assert Store(home).attempts() == []
    editor.voice_bar.remove.click()
    until(lambda: not editor.voice_bar.remove.isEnabled())
    assert not clips.path(read_prompt("老师"))


def test_a_wrong_tone_is_plotted_and_can_be_heard_put_right(window, sound_card, type_prompt, say, until):
    type_prompt(window, "lao3 shi4")
    say(window, TEACHER)
    results = window.practice.results
    assert results.detail.title.text() == "Tone of shì: wrong"
    until(lambda: not results.pitch.plot.image.isNull())
    results.replay.click()
    results.corrected.click()
    until(lambda: len(sound_card.played) == 2)
    assert not np.array_equal(*sound_card.played)


def test_a_wrong_word_is_retried_alone_and_the_sentence_comes_back(window, type_prompt, say):
    page = window.practice
    type_prompt(window, "自动驾驶汽车的实践")  # jiàn, where the speaker says xiàn
    say(window, SENTENCE)
    take = page.results.take
    page.stage.view.reveal(8)
    page.stage.view.tiles[8].parts["initial"].click()
    page.results.detail.retry.click()
    assert (page.selection.prompt.text, page.results.take) == ("实践", None)
    page.next.click()
    assert page.results.take is take


def test_a_past_attempt_is_replayed_after_a_restart(window, open_window, sound_card, say, until):
    window.practice.picker.select("First steps", 4)
    say(window, TEACHER)
    mark = window.practice.results.mark.overall.text()
    assert window.practice.picker.prompts.model().index(4, 1).data() == mark
    window.close()

    window = open_window()
    window.pages.setCurrentWidget(window.progress)
    until(lambda: window.progress.table.rowCount() and window.progress.tone_pairs.item(2, 0))
    until(lambda: "Tries: 1" in window.progress.tone_pairs.item(2, 0).toolTip())
    window.progress.replay.click()
    until(lambda: sound_card.played)
    assert window.practice.results.mark.overall.text() == mark
    window.practice.next.click()
    assert window.progress.isVisible()


def test_the_placement_check_runs_to_its_end(window, until):
    window.pages.setCurrentWidget(window.drills)
    window.drills.placement_button.click()
    until(window.practice.isVisible)
    prompts = set()
    while window.practice.isVisible():
        prompts.add(window.practice.selection.prompt)
        window.practice.next.click()
    assert len(prompts) == PLACEMENT_LENGTH
    assert window.drills.isVisible()


def test_a_repeated_fault_is_named_as_a_weak_sound_and_drills_begin(window, type_prompt, say, until):
    type_prompt(window, "nao3 shi1")
    for _ in range(2):
        say(window, TEACHER)
    window.pages.setCurrentWidget(window.drills)
    until(lambda: "n, heard as l" in window.drills.weaknesses.text())
    window.drills.weak_button.click()
    until(window.practice.isVisible)
    assert window.practice.selection.lesson
    assert not window.practice.picker.isVisible()


def test_the_listening_drill_counts_one_answer_a_question(window, sound_card, speech, home, qtbot, until):
    for text in "妈麻":
        TeacherClips(home).save(read_prompt(text), Recording(*read_audio(speech / TEACHER)))
    window.pages.setCurrentWidget(window.drills)
    window.drills.listening_button.click()
    view = window.drills.listening
    until(lambda: sound_card.played)
    right = view.question.choices.index(view.question.played)
    for place in (right, 1 - right):
        qtbot.keyClick(view, str(place + 1))
    assert (view.headline.text(), view.tally.text()) == ("Right", "1 of 1 right")


def test_another_learner_has_their_own_attempts_and_the_teachers_strictness(window, home, say, until):
    window.practice.picker.select("First steps", 4)
    say(window, TEACHER)
    set_class_strictness(Store(home), Strictness(75, 75, locked=True))
    window.change_learner(anna := add_learner(Store(home), Enrolment("Anna")).id)
    until(lambda: window.services.learner.is_new and window.practice.record_bar.button.isEnabled())
    assert window.practice.results.take is None
    assert window.practice.strictness.title.text() == "Set by your teacher: Strict"
    assert not window.practice.strictness.slider.isEnabled()
    say(window, TEACHER)
    assert [len(Store(home).attempts(learner)) for learner in ("home", anna)] == [1, 1]
