"""What a teacher's verdicts mean, where they judge only some parts."""

import pytest
import soundfile

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.tuning.parts import judged_recording
from zhengyin.engine.tuning.validation import tune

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


def test_marking_one_good_tone_in_each_recording_does_not_make_all_tones_wrong(scorer, speech):
    rows = [line.split("\t") for line in (speech / "clips.tsv").read_text("utf-8").splitlines()]
    rows = [row for row in rows if row[3] == "dev" and row[5] and float(row[4]) < 5][:24]
    verdicts = {(1, "tone"): True, (3, "tone"): True}
    recordings = [
        judged_recording(
            scorer, scorer.listen(*soundfile.read(speech / row[0])), read_prompt(row[5]), verdicts, STANDARD
        )
        for row in rows
    ]
    assert tune(scorer, recordings).status in ("harmful", "unclear", "no better")
