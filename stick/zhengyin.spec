"""PyInstaller's recipe. stick/build.py runs it."""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PySide6.QtGui import QImage

HERE, WORK = Path(CONF["specpath"]), Path(CONF["workpath"])
sys.path.append(str(HERE))
from contents import UNWANTED_MODULES, is_wanted, linked_by, unfit_for_fat  # noqa: E402
from licensing import write_licences  # noqa: E402

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
FOLDER = Path(CONF["distpath"], f"zhengyin-{SYSTEM}")
FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"  # Windows and macOS always have their own
ICON = str(WORK / "zhengyin.png")  # PyInstaller turns it into each system's format
QImage(str(HERE.parent / "assets" / "icon.svg")).save(ICON)

found = Analysis(
    [str(HERE / "launcher.py")],
    datas=collect_data_files("zhengyin.assets") + ([(FONT, "zhengyin/assets/fonts")] * (SYSTEM == "linux")),
    hiddenimports=[*collect_submodules("zhengyin.engine"), *collect_submodules("zhengyin.tutor"), "opencc"],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG"]}},
    excludes=UNWANTED_MODULES,
)
binaries, datas = list(filter(is_wanted, found.binaries)), list(filter(is_wanted, found.datas))
if SYSTEM == "linux":
    # Each library finds its neighbours without the links, which FAT cannot hold.
    datas = [entry for entry in datas if entry[2] != "SYMLINK"]
    opened = ("PySide6/Qt/plugins/", "_soundfile_data/", "onnxruntime/", "libportaudio", "libpython")
    roots = [entry for entry in binaries if entry[2] == "EXTENSION" or entry[0].startswith(opened)]
    binaries = linked_by(roots, binaries, get_imports)
else:
    # Only the plugins that were left out need these. The first is GPL-only.
    unneeded = ("VirtualKeyboard", "Pdf")
    binaries, datas = (
        [entry for entry in entries if not any(word in entry[0] for word in unneeded)]
        for entries in (binaries, datas)
    )
if SYSTEM != "macos" and (unfit := unfit_for_fat(binaries + datas)):
    raise SystemExit(f"FAT cannot hold {', '.join(unfit)}.")
write_licences([entry[1] for entry in (*found.scripts, *found.pure, *binaries, *datas)], WORK / "licences")

modules = PYZ(found.pure)


def program(name: str, console: bool) -> EXE:
    icon = None if SYSTEM == "linux" else ICON
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


if SYSTEM == "linux":
    COLLECT(program("zhengyin", True), binaries, datas, name=FOLDER.name)
    # Desktops mount FAT so that only files with names like this can run.
    shutil.copy(FOLDER / "zhengyin", FOLDER / "zhengyin-on-fat.exe")
    shutil.copy(ICON, FOLDER)
    shutil.copytree(HERE / "linux", FOLDER, dirs_exist_ok=True)
elif SYSTEM == "windows":
    COLLECT(program("zhengyin", True), program("zhengyin-window", False), binaries, datas, name=FOLDER.name)
else:
    # A windowed program has its console too on macOS, so one does for both.
    application = BUNDLE(
        program("zhengyin", False),
        binaries,
        datas,
        name="Zhengyin.app",
        icon=ICON,
        bundle_identifier="zhengyin.tutor",
        version=version("zhengyin"),
        info_plist={"NSMicrophoneUsageDescription": "Zhengyin listens to you to mark your pronunciation."},
    )
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    shutil.move(application.name, FOLDER)
shutil.copytree(WORK / "licences", FOLDER / "licences")
shutil.copy(HERE / "README.txt", FOLDER)
print(f"Built {FOLDER}")
