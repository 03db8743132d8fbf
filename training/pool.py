"""One split's labelled speech, indexed for drawing examples."""

from collections import defaultdict
from functools import cached_property

import numpy as np

from zhengyin.engine.phones import ZERO_INITIALS, confusable
from zhengyin.training.corpus import Corpus
from zhengyin.training.labels import Label, Labels, Utterance

Place = tuple[int, int]
"""A clip, and a syllable in it."""
_LONGEST_WORD = 4


class Pool:
    def __init__(self, corpus: Corpus, labels: Labels, *splits: str) -> None:
        self.corpus = corpus
        self.labels = {clip: found for clip, found in labels.items() if corpus.clips[clip].split in splits}
        self.syllables = [clip for clip, found in self.labels.items() if len(found) == 1]
        self.words = [clip for clip, found in self.labels.items() if 1 < len(found) <= _LONGEST_WORD]
        self.sentences = [clip for clip, found in self.labels.items() if len(found) > _LONGEST_WORD]

    def utterance(self, clip: int) -> Utterance:
        return Utterance(self.corpus.samples(clip), self.labels[clip])

    def speaker(self, clip: int) -> str:
        return self.corpus.clips[clip].speaker

    def even_chances(self, clips: list[int]) -> np.ndarray:
        """Chances of drawing each clip that keep the most talkative speakers from setting the standard."""
        _, speaker, counts = np.unique(
            [self.speaker(clip) for clip in clips], return_inverse=True, return_counts=True
        )
        weights = counts[speaker] ** -0.25
        return np.asarray(weights / weights.sum())

    def clips_of(self, speaker: str) -> np.ndarray:
        return self._by_speaker[speaker]

    def said_by(self, speaker: str, initial: str, final: str) -> list[Place]:
        return self._by_sound.get(speaker, {}).get((initial, final), [])

    def all_said_by(self, speaker: str) -> list[Place]:
        return [place for places in self._by_sound[speaker].values() for place in places]

    def near_misses(self, speaker: str, label: Label) -> list[list[Place]]:
        """The speaker's syllables that differ from this one in one confusable sound, by that sound."""
        initial, final = label.phones[0][0], label.phones[1][0]
        sounds = [(other, final) for other in confusable(initial)]
        sounds += [(initial, other) for other in confusable(final)]
        if final in ("i_z", "i_zh"):
            sounds += [(other, "i_z" if final == "i_zh" else "i_zh") for other in confusable(initial)]
        if initial in ZERO_INITIALS:
            sounds += [(zero, other) for other in confusable(final) for zero in ZERO_INITIALS]
        return [places for sound in dict.fromkeys(sounds) if (places := self.said_by(speaker, *sound))]

    @cached_property
    def _by_speaker(self) -> dict[str, np.ndarray]:
        clips, speakers = np.array(list(self.labels)), np.array([self.speaker(clip) for clip in self.labels])
        return {speaker: clips[speakers == speaker] for speaker in set(speakers.tolist())}

    @cached_property
    def _by_sound(self) -> dict[str, dict[tuple[str, str], list[Place]]]:
        index: dict[str, dict[tuple[str, str], list[Place]]] = defaultdict(lambda: defaultdict(list))
        for clip, labels in self.labels.items():
            for place, label in enumerate(labels):
                if len(label.phones) == 2 and label.hops >= 10:
                    index[self.speaker(clip)][label.phones[0][0], label.phones[1][0]].append((clip, place))
        return index
