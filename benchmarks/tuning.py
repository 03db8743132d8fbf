"""How far tuning comes to agree with made teachers, whether it rejects random ones, and how long it takes.

python benchmarks/tuning.py SPEECH, where SPEECH is a folder with a clips.tsv. Only its dev split is used.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
import soundfile
from tuning_classes import Clip, Swap, Try, can_show, dev_clips, listed_tries, made_try, text_of

from zhengyin.engine.acoustics import Hearing
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.tuning.parts import JudgedRecording, judged_recording
from zhengyin.engine.tuning.records import Tuning
from zhengyin.engine.tuning.validation import tune
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.tutor.tuning.stored import StoredTuning

HABITS: dict[str, set[Swap]] = {
    "Accepts -n for -ng": {(f"{final}g", final) for final in ("an", "en", "in", "ian", "uan")},
    "Accepts z, c, s for zh, ch, sh": {("zh", "z"), ("ch", "c"), ("sh", "s")},
    "Accepts tone 1 for tone 2": {("2", "1")},
    "Stricter": set(),
}
STRICTER = 85
JUDGED, WITH_HABIT, TIMED = 100, 35, 500
HEADINGS = "| Disagreements | On the habit | Sounds caught, % | Tones caught, % | False alarms, % |"
KINDS = ("initial", "final", "tone")
Verdicts = dict[tuple[int, str], bool]
scorer = Scorer(threads=2)


@cache
def hearing(audio: Path) -> Hearing:
    return scorer.listen(*soundfile.read(audio))


def marks(attempt: Try, tuning: Tuning | None = None, strictness: float = DEFAULT_STRICTNESS) -> Verdicts:
    """As a learner would see them."""
    scores = scorer.judge(hearing(attempt.clip.audio), attempt.prompt, tuning=tuning)
    return {
        (index, part.kind): verdict(part, strictness) in ("wrong", "missing")
        for index, syllable in enumerate(scores.syllables)
        for part in syllable.parts
    }


def taught(tries: Iterable[Try], habit: Collection[Swap]) -> list[tuple[Try, Verdicts]]:
    """Each try that is not refused, with the teacher's verdicts. A teacher with no habit is stricter."""
    found = []
    for attempt in tries:
        with suppress(RecordingError):
            strict = marks(attempt, strictness=STRICTER)
            errors = {place for place, swap in attempt.errors.items() if swap not in habit}
            found.append((attempt, {place: place in errors for place in strict} if habit else strict))
    return found


def made_class(clips: list[Clip], habit: Collection[Swap], seed: int) -> tuple[list[Try], list[Try]]:
    """The tries that the teacher judges, and the others."""
    random = np.random.default_rng(seed)
    return tuple([made_try(clip, habit, random) for clip in side] for side in split(clips, habit, seed))


def judged(tries: Sequence[tuple[Try, Verdicts]]) -> list[JudgedRecording]:
    levels = dict.fromkeys(KINDS, DEFAULT_STRICTNESS)
    return [judged_recording(scorer, hearing(t.clip.audio), t.prompt, given, levels) for t, given in tries]


