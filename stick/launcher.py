"""The entry point of the program on the stick. It makes up for what freezing changes."""

import ctypes.util
import os
import sys
from pathlib import Path

BUNDLE = Path(__file__).parent
_find_system_library = ctypes.util.find_library


def keep_libraries_from_other_programs() -> None:
    """The system's voice, say, must load the system's libraries. This process keeps the stick's."""
    # A second copy of this program, such as the M4A decoder, must then find them again by itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        del os.environ["LD_LIBRARY_PATH"], os.environ["QT_PLUGIN_PATH"]
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    elif sys.platform == "win32":
        os.add_dll_directory(str(BUNDLE))  # unlike the setting below, it is not inherited
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def find_library(name: str) -> str | None:
    """sounddevice looks for PortAudio with ldconfig, which knows nothing of the stick."""
    return next(map(str, BUNDLE.glob(f"lib{name}.so*")), None) or _find_system_library(name)


def main() -> int:
    keep_libraries_from_other_programs()
    if sys.platform == "linux":
        ctypes.util.find_library = find_library
    # matplotlib would list them at every start, and the plots use only its own font.
    os.environ["MPL_IGNORE_SYSTEM_FONTS"] = "1"

    from zhengyin.tutor import cli
    from zhengyin.tutor.audio import m4a

    if sys.argv[1:-1] == m4a.DECODER_ARGUMENTS:
        return m4a.decode(int(sys.argv[-1]))
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
