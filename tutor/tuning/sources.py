"""The judged recordings that tuning learns from: those in the records, or those in a list."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast, get_args

from zhengyin.engine.errors import RecordingError, ZhengyinError
from zhengyin.engine.prompt import Prompt, Standard, read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import PartKind
from zhengyin.engine.tuning.parts import JudgedRecording, judged_recording
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.batch.recording_list import ListedRecording, read_recording_list
from zhengyin.tutor.batch.scoring import Refused, worker_count
from zhengyin.tutor.errors import TableError
from zhengyin.tutor.records.attempt import Place, Strictness
from zhengyin.tutor.records.examples import judged_attempts
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import strictness_for

MOST_RECORDINGS = 2000
_KINDS: tuple[PartKind, ...] = get_args(PartKind)
_ERROR = re.compile(rf"(\d{{1,5}}):({'|'.join(_KINDS)})(:[^:]*)?")
_BATCH = 32
"""All that is still heard after the caller has stopped."""


class Judgement(NamedTuple):
    recording: Recording
    prompt: Prompt
    wrong: Mapping[Place, bool]
    """For each part that was judged."""
    strictness: Strictness


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    read: Callable[[], Judgement]


def stored_sources(store: Store) -> list[Source]:
    """The attempts judged most lately. A teacher who judges one part has said nothing of the others."""

    def read(identity: str) -> Judgement:
        attempt, recording = store.attempt(identity), store.recording(identity)
        if not recording or len((prompt := attempt.prompt()).syllables) != len(attempt.scores.syllables):
            raise RecordingError("This attempt can no longer be scored again.")
        wrong = {
            place: given == "wrong" for place, given in attempt.overrulings.items() if given != "missing"
        }
        return Judgement(recording, prompt, wrong, strictness_for(store, attempt.learner) or Strictness())

    return [
        Source(identity, partial(read, identity)) for identity in judged_attempts(store)[:MOST_RECORDINGS]
    ]


def listed_sources(path: Path, standard: Standard) -> list[Source]:
    """Every part that a row does not list is right."""

    def read(row: ListedRecording) -> Judgement:
        prompt = read_prompt(row.text, row.pinyin, standard)
        errors = _errors(row.errors or "", len(prompt.syllables))
        places = ((index, kind) for index in range(len(prompt.syllables)) for kind in _KINDS)
        wrong = {place: place in errors for place in places}
        return Judgement(row.read(), prompt, wrong, Strictness())

    rows = read_recording_list(path)
    if any(row.errors is None for row in rows):
        raise TableError(f"{path.name} needs a column headed errors, with entries such as 0:tone 2:final.")
    if len(rows) > MOST_RECORDINGS:
        raise TableError(f"{path.name} lists {len(rows):,} recordings. Tune on {MOST_RECORDINGS:,} at most.")
    return [Source(row.audio, partial(read, row)) for row in rows]


def hear(scorer: Scorer, sources: Sequence[Source]) -> Iterator[JudgedRecording | Refused]:
    """Each in order, one on each core."""

    def heard(source: Source) -> JudgedRecording | Refused:
        try:
            recording, prompt, wrong, strictness = source.read()
            hearing = scorer.listen(recording.samples, recording.rate)
            return judged_recording(
                scorer, hearing, prompt, wrong, {kind: strictness.of(kind) for kind in _KINDS}
            )
        except ZhengyinError as error:
            return Refused(source.name, str(error))

    with ThreadPoolExecutor(worker_count()) as pool:
        for start in range(0, len(sources), _BATCH):
            yield from pool.map(heard, sources[start : start + _BATCH])


def _errors(cell: str, syllables: int) -> set[Place]:
    errors: set[Place] = set()
    folded = re.sub(r"\s*:\s*(?=[^\W\d])", ":", unicodedata.normalize("NFKC", cell).casefold())
    for entry in re.findall(r"[^\s,;、]+", folded):
        if not (found := _ERROR.fullmatch(entry)):
            raise TableError(f"“{entry}” is not an error. Write them as 0:initial, 1:final or 2:tone.")
        if int(found[1]) >= syllables:
            raise TableError(f"“{entry}” is past the last syllable, {syllables - 1}. They count from 0.")
        errors.add((int(found[1]), cast(PartKind, found[2])))
    return errors
