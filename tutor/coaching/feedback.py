"""Everything to tell a learner about one attempt."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import off_heap
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.resampling import offset_of, resampled
from zhengyin.engine.scores import PartScore
from zhengyin.engine.timing import RATE
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.advice import advice, own_advice, sandhi_note
from zhengyin.tutor.coaching.contours import with_right_tones
from zhengyin.tutor.coaching.excerpts import stretches_of
from zhengyin.tutor.coaching.fluency import Fluency, fluency_of
from zhengyin.tutor.coaching.marks import Mark, mark_of
from zhengyin.tutor.coaching.wording import Language, wording
from zhengyin.tutor.coaching.words import word_prompt
from zhengyin.tutor.records.attempt import Attempt, Strictness


@dataclass(frozen=True, slots=True)
class Fault:
    syllable: int
    part: PartScore
    verdict: Verdict
    advice: str


@dataclass(frozen=True, slots=True)
class Feedback:
    mark: Mark
    faults: tuple[Fault, ...]
    """The one most worth fixing first. A syllable that was left out is one fault."""
    sandhi: dict[int, str]
    """Why a syllable's spoken tone is not its written one."""
    fluency: Fluency | None
    remarks: tuple[str, ...]
    """On pace and pauses."""


def feedback(
    attempt: Attempt, strictness: Strictness, language: Language = "en", prompt: Prompt | None = None
) -> Feedback:
    """`prompt` is the attempt's, if it has been read already."""
    prompt, scores = prompt or attempt.prompt(), attempt.scores
    faults: dict[object, Fault] = {}
    judged = list(judged_parts(attempt, strictness))
    for index, part, verdict in judged:
        said = prompt.syllables[index], scores.syllables[index]
        if words := advice(*said, part, verdict, language, attempt.standard):
            place = index if verdict == "missing" else (index, part.kind)
            faults.setdefault(place, Fault(index, part, verdict, words))
    notes = (sandhi_note(syllable, language, attempt.standard) for syllable in prompt.syllables)
    fluency = fluency_of(prompt, scores)
    return Feedback(
        mark_of((part.kind, verdict) for _, part, verdict in judged),
        _by_worth(list(faults.values()), attempt),
        {index: note for index, note in enumerate(notes) if note},
        fluency,
        _remarks(prompt, fluency, language) if fluency else (),
    )


def judged_parts(attempt: Attempt, strictness: Strictness) -> Iterator[tuple[int, PartScore, Verdict]]:
    """Each part, with its syllable's index and the verdict that counts."""
    for index, scored in enumerate(attempt.scores.syllables):
        for part in scored.parts:
            yield index, part, attempt.verdict(index, part, strictness)


def tones_to_correct(attempt: Attempt, strictness: Strictness) -> list[int]:
    """The syllables that were said in a wrong or doubtful tone."""
    parts = judged_parts(attempt, strictness)
    return [
        index for index, part, verdict in parts if part.kind == "tone" and verdict in ("wrong", "doubtful")
    ]


def corrected_voice(attempt: Attempt, recording: Recording, strictness: Strictness) -> Recording:
    """The learner's own recording with `tones_to_correct` put right. Good tones keep their own pitch."""
    wrong = tones_to_correct(attempt, strictness)
    pieces = []  # a passage at once would take hundreds of megabytes
    for first, stretch, scores in stretches_of(recording, attempt.scores):
        if own := [index - first for index in wrong if 0 <= index - first < len(scores.syllables)]:
            pieces.append(with_right_tones(stretch.samples, stretch.rate, scores, own))
        else:
            pieces.append(resampled(stretch.samples, stretch.rate, offset_of(stretch.samples)))
    return Recording(np.concatenate(pieces, out=off_heap(sum(map(len, pieces)))), RATE)


def _by_worth(faults: list[Fault], attempt: Attempt) -> tuple[Fault, ...]:
    """A sure fault before a doubtful one, a habit before a slip, and a known confusion before an odd one."""
    repeats = Counter((each.part.kind, each.part.expected) for each in faults if each.verdict == "wrong")

    def rank(fault: Fault) -> tuple[int, int, bool, bool, float]:
        part = fault.part
        return (
            ("missing", "wrong", "doubtful").index(fault.verdict),
            -repeats[part.kind, part.expected] if fault.verdict == "wrong" else 0,
            (fault.syllable, part.kind) not in attempt.overrulings,
            own_advice(attempt.scores.syllables[fault.syllable].reading, part) is None,
            part.score,
        )

    return tuple(sorted(faults, key=rank))


def _remarks(prompt: Prompt, fluency: Fluency, language: Language) -> tuple[str, ...]:
    phrases = wording(language)["phrases"]
    pauses = (phrases["pause"].format(word=word_prompt(prompt, index).text) for index in fluency.pauses_after)
    return (*dict.fromkeys(pauses), *([] if fluency.pace == "steady" else [phrases[fluency.pace]]))
