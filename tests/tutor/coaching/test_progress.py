from zhengyin.tutor.coaching.marks import Mark
from zhengyin.tutor.coaching.progress import CHART, CHART_FINALS, CHART_INITIALS, progress_of
from zhengyin.tutor.records.attempt import Strictness


def test_every_cell_of_the_chart_has_a_row_a_column_and_a_mastery():
    progress = progress_of([], Strictness())
    assert len(CHART) > 400 and (CHART["", "o"], CHART["j", "v"], CHART["zh", "i"]) == ("o", "ju", "zhi")
    assert all(initial in CHART_INITIALS and final in CHART_FINALS for initial, final in CHART)
    assert {progress.syllables[letters].level for letters in CHART.values()} == {"untried"}
    assert len(progress.tone_pairs) == 20 and progress.trend == []


def test_sounds_colour_the_chart_and_tones_the_grid(attempt_at):
    progress = progress_of([attempt_at("老师", {(1, "initial"): "s", (0, "tone"): "2"})] * 3, Strictness())
    assert (progress.syllables["lao"].level, progress.syllables["shi"].level) == ("mastered", "weak")
    assert (progress.tone_pairs[3, 1].level, progress.tone_pairs[3, 1].percent) == ("weak", 0)


def test_tone_pairs_lie_within_words_and_two_third_tones_are_their_own(attempt_at):
    progress = progress_of(map(attempt_at, ["你好", "不是", "他是学生"]), Strictness())
    tried = {pair for pair, mastery in progress.tone_pairs.items() if mastery.tries}
    assert tried - {(2, 1), (2, 5)} == {(3, 3), (2, 4)}


def test_the_trend_has_a_mark_for_each_day(attempt_at):
    wrong, right = attempt_at("马", {(0, "tone"): "2"}), attempt_at("马")
    trend = progress_of([wrong, right, attempt_at("马", time=right.time + 3 * 86400)], Strictness()).trend
    assert [(day.attempts, day.mark) for day in trend] == [(2, Mark(83, 100, 50)), (1, Mark(100, 100, 100))]
