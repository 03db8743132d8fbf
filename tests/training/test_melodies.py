from dataclasses import replace

import numpy as np
import pytest

from zhengyin.engine.pitch import PitchTrack
from zhengyin.training.labels import Label
from zhengyin.training.melodies import borrowed_tones, taught_tones

HOPS, COUNT = 30, 200
LABELS = tuple(
    Label("ma1", (("m",), ("a",)), (1,), (at, at + 6, at + HOPS)) for at in range(0, COUNT * HOPS, HOPS)
)


def track_of(octaves, periodicity=1.0):
    return PitchTrack(150 * np.exp2(octaves), np.full(len(octaves), periodicity), np.zeros(len(octaves)))


LEVEL = track_of(np.zeros(COUNT * HOPS))


@pytest.mark.parametrize("seed", range(4))
def test_a_taught_tone_is_labelled_as_its_pitch_goes(seed):
    contour, labels = taught_tones(LEVEL, LABELS, np.random.default_rng(seed))
    finals = contour.reshape(COUNT, HOPS)[:, 8:-3]
    first, second, third, fourth = (
        finals[[label.retoned and label.tones == (tone,) for label in labels]] for tone in (1, 2, 3, 4)
    )
    assert first.min() > 0 > third.mean(axis=1).max()
    assert (second[:, -1] > second[:, 0]).all() and (fourth[:, -1] < fourth[:, 0]).all()
    assert not finals[[not label.retoned for label in labels]].any()


def test_neutral_and_whispered_syllables_keep_their_tones():
    neutral = tuple(replace(label, tones=(5,)) for label in LABELS)
    whispered = track_of(np.zeros(COUNT * HOPS), periodicity=0.2)
    assert taught_tones(LEVEL, neutral, np.random.default_rng(0))[1] == neutral
    assert taught_tones(whispered, LABELS, np.random.default_rng(0))[1] == LABELS


def test_a_borrowed_tone_brings_its_pitch_and_its_label():
    donor = (replace(LABELS[0], tones=(4,)), track_of(np.linspace(0.3, -0.3, HOPS)))
    contour, labels = borrowed_tones(LEVEL, LABELS, iter([donor]))
    assert [label.tones for label in labels[-2:]] == [(1,), (4,)]
    assert contour[-23] - contour[-2] == pytest.approx(0.6 * 21 / 29, abs=0.01)
