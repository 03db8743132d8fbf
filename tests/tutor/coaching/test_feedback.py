from dataclasses import replace

import pytest

from zhengyin.engine.pitch import track_pitch
from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.coaching.excerpts import stretches_of, syllables_of
from zhengyin.tutor.coaching.feedback import corrected_voice, feedback, tones_to_correct
from zhengyin.tutor.coaching.marks import Mark
from zhengyin.tutor.coaching.words import word_at, word_prompt
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.prompts import prompt_key

SENTENCE = "他是老师，我是学生。"


def test_a_perfect_sentence_has_nothing_to_fix(attempt_at):
    told = feedback(attempt_at(SENTENCE, gaps={1: 0.5, 3: 3}), Strictness())
    assert (told.mark, told.faults, told.remarks) == (Mark(100, 100, 100), (), ())
    assert told.fluency.rate == pytest.approx(8 / 2.9)


def test_a_habit_comes_before_a_slip(attempt_at):
    said = {(0, "initial"): "d", (3, "initial"): "s", (5, "initial"): "s"}
    faults = feedback(attempt_at(SENTENCE, said), Strictness(), "zh").faults
    assert [fault.syllable for fault in faults] == [3, 5, 0]
    assert faults[0].advice.startswith("听起来是s。发sh时")


def test_a_syllable_left_out_is_one_fault_and_has_no_tone_to_correct(attempt_at):
    attempt = attempt_at(SENTENCE, {(1, kind): None for kind in ("initial", "final", "tone")})
    assert [fault.verdict for fault in feedback(attempt, Strictness()).faults] == ["missing"]
    assert tones_to_correct(attempt, Strictness()) == []


def test_the_teachers_verdict_counts(attempt_at):
    attempt = attempt_at("你好", {(0, "tone"): "3"})
    attempt = replace(attempt, overrulings={(0, "tone"): "good", (1, "final"): "wrong"})
    told = feedback(attempt, Strictness())
    assert told.mark == Mark(83, 75, 100)
    assert [(fault.syllable, fault.part.kind) for fault in told.faults] == [(1, "final")]
    assert list(told.sandhi) == [0] and told.fluency is None
    assert tones_to_correct(attempt, Strictness()) == []


def test_a_pause_inside_a_word_and_a_slow_pace_are_remarked_on(attempt_at):
    told = feedback(attempt_at(SENTENCE, gaps={0: 2, 2: 0.6}), Strictness())
    assert (told.fluency.pauses_after, told.fluency.pace) == ((2,), "slow")
    assert "老师" in told.remarks[0] and "slowly" in told.remarks[1]


@pytest.mark.parametrize(
    ("text", "index", "word", "spoken"),
    [
        (SENTENCE, 3, "老师", "lao3 shi1"),
        ("他很好。", 1, "很好", "hen2 hao3"),
        ("他来了吗？", 3, "来了吗", "lai2 le5 ma5"),
        ("好，你去。", 0, "好", "hao3"),
        ("tā shì lǎoshī", 2, "lao3 shi1", "lao3 shi1"),
    ],
)
def test_a_word_is_retried_with_the_tones_that_it_had(text, index, word, spoken):
    prompt = word_prompt(read_prompt(text), index)
    assert (prompt.text, " ".join(str(each.spoken) for each in prompt.syllables)) == (word, spoken)


def test_every_word_of_the_course_can_be_stored_and_read_again(course):
    for prompt in (exercise.prompt for exercise in course.exercises):
        for index in {word_at(prompt, index).start for index in range(len(prompt.syllables))}:
            word = word_prompt(prompt, index)
            again = read_prompt(*prompt_key(word))
            assert [each.pinyin for each in again.syllables] == [each.pinyin for each in word.syllables]


def test_a_passage_is_put_right_in_stretches_with_nothing_lost_between_them(attempt_at, hum) -> None:
    count, falling = 200, (3, 150)
    attempt = attempt_at("天" * count, {(index, "tone"): "4" for index in falling})
    recording = hum(*((260, 150) if index in falling else (240, 240) for index in range(count)))
    assert len(list(stretches_of(recording, attempt.scores))) > 2
    corrected = corrected_voice(attempt, recording, Strictness())
    assert abs(corrected.seconds - recording.seconds) < 0.05
    for index in falling:
        own = syllables_of(corrected, attempt.scores, range(index, index + 1)).between(0.1, 0.26)
        hertz = track_pitch(own.samples).hertz[2:-2]
        assert hertz.max() / hertz.min() < 1.06
