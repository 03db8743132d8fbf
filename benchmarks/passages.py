"""A passage in one take against its sentences one by one: time, false alarms, and readers who stray."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from rows import Inputs, Row

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.prompt.reader import MAX_SYLLABLES
from zhengyin.engine.refusals import MAX_SECONDS, checked_samples
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Scores, SyllableScore
from zhengyin.engine.timing import RATE
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording, Samples
from zhengyin.tutor.batch.recording_list import read_recording_list

SPEAKERS = 2
MARGIN_SECONDS = 0.3
"""Kept either side of a sentence. The rest of a clip's silence would pad a passage."""


@dataclass(frozen=True, slots=True, eq=False)
class Sentence:
    speaker: str
    prompt: Prompt
    samples: Samples
    scores: Scores
    """On its own."""
    cpu_seconds: float


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each pair is in one take, and then sentence by sentence. False alarms are in percent."""

    cpu_seconds: tuple[float, float]
    sounds: tuple[float, float]
    tones: tuple[float, float]


def read_sentences(
    listing: Path, scorer: Scorer, speakers: int = SPEAKERS, most: int = 60
) -> list[list[Sentence]]:
    """Those of the speakers who have most."""
    rows = defaultdict(list)
    for row in read_recording_list(listing):
        rows[row.speaker].append(row)
    found: list[list[Sentence]] = []
    for own in sorted(rows.values(), key=len, reverse=True)[:speakers]:
        found.append([])
        for row in own[:most]:
            try:
                prompt = read_prompt(row.text.rstrip("。") + "。")
                clip = Recording(checked_samples(*read_audio(row.path)), RATE)
                said = [each.span for each in scorer.score(clip.samples, RATE, prompt).syllables]
                samples = clip.between(said[0].start - MARGIN_SECONDS, said[-1].end + MARGIN_SECONDS).samples
                found[-1].append(Sentence(row.speaker, prompt, samples, *timed(scorer, samples, prompt)))
            except ZhengyinError as error:
                print(f"Skipped {row.audio}: {error}", file=sys.stderr)
    return found


def read_passage(listing: Path, scorer: Scorer, seconds: float = MAX_SECONDS) -> list[Sentence]:
    """Of one speaker, who reads their sentences over again if they have too few."""
    (sentences,) = read_sentences(listing, scorer, speakers=1, most=round(seconds / 4))
    return passage_of(sentences * 10, seconds)


def timed(scorer: Scorer, samples: Samples, prompt: Prompt) -> tuple[Scores, float]:
    start = time.process_time()
    return scorer.score(samples, RATE, prompt), time.process_time() - start


def passage_of(sentences: Iterable[Sentence], seconds: float = MAX_SECONDS) -> list[Sentence]:
    """As many as fit."""
    passage, syllables = [], MAX_SYLLABLES
    for sentence in sentences:
        seconds -= len(sentence.samples) / RATE
        syllables -= len(sentence.prompt.syllables)
        if min(seconds, syllables) >= 0:
            passage.append(sentence)
    return passage


def prompt_of(passage: Sequence[Sentence]) -> Prompt:
    return read_prompt("".join(sentence.prompt.text for sentence in passage))


def samples_of(passage: Sequence[Sentence]) -> Samples:
    return np.concatenate([sentence.samples for sentence in passage])


def mixed(speakers: Sequence[Sequence[Sentence]]) -> list[Sentence]:
    everyone = [sentence for own in speakers for sentence in own]
    return passage_of(Random(0).sample(everyone, len(everyone)))


def false_alarms(syllables: Sequence[SyllableScore], of_tones: bool) -> float:
    parts = [part for syllable in syllables for part in syllable.parts if (part.kind == "tone") == of_tones]
    return 100 * float(np.mean([verdict(part, DEFAULT_STRICTNESS) in ("wrong", "missing") for part in parts]))


def compare(scorer: Scorer, passages: Sequence[Sequence[Sentence]]) -> Comparison:
    takes = [timed(scorer, samples_of(passage), prompt_of(passage)) for passage in passages]
    sentences = [(sentence.scores, sentence.cpu_seconds) for passage in passages for sentence in passage]
    figures = []
    for attempts in (takes, sentences):
        syllables = [syllable for scores, _ in attempts for syllable in scores.syllables]
        seconds = sum(seconds for _, seconds in attempts)
        figures.append((seconds, false_alarms(syllables, False), false_alarms(syllables, True)))
    return Comparison(*zip(*figures, strict=True))


STRAYINGS: dict[str, Callable[[range], list[int | None]]] = {
    "skips every fourth sentence": lambda order: [index for index in order if index % 4 != 2],
    "repeats every fourth": lambda order: sorted([*order, *order[2::4]]),
    "starts again after three": lambda order: [*order[:3], *order],
    "pauses for 20 s": lambda order: [*order[:3], None, *order[3:]],
    "stops half-way": lambda order: list(order[: len(order) // 2]),
    "starts half-way": lambda order: list(order[len(order) // 2 :]),
}
"""The sentences that are read, in order. None is the room's noise."""


def stray(scorer: Scorer, passage: Sequence[Sentence], order: Sequence[int | None]) -> tuple[list[bool], ...]:
    """Whether each syllable read was found in its last reading, and whether each other one is missing."""
    noise = np.resize(passage[0].samples[: RATE // 10], 20 * RATE)
    clips = [noise if index is None else passage[index].samples for index in order]
    starts = dict(zip(order, np.cumsum([0, *map(len, clips)]) / RATE, strict=False))
    syllables = iter(scorer.score(np.concatenate(clips), RATE, prompt_of(passage)).syllables)
    found, missing = [], []
    for index, sentence in enumerate(passage):
        for alone, joined in zip(sentence.scores.syllables, syllables, strict=False):
            if index not in starts:
                missing.append(joined.final.heard is None)
            elif alone.final.heard is not None:
                middle = starts[index] + (alone.span.start + alone.span.end) / 2
                found.append(joined.span.start <= middle <= joined.span.end)
    return found, missing


def rows(inputs: Inputs) -> Iterator[Row]:
    scorer = Scorer()
    speakers = read_sentences(inputs.sentences, scorer)
    for name, passage in {"one speaker": passage_of(speakers[0]), "two by turns": mixed(speakers)}.items():
        found = compare(scorer, [passage])
        size = f"{len(samples_of(passage)) / RATE:.0f} s, {len(prompt_of(passage).syllables):,} syllables"
        ratio = found.cpu_seconds[0] / found.cpu_seconds[1]
        yield Row(
            f"A passage in one take, by {name}: {size}",
            f"{ratio:.2f} times the CPU time of its sentences",
            "1.5 times at most",
            ratio <= 1.5,
        )
        yield Row(
            "… its false alarms, against theirs",
            "sounds {:.1f} % against {:.1f} %, tones {:.1f} % against {:.1f} %".format(
                *found.sounds, *found.tones
            ),
            "1 point more at most",
            all(joined <= apart + 1 for joined, apart in (found.sounds, found.tones)),
        )
    passage = passage_of(speakers[0], 75)
    for name, change in STRAYINGS.items():
        placed, missing = stray(scorer, passage, change(range(len(passage))))
        unread = f"; {sum(missing)} of {len(missing)} unread are missing" * bool(missing)
        yield Row(f"A reader who {name}", f"{sum(placed)} of {len(placed)} syllables in place{unread}")
