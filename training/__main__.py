"""From a folder with a `clips.tsv` to the shipped files. Run it again to carry on where it stopped."""

import argparse
import logging
import shutil
from dataclasses import dataclass, field, replace
from pathlib import Path

from zhengyin.engine.acoustics import ENCODER_FILE
from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.melody import MELODY_FILE
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.templates import MODEL_FOLDER
from zhengyin.training.calibration import NO_TEMPLATES, calibrate, save_templates
from zhengyin.training.corpus import Corpus
from zhengyin.training.drafts import draft_of
from zhengyin.training.export import export_encoder, export_melody
from zhengyin.training.first_alignments import first_alignments
from zhengyin.training.melody import train_melody
from zhengyin.training.pool import Pool
from zhengyin.training.rounds import train_encoder
from zhengyin.training.trials.building import build_trials
from zhengyin.training.trials.figures import Examiner


@dataclass(frozen=True, slots=True)
class Options:
    speech: Path
    work: Path
    model: Path = MODEL_FOLDER
    steps: int = 4400
    rows: int = 3
    leave_out: list[str] = field(default_factory=list)


def train(options: Options) -> None:
    work = options.work
    corpus = Corpus(options.speech, work)
    corpus.clips = [replace(c, split="dev") if c.speaker in options.leave_out else c for c in corpus.clips]
    labels = first_alignments(corpus, work / "aligner.pt", work / "labels.json")
    training = Pool(corpus, labels, "train")
    if not (training.sentences and Pool(corpus, labels, "dev").sentences):
        raise ZhengyinError("Both the train and the dev split need sentences of five syllables or more.")
    encoder, heard = train_encoder(Pool(corpus, labels, "train", "dev"), work, options.steps, options.rows)
    export_encoder(encoder, (made := work / "model") / ENCODER_FILE)
    if not (made / MELODY_FILE).exists():
        with draft_of(made / MELODY_FILE) as draft:
            export_melody(train_melody(training), draft)
    build_trials(Pool(corpus, heard, "dev"), work / "trials")
    save_templates(NO_TEMPLATES, made)
    save_templates(calibrate(Examiner(Scorer(threads=2, model=made)), work / "trials" / "natives.tsv"), made)
    shutil.copytree(made, options.model, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m zhengyin.training", description=__doc__, argument_default=argparse.SUPPRESS
    )
    parser.add_argument("speech", type=Path, help="a folder with a clips.tsv")
    parser.add_argument("work", type=Path, help="a folder for checkpoints, outside the checkout")
    parser.add_argument("--model", type=Path, help="where to write the result (default: assets/model)")
    parser.add_argument("--steps", type=int, help="of the first round; the second takes half as many")
    parser.add_argument("--rows", type=int, help="in each step, each of 9 s of speech")
    parser.add_argument("--leave-out", nargs="+", metavar="SPEAKER", help="move speakers from train to dev")
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("zhengyin").setLevel(logging.INFO)
    try:
        train(Options(**vars(parser.parse_args())))
    except (ZhengyinError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