def split(clips: list[Clip], habit: Collection[Swap], seed: int) -> tuple[list[Clip], list[Clip]]:
    """Sentences by speaker. Single syllables so that both sides have some that can show the habit."""
    random = np.random.default_rng(seed)
    if clips[0].material == "sentences":
        order = random.permutation(sorted({clip.speaker for clip in clips})).tolist()
        clips = sorted(clips, key=lambda clip: order.index(clip.speaker))
        return clips[:JUDGED], [clip for clip in clips[JUDGED:] if clip.speaker != clips[JUDGED - 1].speaker]
    clips = [clips[index] for index in random.permutation(len(clips))]
    able = [clip for clip in clips if can_show(clip, habit)]
    rest = [clip for clip in clips if not can_show(clip, habit)]
    share = min(WITH_HABIT, len(able) // 2)
    return able[:share] + rest[: JUDGED - share], able[share:] + rest[JUDGED - share :][:300]


def agreement_row(name: str, sides: tuple[list[Try], list[Try]]) -> str:
    habit = HABITS[name]
    training, others = (taught(side, habit) for side in sides)
    outcome = tune(scorer, judged(training))
    tuning = outcome.tuning and StoredTuning.of(outcome.tuning).tuning()
    rows = []
    for attempt, given in others:
        before, after = marks(attempt), marks(attempt, tuning)
        for place, wrong in given.items():
            rows.append(
                (wrong, before[place], after[place], attempt.errors.get(place) in habit, "tone" in place)
            )
    wrong, before, after, habitual, is_tone = np.transpose(rows)

    def disagreements(where: np.ndarray) -> str:
        return f"{(before != wrong)[where].sum()} → {(after != wrong)[where].sum()}" if where.any() else ""

    def marked(where: np.ndarray) -> str:
        return f"{100 * before[where].mean():.1f} → {100 * after[where].mean():.1f}" if where.any() else ""

    fall = 1 - (after != wrong).sum() / (before != wrong).sum()
    cells = (
        name if tuning else f"{name} (not kept: {outcome.status})",
        f"{disagreements(wrong | ~wrong)} ({-100 * fall:+.0f} %)",
        disagreements(habitual),
        *map(marked, (wrong & ~is_tone, wrong & is_tone, ~wrong & ~habitual)),
    )
    return f"| {' | '.join(cells)} |"


def random_outcomes(clips: list[Clip], seed: int) -> list[str]:
    """Coin tosses of three weights, and the true verdicts dealt out to the wrong recordings."""
    habit, random = HABITS["Accepts -n for -ng"], np.random.default_rng(seed)
    tries = taught(made_class(clips, habit, seed)[0], habit)
    dealt = random.permutation([wrong for _, given in tries for wrong in given.values()])
    tosses = [*(random.random(len(dealt)) < chance for chance in (0.03, 0.2, 0.5)), dealt]
    outcomes = []
    for toss in (iter(each.tolist()) for each in tosses):
        verdicts = [(attempt, {place: next(toss) for place in given}) for attempt, given in tries]
        outcomes.append(tune(scorer, judged(verdicts)).status)
    return outcomes


def timed(clips: list[Clip]) -> str:
    """The whole command. There are fewer sentences than rows, so some come again, with a longer lead-in."""
    habit, random, seconds = HABITS["Accepts -n for -ng"], np.random.default_rng(0), 0.0
    with (
        TemporaryDirectory() as folder,
        (path := Path(folder) / "list.csv").open("w", encoding="utf-8") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(("audio", "text", "pinyin", "errors"))
        for number in range(TIMED):
            samples, rate = soundfile.read((clip := clips[number % len(clips)]).audio)
            soundfile.write(Path(folder) / f"{number}.flac", np.pad(samples, (number, 0)), rate)
            seconds += len(samples) / rate
            attempt = made_try(clip, habit, random)
            errors = [
                f"{index}:{kind}" for (index, kind), swap in attempt.errors.items() if swap not in habit
            ]
            writer.writerow((f"{number}.flac", text_of(clip), attempt.pinyin, " ".join(errors)))
        file.flush()
        command = [Path(sys.executable).with_name("zhengyin"), "tune", "--json", "--list", path]
        start = time.perf_counter()
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"ZHENGYIN_HOME": folder}
        ) as run:
            status = json.loads(run.stdout.read())["status"]
            usage = os.wait4(run.pid, 0)[2]
    return (
        f"{TIMED} {clips[0].material} ({seconds:,.0f} s): {time.perf_counter() - start:.1f} s by the "
        f"clock, {usage.ru_utime + usage.ru_stime:.1f} s of processor, {usage.ru_maxrss // 1024} MB, {status}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--only", choices=("time", "made", "real"))
    parser.add_argument("--real", type=Path, metavar="LIST", help="real errors, each as index:part:said")
    options = parser.parse_args()
    clips = dev_clips(options.speech)
    materials = {name: [c for c in clips if c.material == name] for name in ("syllables", "sentences")}
    if options.only in (None, "time"):  # first, since a child's peak memory starts at its parent's
        print(timed(materials["sentences"]), flush=True)
    if options.only in (None, "made"):
        for material, own in materials.items():
            print(f"\n| Teacher of {material} {HEADINGS}\n{'|---' * 6}|")
            for name, habit in HABITS.items():
                print(agreement_row(name, made_class(own, habit, options.seed)), flush=True)
            print("Random teachers:", dict(Counter(random_outcomes(own, options.seed))), flush=True)
    if options.real and options.only in (None, "real"):
        tries = listed_tries(options.real)
        tries = [tries[index] for index in np.random.default_rng(options.seed).permutation(len(tries))]
        print(f"\n| Teacher of {options.real.name} {HEADINGS}\n{'|---' * 6}|")
        for name, habit in HABITS.items():
            if any(swap in habit for each in tries for swap in each.errors.values()):
                print(agreement_row(name, (tries[:JUDGED], tries[JUDGED:])), flush=True)


if __name__ == "__main__":
    main()
