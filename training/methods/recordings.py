"""A labelled list, heard and aligned once. Every method then scores the same stretches."""

from dataclasses import dataclass

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.features import Features, features_of, frames_of
from zhengyin.engine.judging import Judge
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.refusals import checked_samples, require_prompt
from zhengyin.engine.scores import DEFAULT_METHOD, METHODS, Method, Scores
from zhengyin.training.corpus import read_mono
from zhengyin.training.methods.stages import digest
from zhengyin.training.trials.figures import Examiner
from zhengyin.training.trials.lists import Row

_LEAST_SPEAKERS = 10


@dataclass(frozen=True, slots=True)
class Heard:
    prompt: Prompt
    features: Features
    hearing: Hearing
    judge: Judge
    scores: dict[Method, Scores]


@dataclass(frozen=True, slots=True)
class Recording:
    row: Row
    source: str
    """Recordings of one source stay together in a fold or a bootstrap draw."""
    heard: Heard | None
    """None if it was refused."""


def hear(examiner: Examiner, rows: list[Row]) -> list[Recording]:
    """The source is the speaker if there are enough, or else the audio, which rows may share."""
    by_speaker = len({row.speaker for row in rows}) >= _LEAST_SPEAKERS
    return [
        Recording(row, row.speaker if by_speaker else digest([row.audio]), _heard(examiner, row))
        for row in rows
    ]


def _heard(examiner: Examiner, row: Row) -> Heard | None:
    scorer = examiner.scorer
    try:
        hearing = examiner.hearing(row.audio)
        prompt = read_prompt(row.text, row.pinyin)
        judge = scorer.align(hearing, prompt)
        scores = {method: judge.scores(method, scorer.templates) for method in METHODS}
        require_prompt(scores[DEFAULT_METHOD])
    except ZhengyinError:
        return None
    audible = frames_of(checked_samples(*read_mono(row.audio)))[hearing.places]
    return Heard(prompt, features_of(audible.ravel()), hearing, judge, scores)
