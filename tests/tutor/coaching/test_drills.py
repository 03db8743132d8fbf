from random import Random

import pytest

from zhengyin.tutor.coaching.drills import PLACEMENT_LENGTH, next_drill, placement_check
from zhengyin.tutor.coaching.listening import ListeningDrill
from zhengyin.tutor.coaching.repertoire import Repertoire, sounds_of
from zhengyin.tutor.coaching.weaknesses import REVIEW_DAYS, standings_of, weak_sounds
from zhengyin.tutor.lessons.records import Entry, Lesson
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.work import Sound

DAY = 24 * 3600
SH = Sound("initial", "sh")
WEAKNESSES = [
    *((Sound("initial", a), b) for a, b in [("sh", "s"), ("zh", "j"), ("q", "ch"), ("r", "l"), ("p", "b")]),
    *((Sound("final", a), b) for a, b in [("v", "u"), ("ing", "in"), ("ang", "an"), ("ve", "ie")]),
    *((Sound("tone", a), b) for a, b in ["23", "32", "41"]),
]


@pytest.mark.parametrize(("placed", "least_found"), [(True, 16), (False, 12)])
def test_a_learner_with_two_weaknesses_is_given_mostly_those(course, attempt_at, placed, least_found):
    """They fail each weak sound 8 times in 10, and 1 in 20 of their other parts is a false alarm."""
    aimed, both_found, check = [], 0, placement_check(course)
    for seed in range(20):
        random = Random(seed)
        planted = dict(random.sample(WEAKNESSES, 2))

        def say(exercise, planted=planted, random=random):
            said = {
                (index, sound.kind): planted.get(sound, "?")
                for index, syllable in enumerate(exercise.prompt.syllables)
                for sound in sounds_of(syllable.spoken)
                if random.random() < (0.8 if sound in planted else 0.05)
            }
            return attempt_at(exercise.prompt, said)

        attempts, sounds = [say(exercise) for exercise in check if placed], []
        for _ in range(20):
            drill = next_drill(course, attempts, Strictness(), 1e9, random)
            assert drill.sound is None or drill.sound in drill.exercise.sounds
            attempts.append(say(drill.exercise))
            sounds.append(drill.sound)
        aimed.append(sum(sound in planted for sound in sounds))
        both_found += planted.keys() <= set(sounds)
    print(f"Of 20 drills, aimed at a weakness: {sorted(aimed)}. Both were drilled for {both_found} learners.")
    assert sum(aimed) / len(aimed) > 10 and both_found >= least_found


def test_the_placement_check_is_short_and_tries_the_hard_sounds(course):
    check = placement_check(course)
    tried = {sound for exercise in check for sound in exercise.sounds}
    assert len(set(check)) == PLACEMENT_LENGTH
    assert tried >= {sound for sound, _ in WEAKNESSES} | {Sound("tone", tone) for tone in "12345"}


def test_a_mended_sound_comes_back_at_growing_intervals_and_then_no_more(attempt_at):
    attempts = [attempt_at("是", {(0, "initial"): "s"}, 0)] * 3 + [attempt_at("是", time=0)] * 6
    assert weak_sounds(standings_of(attempts, Strictness())) == []
    days = []
    for day in range(120):
        if standings_of(attempts, Strictness())[SH].is_due(day * DAY):
            days.append(day)
            attempts.append(attempt_at("是", time=day * DAY))
    assert len(days) == len(REVIEW_DAYS) and days[:3] == [1, 4, 10]


def test_a_due_review_is_drilled_and_failing_it_starts_again(course, attempt_at):
    wrong, right = attempt_at("是", {(0, "initial"): "s"}, 0), attempt_at("是", time=0)
    attempts = [wrong] * 3 + [right] * 9 + [attempt_at("是", time=DAY)]
    drills = [next_drill(course, attempts, Strictness(), 5 * DAY, Random(seed)) for seed in range(20)]
    assert {(each.reason, each.sound) for each in drills} == {("review", SH), ("check", None)}
    attempts.append(attempt_at("是", {(0, "initial"): "s"}, 5 * DAY))
    standing = standings_of(attempts, Strictness())[SH]
    assert standing.is_due(6 * DAY) and not standing.is_due(5.1 * DAY)


def test_a_lone_false_alarm_is_soon_forgotten(attempt_at):
    attempts = [attempt_at("是", {(0, "initial"): "s"}, 0), *[attempt_at("是", time=0)] * 2]
    standings = standings_of(attempts, Strictness())
    assert not weak_sounds(standings) and not standings[SH].is_due(99 * DAY)


def test_minimal_pairs_differ_in_one_sound_and_are_never_both_right():
    texts = ("脚", "找", "早", "买马", "埋马", "鸟", "not pinyin")
    pairs = Repertoire([Lesson("mine", tuple(map(Entry, texts)))]).pairs
    found = {one.entry.text + other.entry.text for each in pairs.values() for one, other in each}
    assert found == {"脚找", "找脚", "脚早", "早脚", "找早", "早找", "脚鸟", "鸟脚"}


def test_with_no_prompts_there_is_no_drill():
    empty = Repertoire([])
    assert placement_check(empty) == [] and next_drill(empty, [], Strictness(), 0, Random(0)) is None


def test_listening_dwells_on_the_learners_own_confusion(course, attempt_at):
    standings = standings_of([attempt_at("是", {(0, "initial"): "s"})] * 3, Strictness())
    drill = ListeningDrill(course, standings, lambda prompt: prompt.text != "四", Random(0))
    questions = [drill.question() for _ in range(40)]
    assert sum(each.contrast == (SH, "s") for each in questions) > 20
    assert {each.choices.index(each.played) for each in questions} == {0, 1}
    assert all(choice.prompt.text != "四" for each in questions for choice in each.choices)


def test_listening_comes_back_to_a_misheard_pair(course):
    drill = ListeningDrill(course, {}, lambda prompt: True, Random(0))
    first = drill.question()
    assert not drill.answer(first, next(each for each in first.choices if each is not first.played))
    assert drill.answer(first, first.played) and (drill.right, drill.asked) == (1, 2)
    assert sum(drill.question().contrast == first.contrast for _ in range(100)) > 10


def test_listening_needs_a_model_voice(course):
    assert ListeningDrill(course, {}, lambda prompt: False, Random(0)).question() is None
