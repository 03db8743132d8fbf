"""Builds dist/zhengyin-<system>, for a USB stick. It needs only Python and the network."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build" / "stick"


def main() -> None:
    # An environment of its own, so that nothing a developer has installed can slip in.
    python = WORK / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(WORK / "venv", with_pip=True, symlinks=os.name == "posix")
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)  # setuptools would ship files since deleted
    subprocess.run([python, "-m", "pip", "install", "--quiet", ".[stick]"], cwd=ROOT, check=True)
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={WORK}"]
    subprocess.run([python, "-m", "PyInstaller", *options, "stick/zhengyin.spec"], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
