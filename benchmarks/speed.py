"""Print the table of docs/speed.md. The exit status is 1 if a goal is missed. Linux only.

xvfb-run -a -s "-screen 0 1366x768x24" python benchmarks/speed.py TRIALS --kaldi FOLDER
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from rows import Inputs, Row
from virtual_microphone import virtual_microphone

CORES = 2
GROUPS = (
    "kaldi",
    "starting",
    "latency",
    "slider",
    "memory",
    "passages",
    "limits",
    "readings",
    "lessons",
    "records",
)
"""Each is a module here, with a function `rows`."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trials", type=Path, help="a folder with the lists natives.tsv and syllables.tsv")
    parser.add_argument("--kaldi", type=Path, help="the folder of Kaldi's programs")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="the rows to measure")
    parser.add_argument("--attempts", type=int, default=100_000, help="in the made-up class's records")
    options = parser.parse_args()
    if "kaldi" in options.only and not options.kaldi:
        parser.error("give --kaldi, or choose other rows with --only")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    print("| What | Result | Goal |\n|---|---|---|", flush=True)
    is_met = True
    with virtual_microphone() as variables, tempfile.TemporaryDirectory() as scratch:
        # One thread for BLAS, as the `zhengyin` command has it. Bytecode is compiled, as by installing.
        os.environ.update(variables, OPENBLAS_NUM_THREADS="1", PYTHONPYCACHEPREFIX=f"{scratch}/bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for group in options.only:
            (folder := Path(scratch, group)).mkdir()
            os.environ["ZHENGYIN_HOME"] = str(folder / "home")
            inputs = Inputs(options.trials.resolve(), options.kaldi, options.attempts, folder)
            # A process of its own, so that no group finds another's caches, window or memory.
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                rows = process.submit(rows_of, group, inputs).result()
            print(*rows, sep="\n", flush=True)
            is_met &= all(row.is_met for row in rows)
    return 0 if is_met else 1


def rows_of(group: str, inputs: Inputs) -> list[Row]:
    return list(import_module(group).rows(inputs))


if __name__ == "__main__":
    sys.exit(main())
