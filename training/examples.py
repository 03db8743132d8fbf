"""Training examples: real speech, altered so that only listening gives the right answer.

A network that hears words guesses them, and then "corrects" a learner. So syllables are swapped and tones
are transplanted, and each is labelled as what is now heard.
"""

from dataclasses import replace

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.features import frames_of
from zhengyin.engine.timing import HOP, RATE
from zhengyin.training import editing
from zhengyin.training.labels import Utterance
from zhengyin.training.pool import Place, Pool
from zhengyin.training.rooms import Random, degrade
from zhengyin.training.voices import Voices

_SHARES = (0.4, 0.27, 0.33)
"""Of examples that are sentences, words and single syllables."""


class Examples:
    def __init__(self, pool: Pool, random: Random) -> None:
        self._pool, self._random = pool, random
        groups = (pool.sentences, pool.words, pool.syllables)
        shares = [share if group else 0 for share, group in zip(_SHARES, groups, strict=True)]
        self._clips = [clip for group in groups for clip in group]
        chances = [s * pool.even_chances(group) for s, group in zip(shares, groups, strict=True) if group]
        self._chances = np.cumsum(np.concatenate(chances)) / sum(shares)
        self._voices = Voices(pool, self._any_clip, random)

    def draw(self) -> Utterance:
        random = self._random
        clip = self._any_clip()
        if random.random() < 0.03:
            return self._without_speech(self._pool.utterance(clip))
        utterance = self._excerpt(self._pool.utterance(clip))
        if len(utterance.labels) < 3 and random.random() < 0.2:
            utterance = self._word_by_word(self._pool.speaker(clip))
        elif len(utterance.labels) > 1 and random.random() < 0.45:
            utterance = self._with_swaps(utterance, self._pool.speaker(clip))
        if len(utterance.labels) > 1 and random.random() < 0.12:
            utterance = self._with_pauses(utterance)
        utterance = self._voices.altered(utterance)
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
        count, length = len(utterance.labels), int(self._random.integers(4, 26))
        first = int(np.clip(self._random.integers(-2, max(count - length + 3, 0)), 0, max(count - length, 0)))
        margin = int(self._random.choice([2, 5, 8, 12, 20, 60], p=[0.2, 0.25, 0.2, 0.15, 0.12, 0.08]))
        return editing.syllables(utterance, first, min(first + length, count), margin)

    def _word_by_word(self, speaker: str) -> Utterance:
        """A few of the speaker's syllables or words, as a beginner reads a sentence."""
        random, pieces = self._random, []
        for clip in random.choice(self._pool.clips_of(speaker), random.integers(2, 6)).tolist():
            whole = self._pool.utterance(clip)
            piece = editing.syllables(whole, 0, min(len(whole.labels), 4), int(random.integers(6)))
            pieces.append(editing.scaled(piece, random.uniform(0.07, 0.13) / editing.loudness(piece)))
            pieces.append(editing.pause(int(random.choice([0, 0, 5, 15]))))
        return editing.join(pieces[:-1])

    def _with_swaps(self, utterance: Utterance, speaker: str) -> Utterance:
        """Some syllables replaced by others of the same speaker: near misses, the same again, or any."""
        random, pieces, done = self._random, [], 0
        share = random.uniform(0.15, 0.6)
        for label in utterance.labels:
            if random.random() > share:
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
        donor = editing.syllables(self._pool.utterance(place[0]), place[1], place[1] + 1)
        return Utterance(donor.samples, (replace(donor.labels[0], swapped=True),))

    def _with_pauses(self, utterance: Utterance) -> Utterance:
        pieces, done = [], 0
        for label in utterance.labels[1:]:
            if self._random.random() < 0.4:
                gap = editing.pause(int(self._random.integers(6, 30)))
                pieces += [editing.cut(utterance, done, label.edges[0]), gap]
                done = label.edges[0]
        return editing.join([*pieces, editing.cut(utterance, done, len(utterance.samples) // HOP)], fade=78)
