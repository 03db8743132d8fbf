"""The real window's memory, over a long sitting and then the longest passage."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path

import soundfile
import soxr
from passages import prompt_of, read_passage, samples_of
from processes import megabytes
from real_window import real_window, seconds_to_colours, show_prompt, wait_until
from rows import Inputs, Row, under

from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.playback import prepare
from zhengyin.tutor.batch.recording_list import read_recording_list
from zhengyin.tutor.coaching.feedback import corrected_voice
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.window.scoring import scorer

ATTEMPTS, SETTLED = 1000, 100
ONE_SENTENCE_IN = 20
GOAL_MEGABYTES, FLAT_MEGABYTES = 500, 20
PASSAGE_RATE = 48_000


def rows(inputs: Inputs) -> Iterator[Row]:
    syllables, sentences = (cycle(read_recording_list(each)) for each in (inputs.syllables, inputs.sentences))
    wav = inputs.folder / "take.wav"
    with ProcessPoolExecutor(1) as process:  # or making it would count as the window's memory
        prompt, seconds = process.submit(write_passage, inputs.sentences, wav).result()
    with real_window(inputs.folder) as window:
        page = window.practice

        def attempt(prompt: Prompt, path: Path, is_plotted: bool) -> None:
            show_prompt(window, prompt)
            seconds_to_colours(window, partial(page.score_file, path))
            wait_until(lambda: not is_plotted or not page.results.pitch.plot.image.isNull())

        used = []
        for number in range(ATTEMPTS):
            is_sentence = number % ONE_SENTENCE_IN == 0
            row = next(sentences if is_sentence else syllables)
            attempt(read_prompt(row.text, row.pinyin), row.path, is_sentence)
            used.append(megabytes("VmRSS"))
        early, late = max(used[SETTLED : 2 * SETTLED]), max(used[-SETTLED:])
        yield under(
            f"Peak memory, with the window, over {ATTEMPTS:,} attempts",
            megabytes("VmHWM"),
            GOAL_MEGABYTES,
            "MB",
        )
        yield under(f"… its growth after the first {2 * SETTLED}", late - early, FLAT_MEGABYTES, "MB")

        attempt(prompt, wav, is_plotted=True)
        yield under(
            f"… and then a passage of {seconds:.0f} s at 48 kHz", megabytes("VmHWM"), GOAL_MEGABYTES, "MB"
        )
        take = page.results.take
        corrected = corrected_voice(take.attempt, take.recording, Strictness(100, 100))
        for recording in (take.recording, corrected):
            prepare(recording, PASSAGE_RATE)
        yield under("… and playing it, with right tones too", megabytes("VmHWM"), GOAL_MEGABYTES, "MB")


def write_passage(listing: Path, wav: Path) -> tuple[Prompt, float]:
    passage = read_passage(listing, scorer())
    soundfile.write(wav, soxr.resample(samples_of(passage), RATE, PASSAGE_RATE), PASSAGE_RATE)
    return prompt_of(passage), soundfile.info(wav).duration
