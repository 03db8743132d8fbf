"""A Linux machine with no network, Python, fonts, PortAudio or Qt, made of a folder and two namespaces."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

_LIBRARIES = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"))
_EVERY_SYSTEM_HAS = (
    *("libc.so.6", "libm.so.6", "libdl.so.2", "librt.so.1", "libutil.so.1", "libpthread.so.0"),
    *("libmvec.so.1", "libresolv.so.2", "libgcc_s.so.1", "libstdc++.so.6", "libz.so.1"),
    *("libasound.so.2", "alsa-lib/libasound_module_pcm_pulse.so"),
)
_ENTER = 'for shared in dev proc tmp; do mount --rbind "/$shared" "$0/$shared"; done; exec "$@"'
_STICK = "/media/我的 U盘/zhengyin"


class BareMachine:
    """It shares /tmp with this one, for the screen's and the sound server's sockets and for files."""

    def __init__(self, root: Path, stick: Path) -> None:
        self._root = root
        loaders = Path("/").glob("lib*/ld-linux*")
        for file in (*(_LIBRARIES / name for name in _EVERY_SYSTEM_HAS), *loaders, Path("/bin/sh")):
            copy = root / file.relative_to("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        shutil.copytree("/usr/share/X11/xkb", root / "usr/share/X11/xkb")  # comes with any screen
        for shared in ("dev", "proc", "tmp"):
            (root / shared).mkdir()
        # As on FAT: only what is named .exe can run.
        copied = shutil.copytree(stick, root / _STICK[1:], copy_function=shutil.copyfile)
        (copied / "zhengyin-on-fat.exe").chmod(0o755)

    def start(self, arguments: list[str], variables: dict[str, str]) -> subprocess.Popen[bytes]:
        """The stick's program, with nothing in its environment but `variables`."""
        command = [
            *("unshare", "--map-root-user", "--net", "--mount", "sh", "-ec", _ENTER, str(self._root)),
            *("env", "-i", *(f"{name}={value}" for name, value in variables.items())),
            *("/usr/sbin/chroot", str(self._root), f"{_STICK}/zhengyin-on-fat.exe", *arguments),
        ]
        return subprocess.Popen(command, stdout=subprocess.PIPE)
