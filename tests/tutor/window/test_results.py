"""How scores are shown. They are made up here, so that every verdict appears."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from zhengyin.engine.scores import PartScore, Scores, Span, SyllableScore
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.tutor.audio.playback import TAIL_SECONDS
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.records.attempt import Attempt
from zhengyin.tutor.window.take import Take


@pytest.fixture
def practice(window, type_prompt):
    type_prompt(window, "是我的")
    page = window.practice
    tones = (PartScore("tone", "3", "2", score) for score in np.linspace(0, 1, 1000))
    barely = next(tone.score for tone in tones if verdict(tone, DEFAULT_STRICTNESS) == "doubtful")
    heard = [
        (Span(0.2, 0.5), PartScore("initial", "sh", "s", 0), PartScore("final", "i", "i", 1), ("4", "4", 1)),
        (Span(0.5, 1.3), None, PartScore("final", "uo", "uo", 1), ("3", "2", barely)),
        (
            Span(1.3, 1.3),
            PartScore("initial", "d", None, 0),
            PartScore("final", "e", None, 0),
            ("5", None, 0),
        ),
    ]
    syllables = tuple(
        SyllableScore(syllable.spoken, span, initial, final, PartScore("tone", *tone))
        for syllable, (span, initial, final, tone) in zip(page.selection.prompt.syllables, heard, strict=True)
    )
    recording = Recording(np.float32(0.1 * np.sin(np.arange(48_000) / 16)), 16_000)
    scores = Scores(syllables, (Span(1.5, 2.2),))
    attempt = Attempt("made up", "home", 0, "", "是我的", "shi4 wo3 de5", "mainland", scores)
    page.results.show_take(Take(attempt, page.selection.prompt, recording))
    return page


def parts(practice):
    return [
        part
        for tile in practice.stage.view.tiles.values()
        for part in tile.parts.values()
        if part.isVisible()
    ]


def detail(practice):
    shown = practice.results.detail
    return [label.text() for label in (shown.title, shown.figures)]


def test_each_part_names_its_verdict(practice):
    assert [part.accessibleName() for part in parts(practice)] == [
        "Initial sh: wrong",
        "Final i: good",
        "4th tone: good",
        "Final wo: good",
        "3rd tone: doubtful",
        "Initial d: left out",
        "Final e: left out",
        "neutral tone: left out",
    ]


def test_omitted_syllables_and_extra_speech_are_put_in_words(practice):
    assert practice.results.summary.details.text() == "Left out: 的. 0.7 s of extra speech was not scored."


def test_the_mark_has_sounds_and_tones_apart(practice):
    mark = practice.results.mark
    assert (mark.overall.text(), mark.parts.text()) == ("43", "Sounds 40\nTones 50")


def test_the_fault_most_worth_fixing_is_explained_without_a_click(practice):
    assert detail(practice)[0] == "Initial of 的 de: left out"
    parts(practice)[0].click()
    assert detail(practice) == ["Initial of 是 shì: wrong", "Expected sh · heard s · score 0"]
    assert practice.results.detail.advice.text().startswith("That was s. For sh")


def test_a_click_shows_what_was_heard_and_replays_that_syllable(practice, sound_card, qtbot, until):
    qtbot.mouseClick(parts(practice)[4], Qt.MouseButton.LeftButton)
    assert detail(practice)[1].startswith("Expected 3rd tone · heard 2nd tone")
    until(lambda: sound_card.played)
    assert len(sound_card.played[0]) / sound_card.RATE - TAIL_SECONDS == pytest.approx(0.8, abs=0.1)


def test_a_part_that_was_left_out_has_nothing_to_replay(practice, qtbot):
    qtbot.keyClick(parts(practice)[5], Qt.Key.Key_Return)
    assert detail(practice) == ["Initial of 的 de: left out", "Expected d · heard nothing · score 0"]
    assert not practice.results.detail.replay.isEnabled()


def test_the_slider_recolours_at_once(practice):
    verdicts = []
    for strictness in (0, DEFAULT_STRICTNESS, 100):
        practice.strictness.slider.setValue(strictness)
        verdicts.append(parts(practice)[4].verdict)
    assert verdicts == ["good", "doubtful", "wrong"]


def test_playing_with_no_speakers_says_so(practice, window, sound_card, until):
    sound_card.unplug("Built-in speakers")
    practice.results.replay.click()
    until(window.notice.isVisible)
    assert "No speakers" in window.notice.text()
