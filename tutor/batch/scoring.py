"""Scoring recordings from files, one on each core."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import Prompt, Standard, read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Method, Scores
from zhengyin.engine.tuning.records import Tuning
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.batch.recording_list import ListedRecording
from zhengyin.tutor.error_log import apology, log_error

_MOST_WORKERS = 8
_QUEUED_PER_WORKER = 16
"""Enough that one long recording does not leave the other cores idle. Only prompts and scores wait."""


@dataclass(frozen=True, slots=True)
class Scored:
    audio: str
    prompt: Prompt
    scores: Scores


@dataclass(frozen=True, slots=True)
class Refused:
    audio: str
    reason: str


def score_recordings(
    recordings: Sequence[ListedRecording],
    standard: Standard,
    method: Method,
    tuning: Tuning | None,
    keep: Callable[[ListedRecording, Scored, Recording], None] | None = None,
) -> Iterator[Scored | Refused]:
    """A result for each recording, in order, as soon as it and those before it are done.

    `keep` runs before a result is given. If it raises ZhengyinError, the recording is refused.
    """
    workers = min(worker_count(), len(recordings))
    pool = ThreadPoolExecutor(workers)
    # The model loads on a worker while this thread opens the dictionary.
    scorer = pool.submit(Scorer, threads=2 if len(recordings) == 1 else 1)

    def score(recording: ListedRecording, prompt: Prompt) -> Scored | Refused:
        try:
            sound = recording.read()
            scores = scorer.result().score(sound.samples, sound.rate, prompt, method, tuning)
            scored = Scored(recording.audio, prompt, scores)
            if keep:
                keep(recording, scored, sound)
            return scored
        except ZhengyinError as error:
            return Refused(recording.audio, str(error))
        except Exception as error:  # the other rows still get their lines
            log_error(error)
            return Refused(recording.audio, apology())

    def start(recording: ListedRecording) -> Future[Scored | Refused]:
        if recording.problem:
            return pool.submit(Refused, recording.audio, recording.problem)
        try:
            return pool.submit(score, recording, read_prompt(recording.text, recording.pinyin, standard))
        except ZhengyinError as error:
            return pool.submit(Refused, recording.audio, str(error))

    queued: deque[Future[Scored | Refused]] = deque()
    try:
        for recording in recordings:
            queued.append(start(recording))
            while queued and (queued[0].done() or len(queued) > workers * _QUEUED_PER_WORKER):
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS)
