"""Forced alignment of a prompt, with optional silences, alternative readings, omissions and added speech."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from zhengyin.engine.phones import Unit, units_of
from zhengyin.engine.prompt.records import Prompt, Syllable
from zhengyin.engine.viterbi import Arc, State, best_path


class Frames(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Straying:
    """What it costs, in log likelihood, to depart from the prompt."""

    any_speech: State
    extra_cost: float
    omission_cost: float
    further_omission_cost: float
    """For each omitted syllable that follows another."""


@dataclass(frozen=True, slots=True)
class AlignedSyllable:
    units: tuple[Unit, ...]
    """Of the chosen reading, and empty if the syllable was left out."""
    edges: tuple[int, ...]
    """The frames at which each state starts and the last one ends."""

    @property
    def frames(self) -> Frames:
        return Frames(self.edges[0], self.edges[-1])


@dataclass(frozen=True, slots=True)
class Alignment:
    syllables: tuple[AlignedSyllable, ...]
    extra: tuple[Frames, ...]


def align(
    prompt: Prompt,
    states_of: Callable[[Unit], Sequence[State]],
    silence: State,
    straying: Straying | None = None,
) -> Alignment | None:
    """The likeliest alignment, or None if the prompt cannot fit into the frames."""
    graph = _Graph(cache(states_of), silence, straying)
    here = graph.add_gap(0)
    for index, syllable in enumerate(prompt.syllables):
        here = graph.add_gap(graph.add_syllable(here, index, syllable))
    path = best_path(graph.arcs_into, len(silence.totals) - 1)
    if path is None:
        return None
    found: dict[int, AlignedSyllable] = {}
    extra = []
    for junction, arc, start, end in path:
        if meaning := graph.meanings.get((junction, arc)):
            index, units = meaning
            edges = found[index].edges if index in found else (start,)
            found[index] = AlignedSyllable(units, (*edges, end))
        elif straying and graph.arcs_into[junction][arc].state is straying.any_speech:
            extra.append(Frames(start, end))
    return Alignment(tuple(found.values()), tuple(extra))


class _Graph:
    def __init__(
        self, states_of: Callable[[Unit], Sequence[State]], silence: State, straying: Straying | None
    ) -> None:
        self._states_of, self._silence, self._straying = states_of, silence, straying
        self._after_omission: int | None = None
        self.arcs_into: list[list[Arc]] = [[]]
        self.meanings: dict[tuple[int, int], tuple[int, tuple[Unit, ...]]] = {}
        """For an arc of a syllable, by junction and place: the syllable's index and its units."""

    def add_gap(self, source: int) -> int:
        arcs = [Arc(source), Arc(source, self._silence)]
        if self._straying:
            arcs.append(Arc(source, self._straying.any_speech, self._straying.extra_cost))
        return self._add_junction(arcs)

    def add_syllable(self, source: int, index: int, syllable: Syllable) -> int:
        endings = []
        for units in dict.fromkeys(map(units_of, syllable.accepted)):
            *leading, last = (state for unit in units for state in self._states_of(unit))
            here = source
            for state in leading:
                here = self._add_junction([Arc(here, state)])
                self.meanings[here, 0] = index, units
            endings.append((Arc(here, last), units))
        if self._straying:
            omissions = [Arc(source, cost=self._straying.omission_cost)]
            if self._after_omission is not None:
                omissions.append(Arc(self._after_omission, cost=self._straying.further_omission_cost))
            self._after_omission = self._add_junction(omissions)
            self.meanings |= {(self._after_omission, place): (index, ()) for place in range(len(omissions))}
        end = self._add_junction([arc for arc, _ in endings])
        self.meanings |= {(end, place): (index, units) for place, (_, units) in enumerate(endings)}
        if self._after_omission is not None:
            self.arcs_into[end].append(Arc(self._after_omission))
        return end

    def _add_junction(self, arcs: list[Arc]) -> int:
        self.arcs_into.append(arcs)
        return len(self.arcs_into) - 1
