"""Attempts and voices made to order."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import pytest

from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.scores import PartScore, Scores, Seconds, Span, SyllableScore
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.repertoire import Repertoire, sounds_of
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.records.attempt import Attempt
from zhengyin.tutor.records.prompts import prompt_key

SYLLABLE_SECONDS = 0.3


def _attempt(
    prompt: Prompt | str,
    said: Mapping[tuple[int, str], str | None] | None = None,
    time: float = 1e9,
    gaps: Mapping[int, float] | None = None,
) -> Attempt:
    prompt = read_prompt(prompt) if isinstance(prompt, str) else prompt
    syllables, start = [], 0.1
    for index, syllable in enumerate(prompt.syllables):
        parts = {}
        for kind, name in sounds_of(syllable.spoken):
            heard = (said or {}).get((index, kind), name)
            parts[kind] = PartScore(kind, name, heard, float(heard == name))
        span = Span(Seconds(start), Seconds(start + SYLLABLE_SECONDS))
        syllables.append(
            SyllableScore(syllable.spoken, span, parts.get("initial"), parts["final"], parts["tone"])
        )
        start = span.end + (gaps or {}).get(index, 0)
    return Attempt("id", "home", time, "", *prompt_key(prompt), "mainland", Scores(tuple(syllables), ()))


def _hum(*melodies: Sequence[float], rate: int = 16_000) -> Recording:
    points = np.linspace(0, 1, round(SYLLABLE_SECONDS * rate))
    hertz = np.concatenate([np.interp(points, np.linspace(0, 1, len(each)), each) for each in melodies])
    phase = 2 * np.pi * np.cumsum(hertz) / rate
    voice = sum(np.cos(harmonic * phase) / harmonic for harmonic in range(1, 12))
    return Recording(np.pad(0.1 * voice, rate // 10).astype(np.float32), rate)


@pytest.fixture(scope="session")
def attempt_at() -> Callable[..., Attempt]:
    """A perfect attempt, but for what was `said` at some parts and the `gaps` after some syllables."""
    return _attempt


@pytest.fixture(scope="session")
def hum() -> Callable[..., Recording]:
    """A buzz that passes through each syllable's pitches, timed as `attempt_at` times its syllables."""
    return _hum


@pytest.fixture(scope="session")
def course(tmp_path_factory: pytest.TempPathFactory) -> Repertoire:
    return Repertoire(Library(tmp_path_factory.mktemp("course")).lessons())
