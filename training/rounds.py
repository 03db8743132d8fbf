"""Two rounds of fine-tuning. The first takes the text at its word, and hears accents for the second."""

from pathlib import Path

import torch

from zhengyin.engine.acoustics import ENCODER_FILE
from zhengyin.training.accents import accent_labels
from zhengyin.training.batches import ROW_SECONDS
from zhengyin.training.drafts import draft_of
from zhengyin.training.encoder import Encoder, pretrained_encoder
from zhengyin.training.expectations import expectations_of
from zhengyin.training.export import export_encoder
from zhengyin.training.fine_tuning import Round, fine_tune, restore, saved_encoder
from zhengyin.training.labels import MOST_UNITS, Labels, bits_by_unit, unit_count
from zhengyin.training.pool import Pool
from zhengyin.training.pruning import prune
from zhengyin.training.streams import DEVICE, example_files, load_stream

FIRST_MODEL = "first-model"
_EXPECTATION_WEIGHT = 0.3
_FIRST_ROUND_SHARE = 0.15
_MOST_EXAMPLE_SECONDS = 100 * 3600
"""They are held in memory, at 65 MB an hour."""


def train_encoder(written: Pool, work: Path, steps: int, rows: int) -> tuple[Encoder, Labels]:
    """The encoder, and the labels as heard. Of `written`, only the train split is learnt from."""
    if (checkpoint := work / "encoder.pt").exists():
        restore(Encoder(), checkpoint)  # refuses another network's work folder before an hour is spent
    training = Pool(written.corpus, written.labels, "train")
    seconds = min(steps * rows * ROW_SECONDS, _MOST_EXAMPLE_SECONDS)
    files = example_files(training, work / "examples", seconds)
    table = expectations_of(training, unit_count(written.labels) // MOST_UNITS)
    stream, expectations = load_stream(files), torch.from_numpy(table).to(DEVICE)
    torch.manual_seed(0)
    if (first_checkpoint := work / "first.pt").exists():
        encoder = Encoder()  # the checkpoint has every weight
    else:
        prune(encoder := pretrained_encoder(), stream)
    first = Round(steps, rows, 120, (4e-3, 1e-3), _bits(written.labels), 0 * expectations)
    fine_tune(encoder, stream, first, first_checkpoint)
    if not (accents := work / "heard.json").exists():
        export_encoder(encoder, work / FIRST_MODEL / ENCODER_FILE)
    heard = accent_labels(written, work / FIRST_MODEL, accents)
    second = Round(steps // 2, rows, 60, (4e-4, 4e-4), _bits(heard), _EXPECTATION_WEIGHT * expectations)
    fine_tune(encoder, stream, second, work / "second.pt")
    # A blend of the two rounds' weights errs less on natives than the second's alone.
    with torch.no_grad(), draft_of(checkpoint) as draft:
        for own, earlier in zip(
            encoder.parameters(), saved_encoder(first_checkpoint).parameters(), strict=True
        ):
            own.lerp_(earlier, _FIRST_ROUND_SHARE)
        torch.save({"encoder": encoder.state_dict()}, draft)
    return encoder, heard


def _bits(labels: Labels) -> torch.Tensor:
    return torch.from_numpy(bits_by_unit(labels)).to(DEVICE)
