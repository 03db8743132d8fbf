"""Making mistakes in the audio of native speakers.

Nothing here is made as the training examples are, or the model could pass by finding the seam. Splices
overlap the real neighbouring audio, and tones are textbook contours rendered by the WORLD vocoder.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pyworld

from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import ZERO_INITIALS, confusable, spelling, units_of
from zhengyin.engine.pitch import track_pitch
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.prompt.pinyin import LEGAL, parse_reading
from zhengyin.engine.prompt.records import Reading
from zhengyin.engine.timing import HOP, RATE
from zhengyin.training.editing import loudness
from zhengyin.training.labels import Label
from zhengyin.training.pool import Place, Pool
from zhengyin.training.trials.lists import Trial

_OVERLAP = HOP // 2
_CHAO_LEVELS = {1: (4.7, 4.7, 4.7), 2: (2.6, 2.7, 4.6), 3: (2.2, 1.1, 1.0), 4: (5.0, 3.6, 1.6)}


class Mistakes:
    def __init__(self, pool: Pool, random: np.random.Generator) -> None:
        self._pool, self._random = pool, random

    def plain(self, clip: int) -> Trial:
        listed = self._pool.corpus.clips[clip]
        return Trial(self._pool.corpus.samples(clip), listed.speaker, listed.text, listed.pinyin)

    def near_miss(self, clip: int) -> Trial:
        """A single syllable against the prompt of a syllable that differs from it in one part."""
        said = parse_reading(self._pool.labels[clip][0].pinyin)
        prompt, error = self._confused(said)
        return replace(self.plain(clip), text="", pinyin=str(prompt), errors=(f"0:{error}",))

    def slow_word(self, clip: int) -> Trial:
        """Single syllables, said one at a time, of which one is a near miss."""
        own = [
            other for other in self._pool.syllables if self._pool.speaker(other) == self._pool.speaker(clip)
        ]
        parts = [self.plain(other) for other in self._random.choice(own, self._random.integers(1, 4))]
        place = int(self._random.integers(len(parts) + 1))
        parts.insert(place, wrong := self.near_miss(clip))
        # The commas keep sandhi from making the wrong tone right.
        pinyin = ", ".join(part.pinyin for part in parts)
        samples = np.concatenate(
            [np.pad(part.samples, (0, int(self._random.integers(4000)))) for part in parts]
        )
        return Trial(samples, wrong.speaker, "", pinyin, (f"{place}{wrong.errors[0][1:]}",))

    def spliced(self, clip: int) -> Trial:
        """Up to one wrong sound and one wrong tone, in syllables from the speaker's other sentences."""
        trial, speaker = self.plain(clip), self._pool.speaker(clip)
        chosen: dict[int, tuple[Place, str]] = {}
        for wanted in ("tone", "sound"):
            for index in self._targets(clip):
                label = self._pool.labels[clip][index]
                places = (
                    self._pool.said_by(speaker, label.phones[0][0], label.phones[1][0])
                    if wanted == "tone"
                    else [place for group in self._pool.near_misses(speaker, label) for place in group]
                )
                donors = [(p, error) for p in places if (error := _only_error(label, self._label(p)))]
                if donors and all(abs(index - other) > 2 for other in chosen):
                    chosen[index] = donors[self._random.integers(len(donors))]
                    break
        samples = trial.samples
        for index, (place, _) in sorted(chosen.items(), reverse=True):
            samples = _replaced(samples, self._pool.labels[clip][index].samples, self._piece(place, clip))
        return replace(
            trial, samples=samples, errors=tuple(f"{i}:{error}" for i, (_, error) in chosen.items())
        )

    def retoned(self, clip: int) -> Trial:
        """The whole sentence through the vocoder, with another tone on up to two syllables."""
        trial = self.plain(clip)
        track = track_pitch(trial.samples)
        voiced = track.trust > 0.3
        hertz = np.where(voiced, track.hertz, 0).astype(np.float64)
        signal, times = trial.samples.astype(np.float64), np.arange(len(hertz)) * HOP / RATE
        envelope = pyworld.cheaptrick(signal, hertz, times, RATE)
        aperiodicity = pyworld.d4c(signal, hertz, times, RATE, threshold=0)
        errors: dict[int, str] = {}
        for index in self._targets(clip):
            label = self._pool.labels[clip][index]
            hops = label.edges[1] + np.flatnonzero(voiced[label.edges[1] : label.edges[-1]])
            if len(hops) < 9 or len(errors) == 2 or any(abs(index - other) <= 2 for other in errors):
                continue
            around = slice(max(hops[0] - 120, 0), hops[-1] + 120)
            low, high = np.percentile(np.log2(track.hertz[around][voiced[around]]), [4, 96])
            tone = int(self._random.choice([each for each in _CHAO_LEVELS if each not in label.tones]))
            span = label.edges[0] + np.flatnonzero(voiced[label.edges[0] : label.edges[-1]])
            levels = np.interp(span, np.linspace(hops[0], hops[-1], 3), _CHAO_LEVELS[tone])
            hertz[span] = np.exp2(low + (high - low) * (levels - 1) / 4)
            errors[index] = f"{index}:tone:{tone}"
        samples = pyworld.synthesize(hertz, envelope, aperiodicity, RATE, 1000 * HOP / RATE)
        return replace(trial, samples=samples.astype(np.float32), errors=tuple(errors.values()))

    def omitted(self, clip: int) -> Trial:
        trial = self.plain(clip)
        index = next(self._targets(clip), 0)
        label = self._pool.labels[clip][index]
        parts = ("final", "tone") if label.phones[0][0] in ZERO_INITIALS else ("initial", "final", "tone")
        samples = _replaced(trial.samples, label.samples, None)
        return replace(trial, samples=samples, errors=tuple(f"{index}:{part}" for part in parts))

    def added(self, clip: int) -> Trial:
        """Two syllables of the speaker's, from elsewhere, put in between two of the prompt's."""
        trial, places = self.plain(clip), self._pool.all_said_by(self._pool.speaker(clip))
        at, samples = self._pool.labels[clip][next(self._targets(clip), 0)].samples.start, trial.samples
        for choice in self._random.integers(len(places), size=2):
            samples = _replaced(samples, slice(at, at), self._piece(places[choice], clip))
        return replace(trial, samples=samples)

    def another_sentence(self, clip: int) -> Trial:
        trial = self.plain(clip)
        others = (self.plain(other) for other in self._random.permutation(self._pool.sentences))
        other = next(each for each in others if (each.text, each.pinyin) != (trial.text, trial.pinyin))
        return replace(trial, text=other.text, pinyin=other.pinyin)

    def weak(self, clip: int) -> Trial:
        """A prompt against which about half of all parts are wrong, to see that it is not refused."""
        trial = self.plain(clip)
        readings = [syllable.spoken for syllable in read_prompt(trial.text, trial.pinyin).syllables]
        for _ in range(3):
            readings = [self._confused(replace(each, erhua=False))[0] for each in readings]
        return replace(trial, text="", pinyin=" ".join(map(str, readings)))

    def _targets(self, clip: int) -> Iterator[int]:
        """In random order, the syllables that have only one right reading."""
        listed = self._pool.corpus.clips[clip]
        syllables = read_prompt(listed.text, listed.pinyin).syllables
        for index in self._random.permutation(len(syllables)).tolist():
            label = self._pool.labels[clip][index]
            if len(syllables[index].accepted) == 1 and label.tones != (5,) and label.hops >= 12:
                yield index

    def _confused(self, said: Reading) -> tuple[Reading, str]:
        """A prompt one part away from what was said, and the error against it."""
        initial, final = (unit.phones[0] for unit in units_of(said)[:2])
        initials, finals = confusable(initial), [spelling(each, said.initial) for each in confusable(final)]
        sounds = [
            (
                Reading(letters, *parts, said.tone),
                f"final:{said.final}" if same else f"initial:{said.initial}",
            )
            for letters, parts in LEGAL.items()
            if ((same := parts[0] == said.initial) and parts[1] in finals and parts[1] != said.final)
            or (parts[0] in initials and parts[1] == said.final)
        ]
        if sounds and self._random.random() < 0.55:
            return sounds[self._random.integers(len(sounds))]
        tone = int(self._random.choice([each for each in _CHAO_LEVELS if each != said.tone]))
        return replace(said, tone=tone), f"tone:{said.tone}"

    def _label(self, place: Place) -> Label:
        return self._pool.labels[place[0]][place[1]]

    def _piece(self, place: Place, into: int) -> Floats:
        """A syllable with some overlap either side, at the volume of the clip that it goes into."""
        donor, span = self._pool.utterance(place[0]), self._label(place).samples
        gain = loudness(self._pool.utterance(into)) / loudness(donor)
        return np.pad(donor.samples, _OVERLAP)[span.start : span.stop + 2 * _OVERLAP] * np.float32(gain)


