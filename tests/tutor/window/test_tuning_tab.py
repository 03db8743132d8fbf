"""A teacher tunes the tutor in the window."""

import soundfile
from PySide6.QtCore import Qt

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.verdicts import verdict
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.roster import Enrolment, add_learner
from zhengyin.tutor.window.scoring import scorer


def test_verdicts_given_in_the_window_tune_what_it_scores_next(
    window, until, press, qtbot, store, first_tones
):
    anna = add_learner(store, Enrolment("Anna")).id
    *tries, fresh = [
        (Recording(*soundfile.read(audio, dtype="float32")), read_prompt("", f"{letters}2"))
        for audio, letters in first_tones[:42]
    ]
    for number, (recording, prompt) in enumerate(tries):
        scores = scorer().score(recording.samples, recording.rate, prompt)
        attempt = store.save_attempt(prompt, scores, recording, learner=anna)
        if number > 1:
            store.overrule(attempt.id, (0, "tone"), "good")

    def fresh_verdict():
        results = []
        window.services.scoring.score(
            lambda: fresh[0], fresh[1], done=lambda _, scores: results.append(scores), failed=results.append
        )
        until(lambda: results)
        return verdict(results[0].syllables[0].tone, 50)

    window.settings.teaching.click()
    until(lambda: window.classroom)
    tab = window.classroom.tuning
    window.classroom.tabs.setCurrentWidget(tab)
    press(tab, "Tune")
    until(lambda: "Give 1 more" in tab.outcome.text())
    assert not window.classroom.notice.isVisible()
    press(tab, "Judge tries…")
    until(lambda: tab.review.take)
    qtbot.keyClick(tab.review.tries, "1")
    qtbot.keyClick(tab.review.tries, Qt.Key.Key_Escape)
    until(lambda: not window.classroom.office.is_busy)
    press(tab, "Tune")
    until(lambda: tab.state.text() == "A tuning is in use.")
    assert fresh_verdict() != "wrong"
    press(tab, "Remove the tuning")
    until(lambda: tab.state.text() == "The tutor is not tuned.")
    assert fresh_verdict() == "wrong"


def test_with_no_tries_it_says_where_they_come_from(window, until, press):
    window.settings.teaching.click()
    until(lambda: window.classroom)
    window.classroom.tabs.setCurrentWidget(tab := window.classroom.tuning)
    press(tab, "Judge tries…")
    until(tab.review.source.text)
    assert "no tries" in tab.review.source.text()
