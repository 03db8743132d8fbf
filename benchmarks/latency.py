"""From the end of speech to colours in the real window, through a virtual microphone.

The clock starts where the engine puts the end of the last syllable, counted from the launch of the player,
so the player's own delay counts against the tutor.
"""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from passages import prompt_of, read_passage, samples_of
from real_window import real_window, seconds_to_colours, show_prompt, wait_until
from rows import Inputs, Row, under

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.timing import RATE
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.batch.recording_list import read_recording_list
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.scoring import scorer

WORDS, SENTENCES, PASSAGE_SECONDS = 7, 3, 61
GOAL_SECONDS = 0.5
ROOM_NOISE, ROOM_SECONDS = 2e-4, 600


def rows(inputs: Inputs) -> Iterator[Row]:
    with room_noise(inputs.folder / "room.wav"), real_window(inputs.folder) as window:
        passage = read_passage(inputs.sentences, scorer(), PASSAGE_SECONDS)
        whole = Recording(samples_of(passage), RATE)
        readings = {
            f"a syllable (median of {WORDS})": islice(clips(inputs.syllables), WORDS),
            f"a sentence (median of {SENTENCES})": islice(clips(inputs.sentences), SENTENCES),
            f"a passage of {whole.seconds:.0f} s": [(prompt_of(passage), whole)],
        }
        for name, own in readings.items():
            delays = [delay(window, prompt, clip, inputs.folder / "clip.wav") for prompt, clip in own]
            longest = f"; the longest {max(delays):.2f} s" * (len(delays) > 1)
            yield under(
                f"End of speech to colours: {name}", statistics.median(delays), GOAL_SECONDS, "s", longest
            )


@contextmanager
def room_noise(wav: Path) -> Iterator[None]:
    """No real microphone gives digital silence, which the tutor takes for a fault."""
    soundfile.write(wav, np.random.default_rng(0).normal(0, ROOM_NOISE, ROOM_SECONDS * RATE), RATE)
    with subprocess.Popen(["paplay", wav]) as player:
        try:
            yield
        finally:
            player.terminate()


def clips(listing: Path) -> Iterator[tuple[Prompt, Recording]]:
    listed = read_recording_list(listing)
    for row in Random(0).sample(listed, len(listed)):
        try:
            prompt, clip = read_prompt(row.text, row.pinyin), Recording(*read_audio(row.path))
            scorer().score(clip.samples, clip.rate, prompt)
        except ZhengyinError:
            continue
        yield prompt, clip


def delay(window: MainWindow, prompt: Prompt, clip: Recording, wav: Path) -> float:
    end = scorer().score(clip.samples, clip.rate, prompt).syllables[-1].span.end
    soundfile.write(wav, clip.between(0, end + 1).samples, clip.rate)
    show_prompt(window, prompt)
    wait_until(window.practice.record_bar.button.isEnabled)
    window.practice.record_bar.button.click()
    players = []
    seconds = seconds_to_colours(
        window, lambda: players.append(subprocess.Popen(["paplay", "--latency-msec=30", wav]))
    )
    wait_until(lambda: players[0].poll() is not None)
    if seconds < end:
        raise RuntimeError(f"The recording of {prompt.text} stopped before its last syllable.")
    return seconds - end
