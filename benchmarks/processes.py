"""Timing whole processes. Linux only."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ZHENGYIN = str(Path(sys.executable).with_name("zhengyin"))


@dataclass(frozen=True, slots=True)
class Cost:
    wall_seconds: float
    cpu_seconds: float
    status: int
    stdout: str
    stderr: str

    @property
    def remark(self) -> str:
        return f" ({self.cpu_seconds:.2f} s of CPU)"


def measure(*commands: Sequence[str], folder: Path) -> Cost:
    """Run commands side by side, from the first start to the last exit."""
    out, err = folder / "stdout", folder / "stderr"
    with out.open("wb") as stdout, err.open("wb") as stderr:
        start = time.perf_counter()
        processes = [subprocess.Popen(c, cwd=folder, stdout=stdout, stderr=stderr) for c in commands]
        ends = [os.wait4(process.pid, 0) for process in processes]
        wall = time.perf_counter() - start
    cpu = sum(usage.ru_utime + usage.ru_stime for _, _, usage in ends)
    status = max(abs(os.waitstatus_to_exitcode(status)) for _, status, _ in ends)
    return Cost(wall, cpu, status, out.read_text(), err.read_text())


def succeed(*commands: Sequence[str], folder: Path) -> Cost:
    if (cost := measure(*commands, folder=folder)).status:
        raise RuntimeError(f"{commands[0][:3]} failed:\n{cost.stderr}")
    return cost


def median_run(costs: Iterable[Cost]) -> Cost:
    ordered = sorted(costs, key=lambda cost: cost.wall_seconds)
    return ordered[len(ordered) // 2]


def megabytes(field: str) -> float:
    """This process's memory: VmRSS now, or VmHWM at its peak."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6
