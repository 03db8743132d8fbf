"""Every trial list, from the speakers of one split."""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from zhengyin.training.pool import Pool
from zhengyin.training.trials import conditions
from zhengyin.training.trials.lists import Trial, write_list
from zhengyin.training.trials.mistakes import Mistakes

log = logging.getLogger(__name__)
_MOST_ROWS = 100
"""For the lists that show a hazard. Those that set thresholds take every clip."""


def build_trials(pool: Pool, folder: Path) -> None:
    """Lists that are already in the folder are kept."""
    random = np.random.default_rng(0)
    mistakes = Mistakes(pool, random)
    spliced = cache(mistakes.spliced)
    sentences, syllables = (
        random.permutation(pool.sentences).tolist(),
        random.permutation(pool.syllables).tolist(),
    )
    some = sentences[:_MOST_ROWS]

    def false_start(clip: int) -> Trial:
        return conditions.false_start(
            spliced(clip), slice(pool.labels[clip][random.integers(1, 4)].samples.stop)
        )

    recipes: dict[str, tuple[Callable[[int], Trial], list[int]]] = {
        "natives": (mistakes.plain, sentences),
        "syllables": (mistakes.near_miss, syllables),
        "slow-words": (mistakes.slow_word, syllables[:_MOST_ROWS]),
        "spliced": (spliced, sentences),
        "retoned": (mistakes.retoned, some),
        "omitted": (mistakes.omitted, some),
        "added": (mistakes.added, some),
        "another-sentence": (mistakes.another_sentence, sentences),
        "weak": (mistakes.weak, sentences),
        "undegraded": (spliced, some),
        "babble": (lambda clip: conditions.babble(spliced(clip), pool, random), some),
        "echo": (lambda clip: conditions.echo(spliced(clip), random), some),
        "narrow-band": (lambda clip: conditions.narrow_band(spliced(clip)), some),
        "higher-voice": (lambda clip: conditions.higher_voice(spliced(clip)), some),
        "false-start": (false_start, some),
    }
    for name, (make, clips) in recipes.items():
        if clips and not (path := folder / f"{name}.tsv").exists():
            log.info("Trials: %d rows of %s", write_list(path, map(make, clips)), name)
