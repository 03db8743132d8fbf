"""From the end of speech to colours in the real window, through a virtual microphone.

    python benchmarks/latency.py LIST [--count N]

LIST has the columns audio and text, or pinyin. Each clip is played as it is, and then with a 2 s pause
before a random syllable. The clock starts where the engine puts the end of the clip's last syllable,
counted from the launch of the player, so the player's own delay counts against the tutor.
Needs pulseaudio and pulseaudio-utils. With no screen, set QT_QPA_PLATFORM=offscreen.
"""

import argparse
import csv
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import numpy as np
import soundfile
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from virtual_microphone import virtual_microphone

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.main_window import MainWindow
from zhengyin.tutor.window.practice.selection import Detour, Onward
from zhengyin.tutor.window.scoring import scorer

PAUSE_SECONDS = 2
TARGET_SECONDS = 0.5


def clips(listing: Path, random: Random) -> Iterator[tuple[Prompt, Recording, Scores]]:
    with listing.open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if not row.get("errors")]
    for row in random.sample(rows, len(rows)):
        try:
            prompt = read_prompt(row.get("text", ""), row.get("pinyin", ""))
            clip = Recording(*read_audio(listing.parent / row["audio"]))
            yield prompt, clip, scorer().score(clip.samples, clip.rate, prompt)
        except ZhengyinError as error:
            print(f"Skipped {row['audio']}: {error}")


def with_pause(clip: Recording, at: float) -> Recording:
    silence = np.zeros(PAUSE_SECONDS * clip.rate, np.float32)
    return Recording(np.insert(clip.samples, round(at * clip.rate), silence), clip.rate)


def wait_until(condition: Callable[[], bool]) -> None:
    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def seconds_to_colours(window: MainWindow, prompt: Prompt, clip: Recording, wav: Path) -> float | None:
    """From the start of the clip. None if the attempt was refused."""
    page, answers = window.practice, []
    soundfile.write(wav, clip.samples, clip.rate)
    page.selection.visit(Detour(prompt, "", Onward("", lambda: None)))
    wait_until(page.record_bar.button.isEnabled)
    page.record_bar.button.click()
    connection = page.answered.connect(lambda: (window.repaint(), answers.append(time.perf_counter())))
    start = time.perf_counter()
    with subprocess.Popen(["paplay", "--latency-msec=30", wav]) as player:
        wait_until(lambda: bool(answers) and player.poll() is not None)
    page.disconnect(connection)
    if not page.results.take:
        print(f"Refused {prompt.text}: {page.results.summary.details.text()}")
        return None
    return answers[0] - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("list", type=Path)
    parser.add_argument("--count", type=int, default=20)
    arguments, random = parser.parse_args(), Random(0)
    delays, survived = [], []
    with virtual_microphone() as variables, tempfile.TemporaryDirectory() as home:
        os.environ.update(variables)
        application = QApplication([])
        window, wav = MainWindow(Path(home)), Path(home, "clip.wav")
        window.resize(1366, 768)
        window.show()
        wait_until(lambda: window.services.sound.state == "ready" and not window.services.shelf.is_busy)
        for _, (prompt, clip, scores) in zip(
            range(arguments.count), clips(arguments.list, random), strict=False
        ):
            end = scores.syllables[-1].span.end
            if seconds := seconds_to_colours(window, prompt, clip, wav):
                delays.append(seconds - end)
            if len(scores.syllables) > 1:
                paused = with_pause(clip, random.choice(scores.syllables[1:]).span.start)
                if seconds := seconds_to_colours(window, prompt, paused, wav):
                    survived.append(seconds > end + PAUSE_SECONDS)
        application.closeAllWindows()
    print("Seconds from the end of speech to colours:", *(f"{delay:.2f}" for delay in sorted(delays)))
    within = sum(0 < delay <= TARGET_SECONDS for delay in delays)
    print(f"Median {np.median(delays):.2f} s. Within {TARGET_SECONDS} s: {within} of {len(delays)}")
    if survived:
        print(f"Recorded to the end despite a {PAUSE_SECONDS} s pause: {sum(survived)} of {len(survived)}")


if __name__ == "__main__":
    main()
