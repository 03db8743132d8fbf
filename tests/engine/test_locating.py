"""Alignment and judging, on posteriors made to order."""

import numpy as np
import pytest

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.judging import Judge
from zhengyin.engine.locating import locate
from zhengyin.engine.phones import COLUMN, PHONES, TONES, units_of
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import parse_reading
from zhengyin.engine.templates import shipped_templates


def hearing_of(said, pace):
    """`said` is numbered pinyin, with `.` for a pause. A syllable takes 12 frames for each step of `pace`."""
    frames = [("sil", 1)] * 5
    for name in said.split():
        if name == ".":
            frames += [("sil", 1)] * 15
        else:
            reading = parse_reading(name)
            for unit in units_of(reading):
                frames += [(unit.phones[0], reading.tone)] * pace * (4 if unit.kind == "initial" else 8)
    phones = np.eye(len(PHONES), dtype=np.float32)[[COLUMN[phone] for phone, _ in frames]]
    tones = np.eye(len(TONES), dtype=np.float32)[[tone - 1 for _, tone in frames]]
    return Hearing(phones * 0.99 + 1e-4, tones * 0.99 + 1e-3, None, np.arange(len(frames)), None)


def scores_of(text, said, pace=1):
    prompt, hearing = read_prompt(text), hearing_of(said, pace)
    alignment = locate(prompt, hearing.phones)
    melodies = [hearing.tones[each.edges[1] if each.units else 0] for each in alignment.syllables]
    return Judge(hearing, prompt, alignment, np.array(melodies)).scores("gop1", shipped_templates())


def errors(scores):
    return [
        (index, part.kind, part.heard)
        for index, syllable in enumerate(scores.syllables)
        for part in syllable.parts
        if part.score < 0.5
    ]


@pytest.mark.parametrize("pace", [1, 3])
@pytest.mark.parametrize(
    ("text", "said", "expected"),
    [
        ("他是学生", "ta1 shi4 xue2 sheng1", []),
        ("他是学生", "ta1 . shi4 . xue2 . sheng1", []),
        ("他是学生", "da1 shi4 xue2 sheng1", [(0, "initial", "d")]),
        ("他是学生", "ta1 shi4 xie2 sheng1", [(2, "final", "ie")]),
        ("他是学生", "ta1 shi2 xue2 sheng1", [(1, "tone", "2")]),
        ("喝", "e1", [(0, "initial", "")]),
        ("妈", "bo4", [(0, "initial", "b"), (0, "final", "o"), (0, "tone", "4")]),
        ("谁", "shei2", []),
        ("谁", "shui2", []),
        ("哪儿", "nar3", []),
        ("哪儿", "na3", [(0, "final", "a")]),
        ("一点儿", "yi4 diar3", []),
        ("你好", "ni2 hao3", []),
        ("你好", "ni3 hao3", [(0, "tone", "3")]),
        ("你好", "ni3 . hao3", []),
        # One mistake is marked once: the vowel of i follows its initial, and sandhi the next tone.
        ("是", "si4", [(0, "initial", "s")]),
        ("是", "xi4", [(0, "initial", "x")]),
        ("西", "si1", [(0, "initial", "s")]),
        ("你好", "ni3 hao4", [(1, "tone", "4")]),
    ],
)
def test_only_what_was_wrong_is_blamed(text, said, expected, pace):
    scores = scores_of(text, said, pace)
    assert errors(scores) == expected
    assert scores.extra == ()


def test_an_omitted_syllable_is_missing_and_its_neighbours_stand():
    scores = scores_of("他是学生", "ta1 xue2 sheng1")
    assert errors(scores) == [(1, "initial", None), (1, "final", None), (1, "tone", None)]


def test_added_speech_is_extra():
    scores = scores_of("他是学生", "ta1 shi4 na4 ge5 xue2 sheng1")
    assert errors(scores) == []
    assert [(span.start, span.end) for span in scores.extra] == [(0.58, 1.06)]


def test_a_latin_word_may_be_spoken_or_not():
    for said in ("wo3 yong4 ai4 feng1 da3 zi4", "wo3 yong4 da3 zi4"):
        scores = scores_of("我用iPhone打字", said)
        assert (errors(scores), scores.extra) == ([], ())


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("da1 shi4 . ta1 shi4 xue2 sheng1", []),
        ("ta1 shi4 . da1 shi4 xue2 sheng1", [(0, "initial", "d")]),
        ("ta1 shi4 xue2 . xue4 sheng1", [(2, "tone", "4")]),
        ("ta1 shi4 xue2 sheng1 . ta1 si4 xue2 sheng1", [(1, "initial", "s")]),
    ],
)
def test_after_a_false_start_the_last_reading_is_scored(said, expected):
    scores = scores_of("他是学生", said)
    assert errors(scores) == expected
    assert len(scores.extra) == 1
