import numpy as np
import pytest
import torch

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.softmax import CLASSES
from zhengyin.training import batches, encoder, fine_tuning
from zhengyin.training.labels import Label, Utterance
from zhengyin.training.streams import Stream, _columns

UTTERANCE_FRAMES = 20


def small_encoder():
    return encoder.Encoder([64, 64])


@pytest.fixture
def stream(monkeypatch):
    monkeypatch.setattr(batches, "_ROW_FRAMES", 3 * UTTERANCE_FRAMES)
    noises = np.random.default_rng(0).standard_normal((5, 320 * UTTERANCE_FRAMES), dtype=np.float32)
    labels = (Label("ma1", (("m",), ("a",)), (1,), (5, 15, 35), token=1),)
    rows = [_columns(Utterance(noise, labels)) for noise in noises]
    return Stream(*(torch.from_numpy(np.concatenate(column)) for column in zip(*rows, strict=True)))


def test_a_frame_hears_its_own_utterance_and_no_other(stream):
    batch = batches.batch_at(Stream(*(column.roll(14, 0) for column in stream)), 1, rows=4)
    for hears, positions in zip(batch.layout.hears[:, 0], batch.layout.positions.view(4, -1), strict=True):
        start = int((positions == 0).nonzero()[0])
        assert hears[start + 3].nonzero().ravel().tolist() == list(range(start, start + UTTERANCE_FRAMES))


def test_every_example_is_taken_once_before_any_is_taken_again(stream):
    taken = torch.cat([batches.batch_at(stream, number, rows=1).hops.mel for number in range(5)])
    assert torch.equal(taken, stream.mel.repeat(3, 1))


def test_a_run_that_was_stopped_ends_where_an_unbroken_one_does(stream, tmp_path, monkeypatch):
    plan = fine_tuning.Round(2, 1, 1, (1e-3, 1e-3), 1 << torch.arange(6), torch.zeros(2, len(CLASSES)))

    def run(name):
        torch.manual_seed(0)
        fine_tuning.fine_tune(network := small_encoder(), stream, plan, tmp_path / name)
        return network.head.weight

    def stop(*_):
        raise KeyboardInterrupt

    unbroken = run("unbroken.pt")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fine_tuning, "_SAVE_SECONDS", -1)
        patch.setattr(fine_tuning.log, "info", stop)
        run("stopped.pt")
    assert not torch.allclose(fine_tuning.saved_encoder(tmp_path / "stopped.pt").head.weight, unbroken)
    assert torch.allclose(run("stopped.pt"), unbroken, atol=1e-6)


def test_a_checkpoint_of_another_network_opens_but_is_not_trained_on(tmp_path):
    torch.save({"encoder": encoder.Encoder([8] * 5).state_dict()}, tmp_path / "encoder.pt")
    with pytest.raises(ZhengyinError, match="new work folder"):
        fine_tuning.restore(encoder.Encoder(), tmp_path / "encoder.pt")
    assert fine_tuning.saved_encoder(tmp_path / "encoder.pt").layers[0].fc1.out_features == 8
