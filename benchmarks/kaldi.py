"""Time `zhengyin score --list` against Kaldi on the same recordings, whole process against whole process.

Kaldi computes only features and the network of Dong and Xie, with random weights, which take as long as
trained ones. It neither aligns nor scores, so the comparison flatters it. Linux only.
"""

import argparse
import csv
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

# Before numpy loads, as the `zhengyin` command does. Kaldi's programs inherit them.
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")

import soundfile
import soxr

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.commands.recording_list import ListedRecording, read_recording_list

ZHENGYIN = str(Path(sys.executable).with_name("zhengyin"))
CORES = 2
RATE = 16_000
FEATURES = 27  # 23 filter banks, energy, and 3 of pitch
UNITS, OUTPUTS = 850, 3000
SPLICES = ((-2, -1, 0, 1, 2), (-1, 2), (-3, 3), (-7, 2), (-3, 3), (0,))
KALDI_JOB = """set -o pipefail; paste-feats --length-tolerance=2 \
    'ark:compute-fbank-feats --use-energy scp:{job}.scp ark:- |' \
    'ark:compute-and-process-kaldi-pitch-feats scp:{job}.scp ark:- |' ark:- \
    | nnet3-compute --use-gpu=no --frames-per-chunk=150 network.raw ark:- ark:/dev/null 2>{job}.log"""


@dataclass(frozen=True, slots=True)
class Clip:
    recording: ListedRecording
    seconds: float


@dataclass(frozen=True, slots=True)
class Cost:
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kaldi", type=Path, help="the folder of Kaldi's programs")
    parser.add_argument("list", type=Path, help="a list of recordings, as `score --list` takes")
    parser.add_argument("--rows", type=int, default=150, help="how many of its first rows to use")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each; the median is reported")
    options = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    os.environ["PATH"] = f"{options.kaldi.resolve()}{os.pathsep}{os.environ['PATH']}"

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["ZHENGYIN_HOME"] = str(folder / "home")
        clips = convert(read_recording_list(options.list)[: options.rows], folder)
        build_network(folder)
        warm_up(clips[0].recording, folder)
        # In turn, so that a change in the machine's load falls on both.
        runs = [(run_kaldi(clips, folder), run_zhengyin(clips, folder)) for _ in range(options.repeats)]
        kaldi, zhengyin = (median_run(costs) for costs in zip(*runs, strict=True))
        utterance = min(clips, key=lambda clip: abs(clip.seconds - 4))
        warm = warm_seconds(utterance.recording)

    speech = sum(clip.seconds for clip in clips)
    print(f"{len(clips)} recordings, {speech:.0f} s of speech, {len(os.sched_getaffinity(0))} cores")
    print(f"Kaldi          {kaldi.wall_seconds:.2f} s ({kaldi.cpu_seconds:.2f} s of CPU)")
    print(f"Zhengyin       {zhengyin.wall_seconds:.2f} s ({zhengyin.cpu_seconds:.2f} s of CPU)")
    print(f"Speed          {kaldi.wall_seconds / zhengyin.wall_seconds:.2f} times Kaldi's (goal: 2 or more)")
    print(f"Warm utterance {warm * 1000:.0f} ms for {utterance.seconds:.1f} s (goal: under 100 ms for 4 s)")
    print(f"Peak memory    {max(run[1].peak_megabytes for run in runs):.0f} MB (goal: under 400 MB)")


def convert(recordings: Sequence[ListedRecording], folder: Path) -> list[Clip]:
    """Write each recording as 16-bit WAV, with a list for Zhengyin and one for each of Kaldi's jobs."""
    clips = []
    for index, source in enumerate(recordings):
        samples, rate = read_audio(source.path)
        recording = ListedRecording(f"{index}.wav", source.text, source.pinyin, folder=folder)
        soundfile.write(recording.path, soxr.resample(samples, rate, RATE), RATE, "PCM_16")
        clips.append(Clip(recording, len(samples) / rate))
    with (folder / "list.tsv").open("w", encoding="utf-8", newline="") as file:
        rows = ((clip.recording.audio, clip.recording.text, clip.recording.pinyin) for clip in clips)
        csv.writer(file, delimiter="\t").writerows([("audio", "text", "pinyin"), *rows])
    names = [clip.recording.audio for clip in sorted(clips, key=lambda clip: clip.seconds)]
    for job in range(CORES):  # dealt out by length, so that the jobs end together
        (folder / f"{job}.scp").write_text("".join(f"{name} {name}\n" for name in names[job::CORES]))
    return clips


