"""Input far past the stated limits, under a cap on memory and time. Each must get a plain refusal."""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
from processes import ZHENGYIN, Cost, measure
from rows import Inputs, Row, under

CAP_KILOBYTES, CAP_SECONDS = 2_000_000, 20
"""Of address space, which threads and libraries take much of."""
GIGABYTE = 2**30
HOURS = 10
M4A_LENGTHS = {b"mvhd": 20, b"mdhd": 20, b"elst": 12, b"stts": 16}
"""Where each box holds one, from its name."""
HUM = Path(__file__).parents[1] / "tests/tutor/audio/stored/hum.m4a"


def rows(inputs: Inputs) -> Iterator[Row]:
    folder = inputs.folder
    write_recordings(folder)
    (folder / "book.tsv").write_text(f"audio\ttext\nlong.wav\t{'你好' * 50_000}\n", encoding="utf-8")
    with (folder / "huge.txt").open("wb") as file:
        file.truncate(4 * GIGABYTE)
    groups = {
        f"Refusing {HOURS} hours of WAV, FLAC, MP3 or M4A, or 20 minutes of Ogg": [
            (["score", f"long.{kind}", "--text=你好"], "longer than 5 minutes")
            for kind in ("wav", "flac", "ogg", "mp3", "m4a")
        ],
        "Refusing a prompt of 1,002 to 100,000 syllables": [
            (["read", "你好" * 501], "limit"),
            (["score", "long.wav", f"--pinyin={'ni3 ' * 25_000}"], "limit"),
            (["score", "--list", "book.tsv"], "limit"),
        ],
        "Refusing a list, a lesson or an export of 4 GB": [
            ([*command, "huge.txt"], "huge.txt")
            for command in (["score", "--list"], ["lessons", "import"], ["records", "merge"])
        ],
    }
    measure([ZHENGYIN, "score", "long.m4a", "--text=你好"], folder=folder)  # compiles the bytecode
    for what, cases in groups.items():
        cost = max((refusal(*case, folder) for case in cases), key=lambda cost: cost.wall_seconds)
        yield under(f"{what} (the slowest)", cost.wall_seconds, 1.5, "s", cost.remark)


def refusal(arguments: list[str], reason: str, folder: Path) -> Cost:
    capped = f'ulimit -v {CAP_KILOBYTES}; exec timeout {CAP_SECONDS} "$@"'
    cost = measure(["bash", "-c", capped, "bash", ZHENGYIN, *arguments], folder=folder)
    if cost.status != 1 or reason not in cost.stderr:
        raise RuntimeError(f"{' '.join(arguments)[:40]} gave status {cost.status}:\n{cost.stderr}")
    return cost


def write_recordings(folder: Path) -> None:
    """Encoding hours would take minutes, so most are a second of sound under a longer header."""
    rate, seconds = 16_000, HOURS * 3600
    for kind in ("wav", "flac", "mp3"):
        soundfile.write(folder / f"long.{kind}", np.sin(np.arange(rate) / 10) / 2, rate)
    with soundfile.SoundFile(folder / "long.ogg", "w", 8000, 1) as ogg:
        for _ in range(20 * 60):
            ogg.write(np.zeros(8000))
    (folder / "long.m4a").write_bytes(HUM.read_bytes())

    size = 2 * rate * seconds
    overwrite(folder / "long.wav", b"RIFF", 4, struct.pack("<I", size + 36))
    overwrite(folder / "long.wav", b"data", 4, struct.pack("<I", size))
    with (folder / "long.wav").open("r+b") as wav:
        wav.truncate(size + 44)
    overwrite(folder / "long.flac", b"fLaC", 22, struct.pack(">I", rate * seconds))
    overwrite(folder / "long.mp3", b"Xing", 8, struct.pack(">I", rate * seconds // 576))
    # A length is in the ticks of the movie or of the track.
    for box, length in ((b"mvhd", b"mvhd"), (b"mdhd", b"mdhd"), (b"mvhd", b"elst"), (b"mdhd", b"stts")):
        (ticks,) = struct.unpack_from(">I", HUM.read_bytes(), HUM.read_bytes().index(box) + 16)
        overwrite(folder / "long.m4a", length, M4A_LENGTHS[length], struct.pack(">I", ticks * seconds))


def overwrite(path: Path, mark: bytes, offset: int, content: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(file.read().index(mark) + offset)
        file.write(content)