def _only_error(expected: Label, said: Label) -> str | None:
    """The error, if the two surely differ in exactly one part."""
    if len(said.tones) > 1 or said.tones == (5,) or len(expected.phones) > 2:
        return None
    wanted, heard = parse_reading(expected.pinyin), parse_reading(said.pinyin)
    errors = [] if said.tones[0] in expected.tones else [f"tone:{said.tones[0]}"]
    for kind, own, other in zip(("initial", "final"), expected.phones, said.phones, strict=True):
        if getattr(wanted, kind) != getattr(heard, kind):
            if set(own) & set(other):
                return None
            errors.append(f"{kind}:{getattr(heard, kind)}")
    return errors[0] if len(errors) == 1 else None


def _replaced(samples: Floats, span: slice, piece: Floats | None) -> Floats:
    padded = np.pad(samples, _OVERLAP)
    result, *rest = (
        padded[: span.start + 2 * _OVERLAP],
        *([] if piece is None else [piece]),
        padded[span.stop :],
    )
    rise = np.sin(np.linspace(0, np.pi / 2, 2 * _OVERLAP, dtype=np.float32)) ** 2
    for part in rest:
        seam = result[-len(rise) :] * (1 - rise) + part[: len(rise)] * rise
        result = np.concatenate([result[: -len(rise)], seam, part[len(rise) :]])
    return result[_OVERLAP:-_OVERLAP]
