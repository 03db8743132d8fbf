"""Which of the files that PyInstaller finds go on the stick."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePath

Entry = tuple[str, str, str]
"""PyInstaller's: the name on the stick, the source, and the kind."""

UNWANTED_MODULES = [
    *("readline", "_gdbm", "_dbm"),  # GPL, or linked against it
    *("ssl", "_ssl", "curses", "tkinter", "setuptools", "pkg_resources", "pydoc_data"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._webp"),
    "PySide6.QtMultimediaWidgets",
]
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdg|wayland-shell-integration/libxdg|wayland-decoration-client/libbradient"
    r"|iconengines/|imageformats/(lib)?qsvg|multimedia/"
)
_UNUSED = re.compile(
    r"PySide6/(Qt/)?translations/(?!qtbase_zh)|PySide6/opengl32sw"
    r"|onnxruntime/capi/(lib)?onnxruntime\.(so|dll|[\d.]+dylib)"  # the Python module has it all built in
    r"|opencc/clib/(bin|include|lib|lib64)/|mpl-data/(sample_data|images|fonts/(afm|pdfcorefonts))/"
    r"|portaudio.*-asio"  # Steinberg's ASIO has terms of its own
)
_LEFT_TO_LINUX = re.compile(
    r"(ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|resolv|z|gcc_s|stdc\+\+))\.so"
    r"|libasound\.so"  # it must match the machine's own sound configuration and plugins
)


def is_wanted(entry: Entry) -> bool:
    name = PurePath(entry[0]).as_posix()
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.*)", name):
        return bool(_QT_PLUGINS.match(plugin[1]))
    return not _UNUSED.search(name)


def linked_by(
    roots: Iterable[Entry], found: Iterable[Entry], imports: Callable[[str], Iterable[tuple[str, str | None]]]
) -> list[Entry]:
    """`roots` and the Linux libraries that they need, with those that PyInstaller leaves to the system."""
    known = {PurePath(entry[0]).name: entry for entry in found}
    kept = {PurePath(entry[0]).name: entry for entry in roots}
    for entry in (queue := list(kept.values())):
        for name, source in imports(entry[1]):
            if name in kept or _LEFT_TO_LINUX.match(name):
                continue
            if name in known:
                kept[name] = known[name]
            elif source:
                kept[name] = (name, source, "BINARY")
            else:
                raise SystemExit(f"{entry[0]} needs {name}, which is not installed.")
            queue.append(kept[name])
    return queue


def unfit_for_fat(entries: Iterable[Entry]) -> list[str]:
    """Links, names that differ only in case, and characters that FAT forbids."""
    kinds = {PurePath(name).as_posix(): kind for name, _, kind in entries}
    spellings = Counter(name.lower() for name in kinds)
    return [
        name
        for name, kind in kinds.items()
        if kind == "SYMLINK" or spellings[name.lower()] > 1 or re.search(r'["*:<>?\\|]|[. ](/|$)', name)
    ]
