"""A passage, spoken into the window in one take."""

import numpy as np
import soundfile

from zhengyin.tutor.window.scoring import scorer

SENTENCE, TIMES = "自动驾驶汽车的实现。", 8


def test_a_passage_is_heard_as_it_is_read_and_follows_the_slider(
    window, sound_card, speech, type_prompt, answered, qtbot, until, monkeypatch
):
    heard, encoder = [], scorer().encoder
    monkeypatch.setattr(
        scorer(), "encoder", lambda mel, prosody: heard.append(len(mel)) or encoder(mel, prosody)
    )
    samples, rate = soundfile.read(speech / "aishell1/S0150/BAC009S0150W0337.opus")
    samples = np.pad(samples, (0, rate // 2))
    samples += np.random.default_rng(0).normal(0, 1e-4, len(samples))
    type_prompt(window, SENTENCE * TIMES)
    practice = window.practice
    practice.record_bar.button.click()
    with qtbot.waitSignal(window.services.sound.paused, timeout=90_000):
        sound_card.say(np.tile(samples, TIMES - 1))
    with qtbot.waitCallback(timeout=90_000) as caught_up:
        window.services.scoring._worker.run(lambda: None, done=caught_up, failed=caught_up)
    before = sum(heard)
    with answered(window):
        sound_card.say(samples)
    assert practice.results.take.left_out() == []
    assert sum(heard) - before < before / 3

    def colours():
        return [tile.parts["final"].verdict for _, tile in sorted(practice.stage.view.tiles.items())]

    attempt = practice.results.take.attempt
    for strictness in (100, 0):
        practice.strictness.slider.setValue(strictness)
        now = window.services.learner.strictness
        wanted = [
            attempt.verdict(i, attempt.scores.syllables[i].final, now)
            for i in sorted(practice.stage.view.tiles)
        ]
        until(lambda wanted=wanted: colours() == wanted)
    until(lambda: not practice.results.pitch.plot.image.isNull())
