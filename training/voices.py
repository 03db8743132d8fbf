"""Speech in another voice, or to another melody."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import soxr

from zhengyin.engine.arrays import Floats
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.timing import RATE
from zhengyin.training import editing
from zhengyin.training.labels import Label, Utterance
from zhengyin.training.pool import Pool
from zhengyin.training.rooms import Random

_LEAST_VOICED_HOPS = 5


class Voices:
    def __init__(self, pool: Pool, any_clip: Callable[[], int], random: Random) -> None:
        self._pool, self._any_clip, self._random = pool, any_clip, random

    def altered(self, utterance: Utterance) -> Utterance:
        """Other tones, pitch, range, pace and length of vocal tract: toward learners, women and children."""
        random, samples, labels = self._random, utterance.samples, utterance.labels
        track = track_pitch(samples)
        low_voice = track.middle < 175
        raised = low_voice and random.random() < (0.35 if len(labels) > 1 else 0.55)
        speed = random.uniform(1.08, 1.3) if raised else random.uniform(0.86, 1.14 if low_voice else 1.22)
        transplanted = len(labels) > 1 and random.random() < 0.4
        stretch = 1.0
        if transplanted or random.random() < (0.7 if raised else 0.25):
            contour = np.log2(track.hertz / track.middle)
            if transplanted:
                contour, labels = self._with_other_tones(contour, track, labels)
            shift = random.uniform(0.2, 1) if raised else random.uniform(-0.2 if low_voice else -0.5, 0.25)
            hertz = track.middle * np.exp2(contour * random.uniform(0.65, 1.35) + shift)
            brisk = np.mean([label.hops for label in labels]) < 30
            stretch = speed * (random.uniform(0.95, 1.6) if brisk else random.uniform(0.65, 1.15))
            samples = resynthesise(samples, track, np.clip(hertz, 65, 520 / speed), stretch)
        samples = soxr.resample(samples, RATE * speed, RATE, quality="MQ")
        return Utterance(samples, tuple(label.moved(stretch=stretch / speed) for label in labels))

    def _with_other_tones(
        self, contour: Floats, track: PitchTrack, labels: tuple[Label, ...]
    ) -> tuple[Floats, tuple[Label, ...]]:
        """The melody of other speech, a syllable at a time.

        That of a sentence runs on naturally. That of single words is careful, as a learner's is.
        """
        least = min(len(labels), 5) if self._random.random() < 0.65 else 1
        result, relabelled = contour.copy(), list(labels)
        for index, (given, donor_track, donor_contour) in zip(
            reversed(range(len(labels))), self._melodies(least, len(labels)), strict=False
        ):
            own = labels[index]
            source, target = _voiced_hops(donor_track, given), _voiced_hops(track, own)
            # A neutral tone is a matter of length and weight as much as of pitch.
            if source is None or target is None or 5 in (*own.tones, *given.tones):
                continue
            hops = np.arange(own.edges[0], own.edges[-1])
            through = (hops - target[0]) / (target[-1] - target[0])
            result[hops] = np.interp(
                source[0] + through * (source[-1] - source[0]), source, donor_contour[source]
            )
            relabelled[index] = replace(own, tones=given.tones, retoned=True)
        smooth = np.convolve(np.pad(result, 1, mode="edge"), [0.25, 0.5, 0.25], mode="valid")
        return smooth.astype(np.float32), tuple(relabelled)

    def _melodies(self, least: int, most: int) -> Iterator[tuple[Label, PitchTrack, Floats]]:
        """Syllables with their pitch in octaves, last first, from clips of at least `least` syllables."""
        while True:
            # Alone, a syllable has no other to be high or low against.
            if (count := len(self._pool.labels[clip := self._any_clip()])) < max(least, 2):
                continue
            donor = editing.syllables(self._pool.utterance(clip), max(count - most, 0), count)
            track = track_pitch(donor.samples)
            contour = np.log2(track.hertz / track.middle)
            yield from ((label, track, contour) for label in reversed(donor.labels))


def _voiced_hops(track: PitchTrack, label: Label) -> np.ndarray | None:
    """Those of the final, if its pitch is sure enough to lend or to replace."""
    hops = np.arange(label.edges[1], label.edges[-1])
    voiced = hops[track.trust[hops] > 0.6]
    if len(voiced) < max(_LEAST_VOICED_HOPS, 0.6 * len(hops)):
        return None
    return voiced if np.abs(np.diff(np.log2(track.hertz[voiced]))).max() < 0.25 else None