def build_network(folder: Path) -> None:
    lines = [f"input-node name=input dim={FEATURES}"]
    previous, width = "input", FEATURES

    def add(name: str, component: str, source: str) -> str:
        lines.append(f"component name={name} type={component}")
        lines.append(f"component-node name={name} component={name} input={source}")
        return name

    for layer, offsets in enumerate(SPLICES):
        spliced = ", ".join(f"Offset({previous}, {offset})" for offset in offsets)
        affine = f"AffineComponent input-dim={width * len(offsets)} output-dim={UNITS}"
        previous = add(f"affine{layer}", affine, f"Append({spliced})")
        previous = add(f"relu{layer}", f"RectifiedLinearComponent dim={UNITS}", previous)
        previous, width = add(f"norm{layer}", f"NormalizeComponent dim={UNITS}", previous), UNITS
    previous = add("final", f"AffineComponent input-dim={UNITS} output-dim={OUTPUTS}", previous)
    previous = add("softmax", f"LogSoftmaxComponent dim={OUTPUTS}", previous)
    (folder / "network.config").write_text("\n".join([*lines, f"output-node name=output input={previous}\n"]))
    subprocess.run(
        ["nnet3-init", "network.config", "network.raw"], cwd=folder, check=True, capture_output=True
    )


def warm_up(recording: ListedRecording, folder: Path) -> None:
    """Let Python compile its bytecode, as installing does, even where the environment turns that off."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    prompt = [f"--text={recording.text}", f"--pinyin={recording.pinyin}"]
    measure([[ZHENGYIN, "score", recording.audio, *prompt, "--json"]], folder)


def run_kaldi(clips: Sequence[Clip], folder: Path) -> Cost:
    cost = measure([["bash", "-c", KALDI_JOB.format(job=job)] for job in range(CORES)], folder)
    logs = [(folder / f"{job}.log").read_text() for job in range(CORES)]
    if not all(
        f"Done {len(clips[job::CORES])} utterances, failed for 0" in logs[job] for job in range(CORES)
    ):
        sys.exit("\n".join(["Kaldi did not finish every recording:", *logs]))
    return cost


def run_zhengyin(clips: Sequence[Clip], folder: Path) -> Cost:
    command = [ZHENGYIN, "score", "--list", "list.tsv", "--json"]
    cost = measure([command], folder)
    results = [json.loads(line) for line in (folder / "stdout").read_bytes().splitlines()]
    if len(results) != len(clips):
        sys.exit(f"Zhengyin did not finish every recording:\n{(folder / 'stderr').read_text()}")
    if refused := sum(result["status"] != "scored" for result in results):
        print(
            f"Zhengyin refused {refused} of {len(clips)} recordings, which may flatter it.", file=sys.stderr
        )
    return cost


def measure(commands: Sequence[Sequence[str]], folder: Path) -> Cost:
    """Run commands side by side, from the first start to the last exit."""
    with (folder / "stdout").open("wb") as stdout, (folder / "stderr").open("wb") as stderr:
        start = time.perf_counter()
        processes = [subprocess.Popen(c, cwd=folder, stdout=stdout, stderr=stderr) for c in commands]
        usages = [os.wait4(process.pid, 0)[2] for process in processes]
        wall = time.perf_counter() - start
    cpu = sum(usage.ru_utime + usage.ru_stime for usage in usages)
    return Cost(wall, cpu, max(usage.ru_maxrss for usage in usages) * 1024 / 1e6)


def median_run(costs: Sequence[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.wall_seconds)[len(costs) // 2]


def warm_seconds(recording: ListedRecording) -> float:
    """From samples to scores with the model loaded, as in the window."""
    scorer = Scorer(threads=CORES)
    samples, rate = read_audio(recording.path)
    prompt = read_prompt(recording.text, recording.pinyin)
    times = []
    for _ in range(12):
        start = time.perf_counter()
        scorer.score(samples, rate, prompt)
        times.append(time.perf_counter() - start)
    return statistics.median(times[2:])


if __name__ == "__main__":
    main()
