"""Hearing a long recording in pieces, with an encoder that gives each frame's own loudness."""

import numpy as np
import pytest

from zhengyin.engine.acoustics import listen
from zhengyin.engine.features import audible_frames, frame_levels, frames_of
from zhengyin.engine.pieces import pieces_of
from zhengyin.engine.softmax import CLASSES, SoftmaxLayer
from zhengyin.engine.timing import FRAME, RATE

SOFTMAX = SoftmaxLayer(np.zeros((1, len(CLASSES)), np.float32), np.zeros(len(CLASSES), np.float32))


class Encoder:
    def __init__(self):
        self.frames = []

    def __call__(self, mel, _prosody):
        self.frames.append(len(mel) // 2)
        return [mel[::2].max(axis=1, keepdims=True)]


def phrases(count, pause):
    """Each lasts 4 s."""
    hum = 0.1 * np.sin(np.arange(4 * RATE) * 2 * np.pi * 200 / RATE)
    return np.tile(np.pad(hum, (0, round(pause * RATE))), count).astype(np.float32)


def test_a_sentence_is_heard_whole():
    listen(encoder := Encoder(), SOFTMAX, phrases(2, pause=1))
    assert len(encoder.frames) == 1


@pytest.mark.parametrize("pause", [1, 0.2])
def test_a_passage_is_cut_only_where_nothing_is_said(pause):
    samples = phrases(10, pause)
    places = audible_frames(samples)
    speech = frames_of(samples)[places]
    pieces = list(pieces_of(frame_levels(speech.ravel()), places))
    assert [0, *(piece.end for piece in pieces)] == [*(piece.start for piece in pieces), len(places)]
    assert max(piece.last - piece.first for piece in pieces) <= 10 * RATE / FRAME
    assert not any(speech[piece.start].any() for piece in pieces[1:])


@pytest.mark.parametrize("pause", [1, 0.2])
def test_a_growing_recording_is_heard_as_the_whole_is_and_only_its_end_again(pause):
    samples, hearing = phrases(10, pause), None
    for end in [*range(RATE, len(samples), 2 * RATE), len(samples)]:
        hearing = listen(encoder := Encoder(), SOFTMAX, samples[:end], hearing)
        assert sum(encoder.frames) < 13 * RATE / FRAME
    whole = listen(Encoder(), SOFTMAX, samples)
    assert np.array_equal(hearing.places, whole.places)
    assert len(hearing.prosody) == 2 * len(hearing.phones) == 2 * len(whole.places)
    assert hearing.hidden == pytest.approx(whole.hidden, abs=0.02)


def test_only_the_last_phrase_of_a_passage_is_left_to_hear_when_it_ends():
    samples, hearing = phrases(5, pause=1), None
    for pause in range(5):
        hearing = listen(encoder := Encoder(), SOFTMAX, samples[: round((5 * pause + 4.2) * RATE)], hearing)
    assert sum(encoder.frames) < 6.5 * RATE / FRAME
