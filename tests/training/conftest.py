from itertools import count
from types import SimpleNamespace

import pytest

from zhengyin.training.corpus import Clip
from zhengyin.training.labels import Label
from zhengyin.training.pool import Pool


@pytest.fixture
def pool_of():
    """A pool with no audio, from (speaker, syllables), where a syllable is (initial, final, tone)."""

    def make(clips):
        tokens = count(1)
        labels = {
            clip: tuple(Label("", ((i,), (f,)), (tone,), (0, 1, 2), next(tokens)) for i, f, tone in syllables)
            for clip, (_, syllables) in enumerate(clips)
        }
        corpus = SimpleNamespace(clips=[Clip("", speaker, "train", "", "") for speaker, _ in clips])
        return Pool(corpus, labels, "train")

    return make
