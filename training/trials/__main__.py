"""Build the trial lists from the test split. They are for the final figures, never for choosing anything."""

import argparse
from pathlib import Path

from zhengyin.training.accents import accent_labels
from zhengyin.training.corpus import Corpus
from zhengyin.training.first_alignments import first_alignments
from zhengyin.training.pool import Pool
from zhengyin.training.rounds import FIRST_MODEL
from zhengyin.training.trials.building import build_trials


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m zhengyin.training.trials", description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with a clips.tsv")
    parser.add_argument("work", type=Path, help="the work folder of a training run; lists go in test/trials")
    parser.add_argument(
        "--corpora", nargs="+", default=(), help="those whose speakers are native and standard"
    )
    options = parser.parse_args()
    folder = options.work / "test"
    corpus = Corpus(options.speech, folder, ["test"], options.corpora)
    labels = first_alignments(corpus, options.work / "aligner.pt", folder / "labels.json")
    heard = accent_labels(Pool(corpus, labels, "test"), options.work / FIRST_MODEL, folder / "heard.json")
    build_trials(Pool(corpus, heard, "test"), folder / "trials")


if __name__ == "__main__":
    main()
