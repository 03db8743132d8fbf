"""Having Kokoro say a prompt at a teacher's pace and with our pitch, since its own tones are often wrong.

Its vowels also go astray in a short text and at the end of one. So each phrase is planned in the middle
of a carrier sentence, which is cut away before any sound is made.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from zhengyin.engine.arrays import Floats, Indices
from zhengyin.engine.prompt import Prompt, Reading, Syllable
from zhengyin.training.voice.contours import OCTAVES_PER_LEVEL, phrase_levels
from zhengyin.training.voice.kokoro import Kokoro, Plan
from zhengyin.training.voice.phonemes import spell

_MIDDLE_HERTZ = {"zf_xiaoxiao": 225, "zf_xiaoni": 240, "zf_xiaoyi": 250, "zf_xiaobei": 225}
# Lengths in Kokoro's steps.
_FINAL_AT_PAUSE = {1: 12, 2: 13, 3: 13, 4: 10, 5: 4}
_FINAL_IN_WORD, _FINAL_IN_SENTENCE, _NEUTRAL_FINAL = 8, 7, 4
_ONSET, _HISS, _BREATH, _RELEASE = 3, 5, 3, 3
_SILENCE, _PAUSE = 3, 7
_LONGEST_WORD = 4
_VOICED = ("", "m", "n", "l", "r")
_FRICATIVES = ("f", "h", "s", "sh", "x")
_ASPIRATED = ("p", "t", "k", "q", "ch", "c")
_SILENT_ENERGY = -9.7
_NEUTRAL_SOFTENING, _LABIAL_SOFTENING = 1.5, 2.0
_GATE = (-5, 1)
"""The energies between which the sound fades in, so that nothing is left of the carrier."""


@dataclass(frozen=True, slots=True)
class Take:
    """One way to render a prompt."""

    voice: str
    before: str = "xau↓, kə→n wo↓ tu↗, "
    after: str = ", pu↘ ʦai↘ ʂwo→."
    style_length: int = 100
    stretch: float = 1
    respellings: str = ""
    """Other symbols for some initials or finals, as `b:b v:ɥy*`."""
    brisk: bool = False
    """A last third tone stays low, and neutral tones are shorter and higher."""

    @property
    def middle_hertz(self) -> float:
        """Level 3."""
        return _MIDDLE_HERTZ[self.voice]


def render(kokoro: Kokoro, prompts: Sequence[Prompt], take: Take) -> list[Floats]:
    """Samples at Kokoro's rate for each prompt."""
    plans = [_plan_prompt(kokoro, prompt, take) for prompt in prompts]
    return [_gated(*each) for each in zip(kokoro.decode(plans), plans, strict=True)]


def _gated(samples: Floats, plan: Plan) -> Floats:
    places = np.linspace(-0.5, len(plan.energy) - 0.5, len(samples))
    gain = np.interp(places, np.arange(len(plan.energy)), np.interp(plan.energy, _GATE, (0, 1)))
    return np.asarray(samples * gain, dtype=np.float32)


def _plan_prompt(kokoro: Kokoro, prompt: Prompt, take: Take) -> Plan:
    phrases = list(_phrases(prompt))
    silences = [_PAUSE] * (len(phrases) - 1) + [_SILENCE]
    return Plan.joined([_plan_phrase(kokoro, *each, take) for each in zip(phrases, silences, strict=True)])


def _phrases(prompt: Prompt) -> Iterator[Sequence[Syllable]]:
    start = 0
    for end, syllable in enumerate(prompt.syllables, 1):
        if syllable.after or end == len(prompt.syllables):
            yield prompt.syllables[start:end]
            start = end


