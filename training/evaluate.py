"""Print false alarms and catches, in percent, for labelled lists, or compare every method on them."""

import argparse
import logging
from pathlib import Path

from soundfile import LibsndfileError

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import DEFAULT_METHOD, METHODS
from zhengyin.engine.templates import MODEL_FOLDER
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS
from zhengyin.training.trials.figures import GROUPS, Examiner, auc_interval, figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m zhengyin.training.evaluate", description=__doc__)
    parser.add_argument("lists", nargs="+", type=Path, help="with columns audio, text, pinyin and errors")
    parser.add_argument("--model", type=Path, default=MODEL_FOLDER)
    parser.add_argument("--method", choices=METHODS, default=DEFAULT_METHOD)
    parser.add_argument("--strictness", nargs="+", type=int, default=[DEFAULT_STRICTNESS])
    parser.add_argument("--unquantized", type=Path, metavar="CHECKPOINT", help="run this encoder in torch")
    papers = parser.add_argument_group("comparing methods")
    papers.add_argument(
        "--compare", type=Path, metavar="FOLDER", help="write every method's tables and plots here"
    )
    papers.add_argument(
        "--corpus",
        nargs=2,
        type=Path,
        metavar=("SPEECH", "WORK"),
        help="the folders that trained the model, for the methods that train on natives or in torch",
    )
    papers.add_argument(
        "--real", nargs="+", default=(), metavar="NAME", help="the lists whose errors are real"
    )
    options = parser.parse_args()
    for name in ("method", "strictness", "unquantized") if options.compare else ("corpus", "real"):
        if getattr(options, name) != parser.get_default(name):
            parser.error(f"--{name} {'does not go with' if options.compare else 'needs'} --compare")
    try:
        (_compare if options.compare else _print_figures)(options)
    except (ZhengyinError, OSError) as error:
        parser.exit(1, f"{error}\n")
    except LibsndfileError as error:
        parser.exit(1, f"A file cannot be read as audio. {error}\n")


def _compare(options: argparse.Namespace) -> None:
    from zhengyin.training.methods.comparison import compare

    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("zhengyin").setLevel(logging.INFO)
    compare(options.lists, options.compare, options.model, options.corpus, options.real)
    print(f"Wrote tables.md, counts.md and the plots in {options.compare}")


def _print_figures(options: argparse.Namespace) -> None:
    examiner = Examiner(Scorer(threads=2, model=options.model))
    if options.unquantized:
        from zhengyin.training.export import as_network, softmax_of
        from zhengyin.training.fine_tuning import saved_encoder

        encoder = saved_encoder(options.unquantized)
        examiner.scorer.encoder, examiner.scorer.softmax = as_network(encoder), softmax_of(encoder)
    for path in options.lists:
        outcomes = list(examiner.outcomes(path, options.method))
        for strictness in options.strictness:
            found = figures(outcomes, examiner.scorer.templates, strictness)
            print(path.stem, strictness, *(f"{name}={100 * share:.1f}" for name, share in found.items()))
        for group, kinds in GROUPS.items():
            if interval := auc_interval(outcomes, kinds):
                print(f"  95 % interval of {group}.auc: {100 * interval[0]:.1f} to {100 * interval[1]:.1f}")


if __name__ == "__main__":
    main()
