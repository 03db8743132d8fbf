"""Print false alarms and catches, in percent, for labelled lists."""

import argparse
from pathlib import Path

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
    options = parser.parse_args()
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
