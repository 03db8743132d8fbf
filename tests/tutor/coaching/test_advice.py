from string import Formatter

import pytest

from zhengyin.engine.phones import FINALS, INITIALS, spelling
from zhengyin.engine.prompt import Reading, Syllable, read_prompt
from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.engine.scores import PartScore, Seconds, Span, SyllableScore
from zhengyin.tutor.coaching.advice import advice, sandhi_note
from zhengyin.tutor.coaching.repertoire import sounds_of
from zhengyin.tutor.coaching.wording import LANGUAGES, wording


def advise(syllable, kind, heard, verdict="wrong", language="en", standard="mainland"):
    syllable = read_prompt(syllable).syllables[0] if isinstance(syllable, str) else syllable
    part = PartScore(kind, dict(sounds_of(syllable.spoken))[kind], heard, 0)
    scored = SyllableScore(syllable.spoken, Span(Seconds(0), Seconds(1)), None, part, part)
    return advice(syllable, scored, part, verdict, language, standard)


def test_both_languages_have_the_same_entries_and_blanks():
    def outline(language):
        return {
            (table, key, blank)
            for table, entries in wording(language).items()
            for key, text in entries.items()
            for _, blank, _, _ in Formatter().parse(text + "{}")
        }

    assert outline("en") == outline("zh")


def test_confusions_are_between_sounds_that_exist():
    known = {"initial": {*INITIALS, ""}, "final": {*FINALS, "o", "io", "ê", "ueng", "m", "n", "ng"}}
    for kind, sounds in {**known, "tone": set("12345")}.items():
        assert {sound for key in wording("en")[kind] for sound in key.split(">")} <= sounds


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("standard", ["mainland", "taiwan"])
def test_every_part_has_advice_whatever_was_heard(language, standard):
    finals = {spelling(phone, "") for phone in FINALS} | {"o"}
    rivals = {"initial": {spelling(phone, "") for phone in INITIALS}, "final": finals, "tone": set("12345")}
    seen = set()
    for place, (letters, parts) in enumerate(LEGAL.items()):
        for erhua in (False, letters != "er"):
            reading = Reading(letters, *parts, place % 5 + 1, erhua)
            syllable = Syllable("", reading, reading, (reading,))
            for kind, name in sounds_of(reading):
                if (case := (kind, name, parts[0] if name in ("i", "ir") else parts[0] == "")) not in seen:
                    seen.add(case)
                    with_r = {final + "r" for final in finals if erhua and kind == "final"}
                    for heard in (*rivals[kind], *with_r, None):
                        words = advise(syllable, kind, heard, "wrong", language, standard)
                        assert len(words) > 15 and "{" not in words and "None" not in words


@pytest.mark.parametrize(
    ("prompt", "kind", "heard", "verdict", "opening"),
    [
        ("是", "initial", "s", "wrong", "That was s. For sh, curl the tongue tip back"),
        ("是", "initial", "s", "doubtful", "That may have been s. For sh"),
        ("是", "initial", "sh", "doubtful", "That was not quite clear. For sh"),
        ("是", "initial", "m", "wrong", "That was m. For sh, curl the tongue tip up"),
        ("好", "initial", "", "wrong", "No consonant was heard at the start. For h, breathe"),
        ("是", "final", "a", "wrong", "That was a. For i, leave the tongue tip curled"),
        ("四", "final", "a", "wrong", "That was a. For i, leave the tongue tip at the teeth"),
        ("西", "final", "a", "wrong", "That was a. For i, spread the lips"),
        ("绿", "final", "iou", "wrong", "That was iu. For ü, round the lips before"),
        ("破", "final", "ou", "wrong", "That was ou. For o, start with the lips tight"),
        ("哪儿", "final", "a", "wrong", "No r was heard at the end. For ar, curl"),
        ("玩儿", "final", "uor", "wrong", "That was wor. For wanr, start as in wan, but leave out"),
        ("马", "tone", "2", "wrong", "That was the second tone. For the third tone, sink lower"),
        ("马", "tone", None, "missing", "This syllable was not heard. Say mǎ"),
    ],
)
def test_advice_names_what_was_heard_and_fits_the_expected_sound(prompt, kind, heard, verdict, opening):
    assert advise(prompt, kind, heard, verdict).startswith(opening)


def test_a_good_part_gets_no_advice():
    assert advise("是", "initial", "sh", "good") is None


@pytest.mark.parametrize(
    ("text", "index", "words"),
    [
        ("你好", 0, "nǐ rises to ní"),
        ("一个", 0, "yī rises to yí"),
        ("一天", 0, "yī falls as yì"),
        ("不是", 0, "bù rises to bú"),
    ],
)
def test_sandhi_is_explained_and_follows_advice_on_the_tone(text, index, words):
    syllable = read_prompt(text).syllables[index]
    assert words in sandhi_note(syllable)
    assert advise(syllable, "tone", str(syllable.pinyin.tone)).endswith(sandhi_note(syllable))


def test_exactly_the_changed_tones_of_the_course_are_explained(course):
    for syllable in (each for exercise in course.exercises for each in exercise.prompt.syllables):
        assert bool(sandhi_note(syllable, "zh")) == (syllable.spoken.tone != syllable.pinyin.tone), syllable