def _plan_phrase(kokoro: Kokoro, syllables: Sequence[Syllable], silence: int, take: Take) -> Plan:
    readings = [syllable.spoken for syllable in syllables]
    symbols, finals, opening = take.before, [], len(take.before)
    # Kokoro sounds each token in the time of the one before, which makes up for its opening token.
    for syllable in syllables:
        spelling = spell(syllable, take.respellings)
        start = len(symbols) + len(spelling.initial)
        finals.append((start, start + len(spelling.final)))
        symbols += str(spelling)
    text = kokoro.encode(symbols.rstrip() + take.after, take.voice, take.style_length)
    steps = _paced(text.steps.astype(np.intp), readings, finals, take)
    # A short hiss sounds like an affricate.
    steps[opening] = _HISS if readings[0].initial in _FRICATIVES else _ONSET
    whole = kokoro.plan(text, steps)

    edges = np.concatenate(([0], np.cumsum(steps)))
    first, last = edges[opening], edges[finals[-1][1] + 1]
    spans = 2 * (edges[np.array(finals)] - first) + 1
    energy = _shaped_energy(whole.energy[2 * first : 2 * last], readings, spans)
    hertz = _pitch(readings, spans, len(energy), take)
    # The steps of the opening and closing tokens are silence.
    phones = whole.phones[..., [*[0] * _SILENCE, *range(first, last), *[-1] * silence]]
    margins = (2 * _SILENCE, 2 * silence)
    return Plan(phones, _faded(hertz, margins, 0), _faded(energy, margins, _SILENT_ENERGY), whole.style)


def _paced(
    steps: Indices, readings: Sequence[Reading], finals: Sequence[tuple[int, int]], take: Take
) -> Indices:
    """Each token's steps, with the finals long enough to carry their tones."""
    full = _FINAL_IN_WORD if len(readings) <= _LONGEST_WORD else _FINAL_IN_SENTENCE
    lengths = [_NEUTRAL_FINAL if reading.tone == 5 else full for reading in readings[:-1]]
    lengths.append(_FINAL_AT_PAUSE[readings[-1].tone])
    for reading, (start, end), length in zip(readings, finals, lengths, strict=True):
        steps[end] = min(steps[end], _RELEASE)
        _share(steps[start:end], length * take.stretch)
        if take.brisk and reading.tone == 5:
            steps[start : end + 1] = 1
    for reading, (start, _) in zip(readings[1:], finals[1:], strict=True):
        if reading.initial in _ASPIRATED:
            steps[start - 1] = max(steps[start - 1], _BREATH)
    steps[finals[-1][1]] = _RELEASE
    return steps


def _pitch(readings: Sequence[Reading], spans: Indices, length: int, take: Take) -> Floats:
    levels = phrase_levels([reading.tone for reading in readings], spans, length, brisk=take.brisk)
    hertz: Floats = take.middle_hertz * np.exp2((levels - 3) * OCTAVES_PER_LEVEL)
    for reading, start, end in zip(readings, (0, *spans[:-1, 1] + 1), spans[:, 0] - 2, strict=True):
        if reading.initial not in _VOICED:
            hertz[start:end] = 0
    return hertz


def _shaped_energy(planned: Floats, readings: Sequence[Reading], spans: Indices) -> Floats:
    energy, opening = planned.copy(), readings[0].initial
    for reading, (start, end) in zip(readings, spans, strict=True):
        energy[start : end + 2] -= _NEUTRAL_SOFTENING * (reading.tone == 5)
    # A burst as strong as Kokoro makes it after silence turns b into d, and p into t.
    energy[: spans[0, 0] - 1] -= _LABIAL_SOFTENING * (opening in ("b", "p", "f"))
    if opening not in _VOICED + _FRICATIVES:  # a stop that fades in is a fricative
        energy[:3] = _GATE[0]
    # The release runs on into the carrier's next sound.
    energy[-4:] = np.minimum(energy[-4:], np.linspace(energy[-5], -2, 4))
    return energy


def _share(steps: Indices, total: float) -> None:
    """Bring a final's steps to `total`. The first leaves the initial, and would drag if it grew."""
    growing = steps[1:] if len(steps) > 1 else steps
    left = max(total - (steps.sum() - growing.sum()), len(growing))
    growing[:] = np.maximum(np.diff(np.round(np.cumsum(growing) * left / growing.sum()), prepend=0), 1)


def _faded(curve: Floats, margins: tuple[int, int], rest: float) -> Floats:
    ramped = np.pad(curve, 4, "linear_ramp", end_values=rest)
    return np.pad(ramped, [margin - 4 for margin in margins], constant_values=rest).astype(np.float32)
