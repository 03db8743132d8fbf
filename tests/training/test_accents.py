import numpy as np

from zhengyin.engine.phones import COLUMN, PHONES
from zhengyin.training.accents import Evidence, allow_mergers
from zhengyin.training.labels import Label


def test_only_a_speaker_who_says_two_phones_alike_may_have_either():
    written = ["sh", "s"] * 20
    labels = tuple(
        Label("", ((p,), ("a",)), (1,), (2 * i, 2 * i + 1, 2 * i + 2)) for i, p in enumerate(written)
    )
    evidence = Evidence()
    for speaker, said in (("standard", written), ("southern", ["s"] * 40)):
        likelihoods = np.random.default_rng(0).normal(size=(len(PHONES), 80))
        likelihoods[[COLUMN[phone] for phone in said], np.arange(0, 80, 2)] += 5
        evidence.add(speaker, labels, likelihoods)
    mergers = evidence.mergers()
    assert allow_mergers(labels, mergers["standard"]) == labels
    assert allow_mergers(labels, mergers["southern"])[0].phones == (("sh", "s"), ("a",))
