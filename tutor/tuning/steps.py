"""Tuning from start to end, for the command and for the window."""

from collections.abc import Iterator, Sequence

from zhengyin.engine.scorer import Scorer
from zhengyin.engine.tuning.parts import JudgedRecording
from zhengyin.engine.tuning.validation import Outcome, tune
from zhengyin.tutor.batch.scoring import Refused
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.tunings import set_tuning
from zhengyin.tutor.tuning.sources import Source, hear
from zhengyin.tutor.tuning.stored import StoredTuning

Step = JudgedRecording | Refused | Outcome


def tune_and_keep(store: Store, sources: Sequence[Source]) -> Iterator[Step]:
    """A step for each source, and last the outcome. Only a tuning that is kept replaces an earlier one."""
    scorer, recordings = Scorer(), []
    for heard in hear(scorer, sources):
        if isinstance(heard, JudgedRecording):
            recordings.append(heard)
        yield heard
    outcome = tune(scorer, recordings)
    if outcome.tuning:
        set_tuning(store, StoredTuning.of(outcome.tuning))
    yield outcome
