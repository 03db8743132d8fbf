"""Time `zhengyin score --list` against Kaldi on the same recordings, whole process against whole process.

Kaldi computes only features and the network of Dong and Xie, with random weights, which take as long as
trained ones. It neither aligns nor scores, so the comparison flatters it.
"""

import csv
import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import soundfile
import soxr
from processes import ZHENGYIN, Cost, measure, succeed
from rows import Inputs, Row, under

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.batch.recording_list import ListedRecording, read_recording_list

RECORDINGS = 150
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


def rows(inputs: Inputs) -> Iterator[Row]:
    folder = inputs.folder
    path = f"{inputs.kaldi.resolve()}{os.pathsep}{os.environ['PATH']}"
    os.environ.update(PATH=path, OMP_NUM_THREADS="1", MKL_NUM_THREADS="1")
    clips = convert(read_recording_list(inputs.sentences)[:RECORDINGS], folder)
    build_network(folder)
    utterance = min(clips, key=lambda clip: abs(clip.seconds - 4))
    alone = utterance.recording
    succeed([ZHENGYIN, "score", alone.audio, f"--text={alone.text}"], folder=folder)  # compiles the bytecode
    kaldi, (zhengyin, refused) = run_kaldi(clips, folder), run_zhengyin(clips, folder)
    speed = kaldi.wall_seconds / zhengyin.wall_seconds
    yield Row(
        f"`score --list` against Kaldi: {len(clips)} sentences, {sum(clip.seconds for clip in clips):.0f} s",
        f"{speed:.2f} times as fast: {zhengyin.wall_seconds:.1f} s{zhengyin.remark} "
        + f"against {kaldi.wall_seconds:.1f} s{kaldi.remark}"
        + f" ({refused} refused)" * bool(refused),
        "2 times or more",
        speed >= 2,
    )
    yield under(
        f"Scoring {utterance.seconds:.0f} s with the model loaded", 1000 * warm_seconds(alone), 100, "ms"
    )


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


def run_kaldi(clips: Sequence[Clip], folder: Path) -> Cost:
    cost = succeed(*(["bash", "-c", KALDI_JOB.format(job=job)] for job in range(CORES)), folder=folder)
    for job in range(CORES):
        log = (folder / f"{job}.log").read_text()
        if f"Done {len(clips[job::CORES])} utterances, failed for 0" not in log:
            raise RuntimeError(f"Kaldi did not finish every recording:\n{log}")
    return cost


def run_zhengyin(clips: Sequence[Clip], folder: Path) -> tuple[Cost, int]:
    """With the number of recordings refused, which may flatter it."""
    cost = measure([ZHENGYIN, "score", "--list", "list.tsv", "--json"], folder=folder)
    results = [json.loads(line) for line in cost.stdout.splitlines()]
    if len(results) != len(clips):
        raise RuntimeError(f"Zhengyin did not finish every recording:\n{cost.stderr}")
    return cost, sum(result["status"] != "scored" for result in results)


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
