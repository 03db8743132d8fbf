"""Scoring recordings from files and storing them as attempts, for `score --save` and for the window."""

import hashlib
from collections.abc import Iterator, Sequence

from zhengyin.engine.prompt import Standard
from zhengyin.engine.scores import DEFAULT_METHOD, Method
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.batch.recording_list import ListedRecording
from zhengyin.tutor.batch.scoring import Refused, Scored, score_recordings
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.typed import tidy
from zhengyin.tutor.records.assignments import assignments
from zhengyin.tutor.records.attempt import HOME_LEARNER
from zhengyin.tutor.records.completion import Syllabus
from zhengyin.tutor.records.prompts import prompt_key
from zhengyin.tutor.records.roster import learner_called
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.tuning.stored import tuning_in_use

LOOSE_HOMEWORK = "Homework"
"""The lesson of a prompt that is in none of the teacher's."""


def save_homework(
    store: Store,
    recordings: Sequence[ListedRecording],
    standard: Standard,
    method: Method = DEFAULT_METHOD,
    lesson: str = "",
) -> Iterator[Scored | Refused]:
    """Each result in order, once it is stored. A recording that is handed in again is not stored again."""
    assigned = {assignment.lesson for assignment in assignments(store)}
    installed = sorted(Library(store.home).lessons(), key=lambda one: one.name not in assigned)
    syllabuses = {one.name: Syllabus.of(one) for one in installed if one.name in assigned or not one.built_in}

    def keep(listed: ListedRecording, scored: Scored, recording: Recording) -> None:
        learner = learner_called(store, listed.speaker).id if listed.speaker else HOME_LEARNER
        prompt = prompt_key(scored.prompt)
        holder = next((name for name, syllabus in syllabuses.items() if prompt in syllabus), LOOSE_HOMEWORK)
        identity = hashlib.sha256("\n".join((learner, *prompt, standard, method)).encode())
        identity.update(recording.samples.tobytes())
        store.save_attempt(
            scored.prompt,
            scored.scores,
            recording,
            learner=learner,
            lesson=tidy(listed.lesson or lesson) or holder,
            standard=standard,
            method=method,
            identity=identity.hexdigest()[:32],
        )

    tuning, _ = tuning_in_use(store.home)
    return score_recordings(recordings, standard, method, tuning, keep)
