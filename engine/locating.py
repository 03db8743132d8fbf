"""Finding a prompt's syllables in the posteriors, however badly they were said."""

from dataclasses import replace
from functools import lru_cache
from typing import cast

import numpy as np

from zhengyin.engine.alignment import AlignedSyllable, Alignment, Frames, Straying, align
from zhengyin.engine.anchors import sections_of
from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import COLUMN, KIND_COLUMNS, PHONES, SILENCE, ZERO_INITIALS, Unit
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.viterbi import State

# Likelihoods of one frame.
_UNEXPECTED = 0.4
"""Of speech that is substituted or extra. Being the same for both, it lets length decide nothing."""
_SAME_KIND = 0.02
_FLOOR = 1e-4
# Costs in log likelihood, chosen on dev speakers.
_SUBSTITUTION_COST = 4.0
_EXTRA_COST = 14.0
_OMISSION_COST = 8.5
_RESTART_COST = 16.0

_LEAST_FRAMES = {"initial": 1, "final": 2}
_LEAST_EXTRA_FRAMES = 5


def locate(prompt: Prompt, phones: Floats) -> Alignment:
    """`phones` is (frames, phones) posteriors."""
    syllables = [AlignedSyllable()] * len(prompt.syllables)
    extra: list[Frames] = []
    *finished, last = sections_of(prompt, phones)
    for section in (*finished, last):
        start, end = section.frames
        own = tuple(prompt.syllables[index] for index in section.syllables)
        part, heard = Prompt("", own, "" if start else prompt.before), phones[start:end].astype(np.float32)
        found = _locate_section(part, heard) if section is last else _remembered(part, heard.tobytes())
        for index, each in zip(section.syllables, found.syllables, strict=True):
            syllables[index] = AlignedSyllable(each.units, tuple(start + edge for edge in each.edges))
        extra += [Frames(start + each.start, start + each.end) for each in found.extra]
    return Alignment(tuple(syllables), tuple(extra))


@lru_cache(maxsize=64)
def _remembered(prompt: Prompt, phones: bytes) -> Alignment:
    """A passage is located afresh in each of the reader's pauses, but only its last section has changed."""
    return _locate_section(prompt, np.frombuffer(phones, np.float32).reshape(-1, len(PHONES)))


def _locate_section(prompt: Prompt, phones: Floats) -> Alignment:
    by_phone = np.ascontiguousarray(phones.T)
    silent = by_phone[COLUMN[SILENCE]]
    by_kind = {kind: by_phone[columns].sum(axis=0) for kind, columns in KIND_COLUMNS.items()}
    slack = {kind: _SAME_KIND * posterior + _FLOOR for kind, posterior in by_kind.items()}

    def states_of(unit: Unit) -> list[State]:
        likelihood = slack[unit.kind] + sum(by_phone[column] for column in unit.columns)
        if unit.phones[0] in ZERO_INITIALS:
            likelihood += slack["final"]
        return [State.of(np.log(likelihood), _LEAST_FRAMES[unit.kind])]

    silence = State.of(np.log(silent + _FLOOR), 1)
    straying = Straying(
        {
            kind: State.of(np.log(_UNEXPECTED * by_kind[kind] + _FLOOR), _LEAST_FRAMES[kind])
            for kind in by_kind
        },
        _SUBSTITUTION_COST,
        State.of(np.log(silent + _UNEXPECTED * (1 - silent)), _LEAST_EXTRA_FRAMES),
        _EXTRA_COST,
        _OMISSION_COST,
    )
    # Every syllable may be left out, so some alignment always fits.
    alignment = cast(Alignment, align(prompt, states_of, silence, straying))
    if _spoken(alignment.extra, silent) and prompt.syllables:
        restarting = replace(straying, restart_cost=_RESTART_COST)
        alignment = cast(Alignment, align(prompt, states_of, silence, restarting))
    return Alignment(alignment.syllables, _spoken(alignment.extra, silent))


def _spoken(stretches: tuple[Frames, ...], silent: Floats) -> tuple[Frames, ...]:
    """Each without the silence at its ends, if that leaves enough to be speech."""
    spoken = [start + np.flatnonzero(silent[start:end] < 0.5) for start, end in stretches]
    return tuple(Frames(int(run[0]), int(run[-1]) + 1) for run in spoken if len(run) >= _LEAST_EXTRA_FRAMES)
