"""Finding a prompt's syllables in the posteriors, however badly they were said."""

import numpy as np

from zhengyin.engine.alignment import Alignment, Frames, Straying, align
from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import COLUMN, KIND_COLUMNS, SILENCE, ZERO_INITIALS, Unit
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.viterbi import State

_WRONG_PHONE = 0.05
"""How much any initial counts toward the expected initial, and any final toward the expected final.
A mispronounced phone then keeps its own frames, and does not push them on to its neighbours."""
_FLOOR = 5e-4
_ANY_SPEECH = 0.1
_EXTRA_COST = 14.0
_OMISSION_COST = 11.0
_FURTHER_OMISSION_COST = 4.0
_LEAST_EXTRA_FRAMES = 5


def locate(prompt: Prompt, phones: Floats) -> Alignment:
    """`phones` is (frames, phones) posteriors."""
    by_phone = np.ascontiguousarray(phones.T)
    silent = by_phone[COLUMN[SILENCE]]
    slack = {
        kind: _WRONG_PHONE * by_phone[columns].sum(axis=0) + _FLOOR for kind, columns in KIND_COLUMNS.items()
    }

    def states_of(unit: Unit) -> list[State]:
        likelihood = slack[unit.kind] + sum(by_phone[column] for column in unit.columns)
        if unit.phones[0] in ZERO_INITIALS:
            return [State.of(np.log(likelihood + slack["final"]), 1)]
        return [State.of(np.log(likelihood), 2 if unit.kind == "final" else 1)]

    any_speech = State.of(np.log(silent + _ANY_SPEECH * (1 - silent)), _LEAST_EXTRA_FRAMES)
    straying = Straying(any_speech, _EXTRA_COST, _OMISSION_COST, _FURTHER_OMISSION_COST)
    alignment = align(prompt, states_of, State.of(np.log(silent + _FLOOR), 1), straying)
    if alignment is None:
        raise AssertionError("every syllable may be left out, so some alignment always fits")
    spoken = [start + np.flatnonzero(silent[start:end] < 0.5) for start, end in alignment.extra]
    extra = (Frames(int(run[0]), int(run[-1]) + 1) for run in spoken if len(run) >= _LEAST_EXTRA_FRAMES)
    return Alignment(alignment.syllables, tuple(extra))
