"""Training examples: real speech, altered so that only listening gives the right answer.

A network that hears words guesses them, and then "corrects" a learner. So syllables are swapped and tones
are transplanted, and each is labelled as what is now heard.
"""

from dataclasses import replace

import numpy as np
import soxr

from zhengyin.engine.arrays import Floats
from zhengyin.engine.features import frames_of
from zhengyin.engine.pitch import PitchTrack, track_pitch
from zhengyin.engine.resynthesis import resynthesise
from zhengyin.engine.timing import HOP, RATE
from zhengyin.training import editing
from zhengyin.training.labels import Label, Utterance
from zhengyin.training.pool import Place, Pool
from zhengyin.training.rooms import Random, degrade

_SHARES = (0.3, 0.27, 0.43)
"""Of examples that are sentences, words and single syllables."""
_LEAST_VOICED_HOPS = 5


class Examples:
    def __init__(self, pool: Pool, random: Random) -> None:
        self._pool, self._random = pool, random
        groups = (pool.sentences, pool.words, pool.syllables)
        shares = [share if group else 0 for share, group in zip(_SHARES, groups, strict=True)]
        self._clips = [clip for group in groups for clip in group]
        chances = [s * pool.even_chances(group) for s, group in zip(shares, groups, strict=True) if group]
        self._chances = np.cumsum(np.concatenate(chances)) / sum(shares)

    def draw(self) -> Utterance:
        random = self._random
        clip = self._any_clip()
        if random.random() < 0.03:
            return self._without_speech(self._pool.utterance(clip))
        utterance = self._excerpt(self._pool.utterance(clip))
        if len(utterance.labels) > 1 and random.random() < 0.45:
            utterance = self._with_swaps(utterance, self._pool.speaker(clip))
        if len(utterance.labels) > 1 and random.random() < 0.12:
            utterance = self._with_pauses(utterance)
        utterance = self._in_another_voice(utterance)
        before, after = random.choice([0, 8, 20, 60], 2, p=[0.7, 0.15, 0.1, 0.05]).tolist()
        if not before and random.random() < 0.25:
            utterance = editing.begun_late(utterance, random.uniform(0, 0.35))
        utterance = editing.join([editing.pause(before), utterance, editing.pause(after)])
        samples = degrade(utterance.samples, editing.loudness(utterance), self._other_speech, random)
        return Utterance(frames_of(np.pad(samples, (0, HOP))).ravel(), utterance.labels)

    def _any_clip(self) -> int:
        return self._clips[int(np.searchsorted(self._chances[:-1], self._random.random()))]

    def _other_speech(self) -> Floats:
        return self._pool.corpus.samples(self._any_clip())

    def _without_speech(self, utterance: Utterance) -> Utterance:
        """The breaths and clicks before a recording's speech, or else hum, beeps and hiss."""
        random = self._random
        sound = utterance.samples[: max(utterance.labels[0].edges[0] - 6, 0) * HOP]
        if len(sound) < 30 * HOP:
            wave = np.sin(2 * np.pi * 50 * 40 ** random.random() * np.arange(50 * HOP) / RATE)
            sound = (wave * random.choice([0, 1])).astype(np.float32)
        return Utterance(frames_of(degrade(sound, sound.std() + 1e-6, None, random)).ravel(), ())

    def _excerpt(self, utterance: Utterance) -> Utterance:
        """Short excerpts buy more speakers for the same compute."""
        count, length = len(utterance.labels), int(self._random.integers(6, 24))
        first = int(np.clip(self._random.integers(-2, max(count - length + 3, 0)), 0, max(count - length, 0)))
        margin = int(self._random.choice([2, 5, 8, 12, 20, 60], p=[0.2, 0.25, 0.2, 0.15, 0.12, 0.08]))
        return editing.syllables(utterance, first, min(first + length, count), margin)

    def _with_swaps(self, utterance: Utterance, speaker: str) -> Utterance:
        """Some syllables replaced by others of the same speaker: near misses, the same again, or any."""
        random, pieces, done = self._random, [], 0
        for label in utterance.labels:
            if random.random() > 0.3:
                continue
            choice = random.random()
            if choice < 0.65 and (groups := self._pool.near_misses(speaker, label)):
                places = groups[random.integers(len(groups))]
            elif choice < 0.85:
                places = self._pool.said_by(speaker, label.phones[0][0], label.phones[1][0])
            else:
                places = self._pool.all_said_by(speaker)
            if places:
                donor = self._syllable(places[random.integers(len(places))])
                gain = utterance.samples[label.samples].std() / editing.loudness(donor)
                pieces += [editing.cut(utterance, done, label.edges[0]), editing.scaled(donor, gain)]
                done = label.edges[-1]
        return editing.join([*pieces, editing.cut(utterance, done, len(utterance.samples) // HOP)])

    def _syllable(self, place: Place) -> Utterance:
        return editing.syllables(self._pool.utterance(place[0]), place[1], place[1] + 1)

    def _with_pauses(self, utterance: Utterance) -> Utterance:
        pieces, done = [], 0
        for label in utterance.labels[1:]:
            if self._random.random() < 0.4:
                gap = editing.pause(int(self._random.integers(6, 30)))
                pieces += [editing.cut(utterance, done, label.edges[0]), gap]
                done = label.edges[0]
        return editing.join([*pieces, editing.cut(utterance, done, len(utterance.samples) // HOP)], fade=78)

    def _in_another_voice(self, utterance: Utterance) -> Utterance:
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
        """The melody of another utterance, a syllable at a time, so that tones still run on naturally."""
        while len(self._pool.labels[clip := self._any_clip()]) < min(len(labels), 5):
            pass
        donor = self._pool.utterance(clip)
        count = min(len(labels), len(donor.labels))
        donor = editing.syllables(donor, len(donor.labels) - count, len(donor.labels))
        donor_track = track_pitch(donor.samples)
        donor_contour = np.log2(donor_track.hertz / donor_track.middle)
        result, relabelled = contour.copy(), list(labels)
        for index, given in enumerate(donor.labels, len(labels) - count):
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
            relabelled[index] = replace(own, tones=given.tones)
        smooth = np.convolve(np.pad(result, 1, mode="edge"), [0.25, 0.5, 0.25], mode="valid")
        return smooth.astype(np.float32), tuple(relabelled)


def _voiced_hops(track: PitchTrack, label: Label) -> np.ndarray | None:
    """Those of the final, if its pitch is sure enough to lend or to replace."""
    hops = np.arange(label.edges[1], label.edges[-1])
    voiced = hops[track.trust[hops] > 0.6]
    if len(voiced) < max(_LEAST_VOICED_HOPS, 0.6 * len(hops)):
        return None
    return voiced if np.abs(np.diff(np.log2(track.hertz[voiced]))).max() < 0.25 else None
