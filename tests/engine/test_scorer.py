"""The shipped model, on real speech."""

import numpy as np
import pytest
import soundfile
import soxr

from zhengyin.engine.errors import RecordingError, ZhengyinError
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import MAX_SECONDS, Scorer
from zhengyin.engine.templates import MODEL_FOLDER
from zhengyin.engine.timing import RATE
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict

SENTENCE = "自动驾驶汽车的实现"
RANDOM = np.random.default_rng(0)


@pytest.fixture(scope="module")
def scorer():
    return Scorer()


@pytest.fixture(scope="module")
def sentence(speech):
    return soundfile.read(speech / "aishell1/S0150/BAC009S0150W0337.opus", dtype="float32")[0]


def marks(scores):
    return [
        (index, part.kind, part.heard)
        for index, syllable in enumerate(scores.syllables)
        for part in syllable.parts
        if verdict(part, DEFAULT_STRICTNESS) in ("wrong", "missing")
    ]


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda x: (x, RATE), id="as recorded"),
        pytest.param(lambda x: (soxr.resample(x, RATE, 44100), 44100), id="44.1 kHz"),
        pytest.param(lambda x: (x / 30, RATE), id="quiet"),
        pytest.param(lambda x: (np.clip(x / np.abs(x).max() * 3, -1, 1), RATE), id="clipped"),
        pytest.param(lambda x: (x + 0.3, RATE), id="offset"),
        pytest.param(lambda x: (np.pad(x, 20 * RATE), RATE), id="in long silence"),
        pytest.param(lambda x: (np.where(np.arange(len(x)) == 9, np.nan, x), RATE), id="with a NaN"),
    ],
)
def test_a_native_reading_gets_no_mark(scorer, sentence, change):
    scores = scorer.score(*change(sentence), read_prompt(SENTENCE))
    assert (marks(scores), scores.extra) == ([], ())


def test_times_count_the_silence_that_the_model_skips(scorer, sentence):
    early, late = (scorer.score(np.pad(sentence, (n * RATE, 0)), RATE, read_prompt(SENTENCE)) for n in (0, 5))
    assert late.syllables[3].span.start == pytest.approx(early.syllables[3].span.start + 5, abs=0.05)


def test_a_passage_longer_than_one_piece_is_scored_like_its_sentences(scorer, sentence):
    scores = scorer.score(np.tile(sentence, 8), RATE, read_prompt("。".join([SENTENCE] * 8)))
    assert (marks(scores), scores.extra) == ([], ())


def test_a_syllable_cut_out_of_the_audio_is_missing(scorer, sentence):
    span = scorer.score(sentence, RATE, read_prompt(SENTENCE)).syllables[4].span
    cut = np.delete(sentence, slice(round(span.start * RATE), round(span.end * RATE)))
    assert marks(scorer.score(cut, RATE, read_prompt(SENTENCE))) == [
        (4, kind, None) for kind in ("initial", "final", "tone")
    ]


def test_a_reading_that_stops_half_way_is_scored_and_the_rest_is_missing(scorer, sentence):
    scores = scorer.score(sentence, RATE, read_prompt(SENTENCE + "还需要很多年的努力"))
    assert [each.final.heard is None for each in scores.syllables] == [False] * 9 + [True] * 9


def test_a_word_with_the_wrong_initial_is_not_called_missing(scorer, speech):
    samples, rate = soundfile.read(speech / "words/yue-tan/0410.opus")  # 事实
    assert marks(scorer.score(samples, rate, read_prompt("四十"))) == [(0, "initial", "sh")]


def test_one_syllable_that_is_wrong_all_through_is_marked_and_not_refused(scorer, speech):
    samples, rate = soundfile.read(speech / "syllables/chen-wang/pang2.opus")
    scores = scorer.score(samples, rate, read_prompt("xi4"))
    assert marks(scores) == [(0, "initial", "p"), (0, "final", "ang"), (0, "tone", "2")]


@pytest.mark.parametrize("text", ["明天我们一起去北京看朋友", "请喝一杯绿茶"])
def test_another_sentence_is_refused(scorer, sentence, text):
    with pytest.raises(RecordingError, match="this prompt"):
        scorer.score(sentence, RATE, read_prompt(text))


def test_a_syllable_is_not_picked_out_of_other_talk_and_praised(scorer, sentence):
    with pytest.raises(RecordingError, match="this prompt"):
        scorer.score(np.tile(sentence, 2), RATE, read_prompt("车"))


@pytest.mark.parametrize(
    ("samples", "reason"),
    [
        pytest.param(np.zeros(RATE), "No speech", id="zeros"),
        pytest.param(np.full(RATE, 0.2), "No speech", id="offset"),
        pytest.param(RANDOM.normal(0, 0.001, 2 * RATE), "No speech", id="faint hiss"),
        pytest.param(RANDOM.normal(0, 0.2, 2 * RATE), "No speech", id="loud hiss"),
        pytest.param(np.sin(np.arange(2 * RATE) * 2 * np.pi * 440 / RATE), "No speech", id="beep"),
        pytest.param(np.sign(np.sin(np.arange(2 * RATE) * 2 * np.pi * 120 / RATE)), "distorted", id="buzz"),
        pytest.param(np.arange(2 * RATE) % 7000 == 0, "No speech", id="clicks"),
        pytest.param(np.zeros(0), "too short", id="empty"),
        pytest.param(np.zeros((RATE, 2)), "one channel", id="stereo"),
        pytest.param(np.zeros(RATE * MAX_SECONDS + 1, np.float32), "longer than", id="too long"),
    ],
)
def test_what_is_not_speech_is_refused(scorer, samples, reason):
    with pytest.raises(RecordingError, match=reason):
        scorer.score(samples, RATE, read_prompt("啊"))


def test_a_model_with_no_softmax_layer_is_refused_with_the_cure(tmp_path) -> None:
    (tmp_path / "encoder.onnx").symlink_to(MODEL_FOLDER / "encoder.onnx")
    with pytest.raises(ZhengyinError, match="Run training again"):
        Scorer(model=tmp_path)
