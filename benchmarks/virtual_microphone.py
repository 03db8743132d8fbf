"""A private sound server whose only source hears its only sink, for benchmarks and tests."""

import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def virtual_microphone() -> Iterator[dict[str, str]]:
    """Gives the environment variables that lead PortAudio and paplay to it."""
    with tempfile.TemporaryDirectory() as name:  # a short path, since a socket's is limited
        folder = Path(name)
        (folder / "alsa.conf").write_text("pcm.!default { type pulse }\n")
        command = [
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=info"),
            *("--log-target=stderr", "--load=module-null-sink norewinds=1"),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]
        private = {"HOME": name, "XDG_CONFIG_HOME": name, "XDG_RUNTIME_DIR": name, "LC_ALL": "C"}
        with subprocess.Popen(
            command, env={"PATH": os.environ["PATH"], **private}, stderr=subprocess.PIPE
        ) as server:
            try:
                if not any(b"Daemon startup complete" in line for line in server.stderr):
                    raise RuntimeError("PulseAudio did not start.")
                threading.Thread(target=server.stderr.read, daemon=True).start()  # a full pipe would stop it
                yield {
                    "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
                    "PULSE_SERVER": f"unix:{folder}/socket",
                    "PULSE_COOKIE": str(folder / "cookie"),
                }
            finally:
                server.terminate()
