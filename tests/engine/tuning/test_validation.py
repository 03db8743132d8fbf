"""What a teacher's verdicts mean, where they judge only some parts."""

import numpy as np
import pytest
import soundfile

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.softmax import CLASSES
from zhengyin.engine.tuning import validation
from zhengyin.engine.tuning.parts import judged_recording
from zhengyin.engine.tuning.records import Tuning

STANDARD = dict.fromkeys(("initial", "final", "tone"), 50)


@pytest.fixture(scope="module")
def scorer():
    return Scorer()


def test_parts_not_judged_are_anchors_and_a_missing_syllable_teaches_nothing(scorer, speech):
    hearing = scorer.listen(*soundfile.read(speech / "aishell1/S0150/BAC009S0150W0337.opus"))
    verdicts = {(0, "tone"): True, (1, "final"): False, (11, "tone"): False}
    recording = judged_recording(scorer, hearing, read_prompt("自动驾驶汽车的实现很困难"), verdicts, STANDARD)
    assert {part.segment.syllable: part.wrong for part in recording.judged} == {0: True, 1: False}
    assert sum(not part.wrong for part in recording.anchors) >= 20
    assert any(part.wrong for part in recording.anchors)


@pytest.fixture(scope="module")
def heard(scorer, speech):
    rows = [line.split("\t") for line in (speech / "clips.tsv").read_text("utf-8").splitlines()]
    sentences = [row for row in rows if row[3] == "dev" and row[5] and float(row[4]) < 5][:24]
    return [(scorer.listen(*soundfile.read(speech / row[0])), read_prompt(row[5])) for row in sentences]


def test_a_tuning_that_agrees_better_is_refused_if_it_marks_what_was_never_questioned(
    scorer, heard, monkeypatch
):
    recordings = []
    for hearing, prompt in heard:
        tones = [each.tone.score for each in scorer.judge(hearing, prompt).syllables]
        weakest = {(int(index), "tone"): True for index in np.argsort(tones)[:2]}
        recordings.append(judged_recording(scorer, hearing, prompt, weakest, STANDARD))
    harsh = Tuning(scorer.softmax, np.full(2 * [len(CLASSES)], -8.0))
    monkeypatch.setattr(validation, "fit", lambda *_: harsh)
    outcome = validation.tune(scorer, recordings)
    assert outcome.after > outcome.before
    assert (outcome.status, outcome.tuning) == ("harmful", None)


def test_of_a_tuning_that_does_harm_the_teachers_habit_alone_is_kept(scorer, heard, monkeypatch):
    recordings = []
    for hearing, prompt in heard:
        said = [each.spoken for each in prompt.syllables]
        asked = read_prompt("", " ".join(str(each).replace("4", "1") for each in said))
        accepted = {(index, "tone"): False for index, each in enumerate(said) if each.tone == 4}
        recordings.append(judged_recording(scorer, hearing, asked, accepted, STANDARD))
    monkeypatch.setattr(
        validation, "fit", lambda *_: Tuning(scorer.softmax, np.full(2 * [len(CLASSES)], 20.0))
    )
    outcome = validation.tune(scorer, recordings)
    assert outcome.status == "kept"
    assert np.argwhere(outcome.tuning.shifts).tolist() == [[CLASSES.index("1"), CLASSES.index("4")]]
