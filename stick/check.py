"""Uses the Linux folder on a bare machine, as a learner and a teacher would. scripts/check-stick runs it."""

import json
import runpy
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile
from bare_machine import BareMachine
from openpyxl import Workbook
from screen import Screen, virtual_screen

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.voice.clips import audio_path

ROOT = Path(__file__).resolve().parents[1]
STICK, SCREENSHOTS = ROOT / "dist" / "zhengyin-linux", ROOT / "build" / "stick"
SAID, UNVOICED = "你好", "正音很好用"
_PATIENCE_SECONDS = 60


class Trial:
    def __init__(self, folder: Path, screen: Screen, sound: dict[str, str]) -> None:
        self._machine, self._screen, self._sound = BareMachine(folder / "root", STICK), screen, sound
        self._user = folder / "张 三"
        self._home = self._user / ".local/share/zhengyin"
        self._home.mkdir(parents=True)
        self._alone = {"HOME": str(self._user)}
        self._at_desk = self._alone | sound | {"DISPLAY": screen.name, "PATH": str(self._user)}
        self._speech = self._user / "你 好.wav"
        soundfile.write(self._speech, *soundfile.read(audio_path(read_prompt(SAID), self._home)))

    def commands(self) -> None:
        scored = json.loads(self._run("score", self._speech, "--text", SAID, "--json"))
        expect("a recording is scored", [one["text"] for one in scored["syllables"]] == list(SAID))

        hum = shutil.copy(ROOT / "tests/tutor/audio/stored/hum.m4a", self._user / "哼 唱.m4a")
        decoded = json.loads(self._run("score", hum, "--text", SAID, "--json"))
        expect("an M4A is decoded", "M4A" not in (decoded["reason"] or ""))

        words = self._user / "词 表.csv"
        words.write_text(f"课,汉字,意思\n第一课,{SAID},问候的话\n第一课,{UNVOICED},一个句子\n", "gbk")
        expect("a lesson in GBK is imported", "2 added" in self._run("lessons", "import", words))

        homework, listed = Workbook(), self._user / "作 业.xlsx"
        for row in (["audio", "text", "speaker"], [self._speech.name, SAID, "王小明"]):
            homework.active.append(row)
        homework.save(listed)
        self._run("score", "--list", listed, "--save")
        expect("homework listed in a workbook is saved", self._attempts() == 1)

        doctor = self._machine.start(["doctor", "--json"], self._at_desk)
        checks = map(json.loads, doctor.communicate(timeout=_PATIENCE_SECONDS)[0].splitlines())
        passed = {one["check"] for one in checks if one["status"] == "ok"}
        expect("the doctor finds the speakers, Qt and a font", passed >= {"speakers", "window", "fonts"})

    def window(self) -> None:
        Settings(teaches=True, last_lesson="第一课", language="zh", script="traditional").save(self._home)
        with self._machine.start([], self._at_desk) as program:
            try:
                self._screen.focus()
                expect("speech into the microphone is scored", eventually(self._speak))
                self._screen.save(SCREENSHOTS / "practice.png")
                self._listen_to_the_system()
                self._write_report()
            finally:
                self._screen.save(SCREENSHOTS / "last.png")
                program.kill()

    def errors(self) -> str:
        return "".join(log.read_text("utf-8") for log in self._home.glob("errors.log"))

    def _speak(self) -> bool:
        self._screen.press("space")
        subprocess.run(["/usr/bin/paplay", self._speech], env=self._sound, check=True)
        time.sleep(3)
        return self._attempts() > 1

    def _listen_to_the_system(self) -> None:
        voice, seen = self._user / "espeak-ng", self._user / "inherited"
        voice.write_text('#!/bin/sh\necho "libraries: $LD_LIBRARY_PATH$QT_PLUGIN_PATH" >"$HOME/inherited"\n')
        voice.chmod(0o755)
        self._screen.press("Next", "l")
        is_clean = eventually(lambda: seen.exists() and seen.read_text() == "libraries: \n")
        expect("the system's voice starts without the stick's libraries", is_clean)

    def _write_report(self) -> None:
        """Class, Files, A report for each learner. If that button moves, last.png shows what was hit."""
        self._screen.press("ctrl+7")
        self._screen.click(700, 700)
        self._screen.press(*["ctrl+shift+Tab"] * 2)
        self._screen.click(430, 337)
        folder = self._user.with_name("reports")
        folder.mkdir()
        self._screen.focus()
        self._screen.type(str(folder))
        self._screen.press("Return")
        is_written = eventually(
            lambda: any(b"image/svg" in one.read_bytes() for one in folder.glob("*.html"))
        )
        expect("a report is written, with its plot", is_written)

    def _attempts(self) -> int:
        return int(self._run("records", "export", self._user / "记 录.zip").split()[1])

    def _run(self, *arguments: object) -> str:
        program = self._machine.start(list(map(str, arguments)), self._alone)
        return program.communicate(timeout=_PATIENCE_SECONDS)[0].decode()


def expect(what: str, is_so: bool) -> None:
    if not is_so:
        sys.exit(f"FAILED  {what}")
    print(f"ok      {what}", flush=True)


def eventually(is_so: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if is_so():
            return True
        time.sleep(1)
    return False


def main() -> None:
    print(f"Screenshots go in {SCREENSHOTS}.")
    virtual_microphone = runpy.run_path(str(ROOT / "benchmarks/virtual_microphone.py"))["virtual_microphone"]
    with TemporaryDirectory() as folder, virtual_screen() as screen, virtual_microphone() as sound:
        trial = Trial(Path(folder), screen, sound)
        try:
            trial.commands()
            trial.window()
        finally:
            print(trial.errors(), end="")
        expect("no error is logged", not trial.errors())


if __name__ == "__main__":
    main()
