"""False alarms as recordings grow quieter, more clipped and noisier, and the share that is refused.

False alarms are counted with the check of the sound left out. Give dev lists: the limits are chosen on this.
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from zhengyin.engine.acoustics import listen
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.features import frame_levels, speech_level
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.refusals import checked_samples
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.sound_quality import require_clear_sound
from zhengyin.engine.timing import RATE
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.training.trials.lists import read_list
from zhengyin.tutor.audio.files import read_audio

LEAD_IN = round(0.4 * RATE)


def load(path: Path, row: dict[str, str]) -> np.ndarray:
    return checked_samples(*read_audio(path.parent / row["audio"]))


def sample(path: Path, seconds: int) -> list[tuple[dict[str, str], np.ndarray]]:
    drawn = []
    for row in np.random.default_rng(0).permutation(read_list(path)):
        drawn.append((row, load(path, row)))
        if sum(len(samples) for _, samples in drawn) >= seconds * RATE:
            break
    return drawn


def quiet(samples, _random, decibels):
    """The vowels at this level, in 16 bits."""
    return np.round(samples * 10 ** ((decibels - speech_level(frame_levels(samples))) / 20) * 2**15) / 2**15


def clipped(samples, _random, decibels):
    """The peak this far past full scale."""
    return np.clip(samples / np.abs(samples).max() * 10 ** (decibels / 20), -1, 1)


def noisy(samples, random, decibels, noise):
    """Noise this far below the recording's mean power, from a moment before it to a moment after."""
    padded = np.pad(samples, LEAD_IN)
    added = noise(len(padded), random)
    return padded + added * samples.std() / added.std() / 10 ** (decibels / 20)


def hiss(length, random):
    return random.standard_normal(length)


def fan(length, random):
    """Pink noise."""
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 50)
    return np.fft.irfft(np.fft.rfft(hiss(length, random)) / np.sqrt(hertz), length)


def babble(voices, length, random):
    chosen = (voices[index] for index in random.choice(len(voices), 6, replace=False))
    return sum(
        np.resize(np.roll(voice / voice.std(), random.integers(len(voice))), length) for voice in chosen
    )


def conditions(voices: list[np.ndarray]) -> Iterator[tuple[str, Callable]]:
    yield "as recorded", lambda samples, _: samples
    for name, spoil, steps in (
        ("quiet", quiet, (-60, -70, -78)),
        ("clipped", clipped, (12, 18, 30)),
        ("hiss", partial(noisy, noise=hiss), (15, 10, 5)),
        ("fan", partial(noisy, noise=fan), (15, 10, 5)),
        ("babble", partial(noisy, noise=partial(babble, voices)), (15, 10, 5)),
    ):
        for decibels in steps:
            yield f"{name} {decibels} dB", partial(spoil, decibels=decibels)


def marks(scorer: Scorer, samples: np.ndarray, row: dict[str, str]) -> list[bool]:
    """Whether each right part is marked wrong when the sound is not checked first."""
    try:
        hearing = listen(scorer.encoder, scorer.softmax, checked_samples(samples, RATE))
        scores = scorer.judge(hearing, read_prompt(row["text"], row["pinyin"]))
    except RecordingError:
        return []
    errors = {tuple(error.split(":")[:2]) for error in row["errors"].split()}
    return [
        verdict(part, DEFAULT_STRICTNESS) in ("wrong", "missing")
        for index, syllable in enumerate(scores.syllables)
        for part in syllable.parts
        if (str(index), part.kind) not in errors
    ]


def is_refused(samples: np.ndarray) -> bool:
    try:
        require_clear_sound(checked_samples(samples, RATE))
    except RecordingError:
        return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="+", type=Path, help="the first gives the voices of the babble")
    parser.add_argument("--seconds", type=int, default=200, help="of each list to spoil")
    parser.add_argument("--refusals", action="store_true", help="only count them, over each list as it is")
    options = parser.parse_args()
    if options.refusals:
        for path in options.lists:
            refused = [is_refused(load(path, row)) for row in read_list(path)]
            print(f"{path.stem}: {sum(refused)} of {len(refused)} refused")
        return
    scorer, lists = Scorer(), [sample(path, options.seconds) for path in options.lists]
    print(
        "| Sound |",
        *(
            f"{path.stem} ({len(drawn)}): false alarms, refused |"
            for path, drawn in zip(options.lists, lists, strict=True)
        ),
    )
    for name, spoil in conditions([samples for _, samples in lists[0]]):
        cells = []
        for drawn in lists:
            random = np.random.default_rng(0)
            spoilt = [(row, spoil(samples, random)) for row, samples in drawn]
            alarms = np.mean([mark for row, samples in spoilt for mark in marks(scorer, samples, row)])
            refused = np.mean([is_refused(samples) for _, samples in spoilt])
            cells.append(f"{100 * alarms:.1f} %, {100 * refused:.0f} % |")
        print(f"| {name} |", *cells, flush=True)


if __name__ == "__main__":
    main()
