"""Forced alignment of a prompt, with optional silences, alternative readings and a reader who strays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from zhengyin.engine.phones import Unit, units_of
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.viterbi import Arc, State, Step, best_path


class Frames(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Straying:
    """What it costs, in log likelihood, to depart from the prompt."""

    any_of_kind: dict[str, State]
    """Any initial, and any final."""
    substitution_cost: float
    """Paid once, so that a wrong phone keeps all its frames however slowly it is said."""
    any_speech: State
    extra_cost: float
    omission_cost: float
    restart_cost: float | None = None
    """For going back once, to read some of the prompt again. Allowing it doubles the work."""


@dataclass(frozen=True, slots=True)
class AlignedSyllable:
    units: tuple[Unit, ...] = ()
    """Of the chosen reading, and empty if the syllable was left out."""
    edges: tuple[int, ...] = ()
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
    graph = _Graph(prompt, cache(states_of), silence, straying)
    path = best_path(graph.arcs_into, len(silence.totals) - 1)
    return None if path is None else graph.alignment(path)


class _Graph:
    def __init__(
        self,
        prompt: Prompt,
        states_of: Callable[[Unit], Sequence[State]],
        silence: State,
        straying: Straying | None,
    ) -> None:
        self._prompt, self._states_of, self._silence, self._straying = prompt, states_of, silence, straying
        self.arcs_into: list[list[Arc]] = [[]]
        # What an arc means, by its junction and its place among the arcs into that junction.
        self._syllable_arcs: dict[tuple[int, int], tuple[int, tuple[Unit, ...]]] = {}
        self._restart_arcs: dict[tuple[int, int], int] = {}
        self._extra_arcs: set[tuple[int, int]] = set()
        ends = [self._add_gap(0, prompt.before)]
        for index in range(len(prompt.syllables)):
            ends.append(self._add_syllable(ends[-1], index))
        if straying and straying.restart_cost is not None:
            self._add_second_reading(ends[1:], straying.restart_cost)

    def alignment(self, path: Sequence[Step]) -> Alignment:
        syllables = [AlignedSyllable()] * len(self._prompt.syllables)
        extra = []
        for junction, place, start, end in path:
            if (arc := (junction, place)) in self._syllable_arcs:
                index, units = self._syllable_arcs[arc]
                syllables[index] = AlignedSyllable(units, (*(syllables[index].edges or (start,)), end))
            elif arc in self._extra_arcs:
                extra.append(Frames(start, end))
            elif arc in self._restart_arcs:
                index = self._restart_arcs[arc]
                if abandoned := [each.edges[0] for each in syllables[index:] if each.units]:
                    extra = [
                        *(each for each in extra if each.start < abandoned[0]),
                        Frames(abandoned[0], start),
                    ]
                syllables[index:] = [AlignedSyllable()] * (len(syllables) - index)
        return Alignment(tuple(syllables), tuple(extra))

    def _add_second_reading(self, ends: list[int], cost: float) -> None:
        """The prompt again, entered at any syllable that the first reading had passed."""
        passed: list[Arc] = []
        for end in reversed(ends):
            passed.insert(0, Arc(self._add_junction([Arc(end, cost=cost), *passed[:1]])))
        carrying_on: list[Arc] = []
        for index, going_back in enumerate(passed):
            here = self._add_junction([going_back, *carrying_on])
            self._restart_arcs[here, 0] = index
            carrying_on = [Arc(self._add_syllable(here, index))]
        self._add_junction([Arc(ends[-1]), *carrying_on])

    def _add_syllable(self, source: int, index: int) -> int:
        """The syllable and the gap after it."""
        syllable, endings = self._prompt.syllables[index], []
        for units in dict.fromkeys(map(units_of, (syllable.spoken, *syllable.accepted))):
            *leading, last = ((unit, state) for unit in units for state in self._states_of(unit))
            here = source
            for unit, state in leading:
                here = self._add_sounds(index, [(arc, units) for arc in self._ways_to_say(here, unit, state)])
            endings += [(arc, units) for arc in self._ways_to_say(here, *last)]
        end = self._add_sounds(index, endings)
        if self._straying:
            self.arcs_into[end].append(Arc(source, cost=self._straying.omission_cost))
        return self._add_gap(end, syllable.after)

    def _ways_to_say(self, source: int, unit: Unit, state: State) -> list[Arc]:
        if not self._straying:
            return [Arc(source, state)]
        wrongly = Arc(source, self._straying.any_of_kind[unit.kind], self._straying.substitution_cost)
        return [Arc(source, state), wrongly]

    def _add_sounds(self, index: int, arcs: list[tuple[Arc, tuple[Unit, ...]]]) -> int:
        junction = self._add_junction([arc for arc, _ in arcs])
        self._syllable_arcs |= {(junction, place): (index, units) for place, (_, units) in enumerate(arcs)}
        return junction

    def _add_gap(self, source: int, shown: str) -> int:
        """`shown` is the unscored text here. A Latin word in it may be spoken, and is not extra."""
        junction = self._add_junction([Arc(source), Arc(source, self._silence)])
        if self._straying:
            is_word = any(map(str.isalnum, shown))
            cost = 0 if is_word else self._straying.extra_cost
            self.arcs_into[junction].append(Arc(source, self._straying.any_speech, cost))
            if not is_word:
                self._extra_arcs.add((junction, 2))
        return junction

    def _add_junction(self, arcs: list[Arc]) -> int:
        self.arcs_into.append(arcs)
        return len(self.arcs_into) - 1
