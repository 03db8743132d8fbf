"""The licences of what goes on the stick, and the refusal of anything that nobody has looked at."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

HERE = Path(__file__).parent
_REVIEWED = tomllib.loads((HERE / "reviewed.toml").read_text("utf-8"))
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|portaudio-binaries/README", re.IGNORECASE)


def write_licences(sources: Iterable[str], folder: Path) -> None:
    """For the files `sources`, as they lie on the machine that builds."""
    files = {Path(source).resolve() for source in sources if Path(source).is_file()}
    wheels = {wheel: _files_of(wheel) for wheel in distributions()}
    wheels = {wheel: owned for wheel, owned in wheels.items() if owned & files}
    from_system = [file for file in files if file.is_relative_to("/usr")] if sys.platform == "linux" else []
    packages = _debian_packages(set(from_system).difference(*wheels.values()))
    if strangers := unreviewed([wheel.name for wheel in wheels], packages, files):
        raise SystemExit(
            f"Check that these are not GPL-only, then add them to stick/reviewed.toml: {', '.join(strangers)}"
        )

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "docs" / "model-card.md", folder)
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    shutil.copyfile(python / "LICENSE.txt", folder / "Python.txt")
    for wheel in wheels:
        (folder / f"{wheel.name}-{wheel.version}.txt").write_text(_licence_of(wheel), "utf-8")
    if packages:
        shutil.copytree("/usr/share/common-licenses", folder / "debian" / "common-licenses")
    for package in packages:
        version = _dpkg("--show", "--showformat=${Version}\n", package)[0].rpartition(":")[2]
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / "debian" / f"{package}_{version}.txt")


def unreviewed(wheels: Iterable[str], packages: Iterable[str], files: Iterable[Path]) -> list[str]:
    """Qt is reviewed by module, because its wheels mix LGPL modules with GPL-only ones."""
    qt = {found[1] for file in files if (found := re.fullmatch(r"(?:lib)?Qt6?([A-Z]\w+).*", file.name))}
    named = {"python": {name.lower().replace("_", "-") for name in wheels}, "debian": packages, "qt": qt}
    return sorted(
        f"{name} ({kind})"
        for kind, names in named.items()
        for name in names
        if not any(re.fullmatch(pattern, name) for pattern in _REVIEWED[kind])
    )


def _files_of(wheel: Distribution) -> set[Path]:
    return {Path(file.locate()).resolve() for file in wheel.files or () if file.suffix != ".pyc"}


def _licence_of(wheel: Distribution) -> str:
    stated = wheel.metadata.get_all("License-Expression", []) + wheel.metadata.get_all("Project-URL", [])
    texts = [
        f"----- {file} -----\n\n{file.read_binary().decode(errors='replace')}"
        for file in wheel.files or ()
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
    ]
    return "\n\n".join(["\n".join([f"{wheel.name} {wheel.version}", *stated]), *texts])


def _debian_packages(files: set[Path]) -> set[str]:
    # dpkg knows some files by their older place, outside /usr.
    owners = (
        _dpkg("--search", *(f"*{file.as_posix().removeprefix('/usr')}" for file in files)) if files else []
    )
    return {line.partition(":")[0] for line in owners if not line.startswith("diversion")}


def _dpkg(*arguments: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()
