"""Speech in another voice, or to another melody."""

from collections.abc import Callable, Iterator

import numpy as np
import soxr

from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.timing import RATE
from zhengyin.training import editing
from zhengyin.training.labels import Label, Utterance
from zhengyin.training.melodies import Retoned, borrowed_tones, contour_of, taught_tones
from zhengyin.training.pool import Pool
from zhengyin.training.rooms import Random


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
        transplanted = len(labels) > 1 and random.random() < 0.45
        stretch = 1.0
        if transplanted or random.random() < (0.7 if raised else 0.25):
            contour, labels = self._retoned(track, labels) if transplanted else (contour_of(track), labels)
            shift = random.uniform(0.2, 1) if raised else random.uniform(-0.2 if low_voice else -0.5, 0.25)
            hertz = track.middle * np.exp2(contour * random.uniform(0.65, 1.35) + shift)
            brisk = np.mean([label.hops for label in labels]) < 30
            stretch = speed * (random.uniform(0.95, 1.6) if brisk else random.uniform(0.65, 1.15))
            samples = resynthesise(samples, track, np.clip(hertz, 65, 520 / speed), stretch)
        samples = soxr.resample(samples, RATE * speed, RATE, quality="MQ")
        return Utterance(samples, tuple(label.moved(stretch=stretch / speed) for label in labels))

    def _retoned(self, track: PitchTrack, labels: tuple[Label, ...]) -> Retoned:
        """The melody of a sentence runs on naturally. That of single words is careful, as a learner's is."""
        choice = self._random.random()
        if choice < 0.25:
            return taught_tones(track, labels, self._random)
        least = min(len(labels), 5) if choice < 0.78 else 1
        return borrowed_tones(track, labels, self._donors(least, len(labels)))

    def _donors(self, least: int, most: int) -> Iterator[tuple[Label, PitchTrack]]:
        """Syllables with their clip's pitch, last first, from clips of at least `least` syllables."""
        while True:
            # Alone, a syllable has no other to be high or low against.
            if (count := len(self._pool.labels[clip := self._any_clip()])) < max(least, 2):
                continue
            donor = editing.syllables(self._pool.utterance(clip), max(count - most, 0), count)
            track = track_pitch(donor.samples)
            yield from ((label, track) for label in reversed(donor.labels))
