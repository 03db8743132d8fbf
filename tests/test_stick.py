"""The rules of the stick's build. scripts/check-stick tries the folder itself."""

import runpy
import shlex
import shutil
import subprocess
from configparser import RawConfigParser
from pathlib import Path
from types import SimpleNamespace

import pytest

STICK = Path(__file__).parent.parent / "stick"
contents = SimpleNamespace(**runpy.run_path(STICK / "contents.py"))
licensing = SimpleNamespace(**runpy.run_path(STICK / "licensing.py"))


def binary(name):
    return name, f"/from/{Path(name).name}", "BINARY"


def test_what_is_gpl_only_is_refused_by_name():
    files = ["libQt6Core.so.6", "QtGui.pyd", "libQt6VirtualKeyboard.so.6", "Qt6Charts.dll", "QtQuick3D"]
    assert licensing.unreviewed(
        ["PySide6_Addons", "praat-parselmouth"], ["libxcb1", "libreadline8", "libgdbm6"], map(Path, files)
    ) == [
        *("Charts (qt)", "Quick3D (qt)", "VirtualKeyboard (qt)"),
        *("libgdbm6 (debian)", "libreadline8 (debian)", "praat-parselmouth (python)"),
    ]


@pytest.mark.parametrize(
    ("name", "is_wanted"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/iconengines/qsvgicon.dll", True),
        ("PySide6/translations/qtbase_zh_TW.qm", True),
        ("onnxruntime/capi/onnxruntime_pybind11_state.pyd", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
    ],
)
def test_each_system_keeps_what_the_window_needs(name, is_wanted):
    assert contents.is_wanted(binary(name)) == is_wanted


def test_libraries_go_on_the_stick_only_if_something_on_it_needs_them():
    needs = {
        "/from/plugin.so": [("libgui.so", None), ("libc.so.6", "/system/c"), ("libasound.so.2", "/system/a")],
        "/from/libgui.so": [("libGL.so.1", "/system/gl"), ("plugin.so", None)],
        "/system/gl": [],
    }
    found = [binary("qt/plugin.so"), binary("qt/libgui.so"), binary("qt/libunused.so")]
    kept = contents.linked_by(found[:1], found, needs.__getitem__)
    assert [name for name, *_ in kept] == ["qt/plugin.so", "qt/libgui.so", "libGL.so.1"]

    with pytest.raises(SystemExit, match="needs libgui"):
        contents.linked_by(found[:1], found[:1], needs.__getitem__)


def test_what_fat_cannot_hold_is_found():
    entries = [
        *map(binary, ["fine.so", "a/Twin", "a/twin", "what?", "dot./a"]),
        ("link", "fine.so", "SYMLINK"),
    ]
    assert contents.unfit_for_fat(entries) == ["a/Twin", "a/twin", "what?", "dot./a", "link"]


@pytest.mark.parametrize("place", [str, Path.as_uri], ids=["path", "URL"])
def test_the_desktop_entry_starts_the_program_beside_it(tmp_path, place):
    folder = shutil.copytree(STICK / "linux", tmp_path / "我的 U盘 100% $x")
    program = folder / "zhengyin-on-fat.exe"
    program.write_text('#!/bin/sh\necho "started with $# arguments"\n')
    program.chmod(0o755)
    entry = RawConfigParser()
    entry.read(folder / "zhengyin.desktop", "utf-8")
    # The layers of escapes in the Desktop Entry Specification, from the outside in.
    *command, code = shlex.split(entry["Desktop Entry"]["Exec"].replace("\\\\", "\\"))
    command = [word.replace("\\$", "$").replace("%%", "%") for word in command]

    assert code == "%k"
    said = subprocess.check_output([*command, place(folder / "zhengyin.desktop")], cwd="/", text=True)
    assert said == "started with 0 arguments\n"
