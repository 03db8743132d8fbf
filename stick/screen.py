"""A virtual screen, worked from outside the program."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageGrab


@dataclass(frozen=True, slots=True)
class Screen:
    name: str

    def focus(self) -> None:
        """On the tutor's topmost window, as a window manager would."""
        shown = ("search", "--sync", "--onlyvisible", "--class", "Zhengyin")
        self._do("sleep", "2", *shown, "windowfocus", "%@", "sleep", "1")

    def press(self, *keys: str) -> None:
        for key in keys:
            self._do("key", key, "sleep", "0.3")

    def type(self, text: str) -> None:
        self._do("type", text)

    def click(self, x: int, y: int) -> None:
        self._do("sleep", "1", "mousemove", str(x), str(y), "click", "1")

    def save(self, path: Path) -> None:
        ImageGrab.grab(xdisplay=self.name).save(path)

    def _do(self, *actions: str) -> None:
        subprocess.run(["/usr/bin/xdotool", *actions], env={"DISPLAY": self.name}, check=True, timeout=60)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield Screen(f":{server.stdout.readline().strip()}")
        finally:
            server.terminate()
