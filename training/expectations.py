"""What the rest of the text gives away about each initial, final and tone."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np

from zhengyin.engine.arrays import Floats
from zhengyin.engine.phones import COLUMN, SOUNDS_OF_I
from zhengyin.engine.softmax import CLASSES, PART_COLUMNS
from zhengyin.training.labels import Label
from zhengyin.training.pool import Pool

_LEAST_LOG_CHANCE = -5
_SYLLABLE_SMOOTHING, _NEIGHBOUR_SMOOTHING = 10, 3


def expectations_of(pool: Pool, tokens: int) -> Floats:
    """(tokens, classes): each class's log chance, less the likeliest's of its kind.

    Chances are counted over the pool's other syllables, given the rest of this one and its two neighbours.
    A syllable said alone has zeros.
    """
    table = np.zeros((tokens, len(CLASSES)), dtype=np.float32)
    for clips in (pool.sentences, pool.words):
        parts = [part for clip in clips for part in _parts(pool.labels[clip])]
        counts: dict[Hashable, Floats] = defaultdict(lambda: np.zeros(len(CLASSES), dtype=np.float32))
        for _, _, said, contexts in parts:
            for context in contexts:
                counts[context][said] += 1
        for token, kind, said, contexts in parts:
            others = np.array([counts[context] for context in contexts])
            others[:, said] -= 1
            anywhere, by_sound, by_syllable, after, before = others[:, kind]
            chances = _smoothed(by_sound, (anywhere + 1) / (anywhere + 1).sum(), _SYLLABLE_SMOOTHING)
            chances = _smoothed(by_syllable, chances, _SYLLABLE_SMOOTHING)
            left, right = (_smoothed(side, chances, _NEIGHBOUR_SMOOTHING) for side in (after, before))
            logs = np.log(left * right / chances)
            table[token, kind] = np.maximum(logs - logs.max(), _LEAST_LOG_CHANCE)
    return table


def _parts(labels: Sequence[Label]) -> Iterator[tuple[int, slice, int, list[Hashable]]]:
    """Each part's token, its kind's columns, its own column, and its contexts, the widest first."""
    sounds = [(COLUMN[label.phones[0][0]], COLUMN[label.phones[1][0]]) for label in labels]
    for label, (initial, final), previous, following in zip(
        labels, sounds, [None, *sounds], [*sounds[1:], None], strict=False
    ):
        tone = CLASSES.index(str(label.tones[0]))
        # Which sound i takes is up to the initial, so it is no clue to it.
        vowel = COLUMN["i"] if CLASSES[final] in SOUNDS_OF_I else final
        rests = ((vowel, tone), (initial, tone), (final, initial))
        for kind, said, rest in zip(PART_COLUMNS.values(), (initial, final, tone), rests, strict=True):
            contexts = [(), rest[:1], rest, (*rest, "after", previous), (*rest, "before", following)]
            yield label.token, kind, said, [(kind.start, *context) for context in contexts]


def _smoothed(counts: Floats, prior: Floats, weight: float) -> Floats:
    chances: Floats = (counts + weight * prior) / (counts.sum() + weight)
    return chances
