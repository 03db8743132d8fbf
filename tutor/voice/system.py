"""The operating system's Mandarin voice, if it has one."""

import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording

_TIMEOUT_SECONDS = 30
_TEXT_FILE, _SOUND_FILE = "prompt.txt", "prompt.wav"
_WINDOWS_SCRIPT = f"""
$ErrorActionPreference = 'Stop';
Add-Type -AssemblyName System.Speech;
$speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;
$voice = $speaker.GetInstalledVoices() |
    Where-Object {{ $_.Enabled -and $_.VoiceInfo.Culture.Name -in 'zh-CN', 'zh-TW' }} |
    Sort-Object {{ $_.VoiceInfo.Culture.Name }} | Select-Object -First 1;
if (-not $voice) {{ exit 1 }};
$speaker.SelectVoice($voice.VoiceInfo.Name);
$speaker.SetOutputToWaveFile((Join-Path $PWD.ProviderPath '{_SOUND_FILE}'));
$speaker.Speak((Get-Content -Raw -Encoding UTF8 '{_TEXT_FILE}'));
$speaker.Dispose()
"""
_Run = Callable[..., str]


def system_speech(prompt: Prompt, platform: str = sys.platform) -> Recording | None:
    """The prompt in the system's voice, unchecked. None if there is no Mandarin voice that works."""
    with TemporaryDirectory() as folder:

        def run(*command: str) -> str:
            return subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_TIMEOUT_SECONDS,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ).stdout.decode(errors="replace")

        try:
            # The text goes in a file, so that no shell or option parser ever sees it.
            Path(folder, _TEXT_FILE).write_text(_plain(prompt.text), encoding="utf-8")
            {"darwin": _say, "win32": _windows_speech}.get(platform, _espeak)(run)
            return Recording(*read_audio(Path(folder, _SOUND_FILE)))
        except (OSError, subprocess.SubprocessError, RecordingError):
            return None


def _plain(text: str) -> str:
    """Without the brackets and backslashes in which speech programs take commands."""
    return re.sub(r"[^\w，。！？、；：,.!?;:%]+", " ", text)


def _say(run: _Run) -> None:
    voices = re.findall(r"^(.+?)\s+zh[_-](CN|TW)\s", run("say", "-v", "?"), re.MULTILINE)
    if voices:
        # Names with brackets are the novelty voices that speak every language.
        name, _ = min(voices, key=lambda voice: ("(" in voice[0], voice[1]))
        run("say", "-v", name, "--data-format=LEI16@22050", "-o", _SOUND_FILE, "-f", _TEXT_FILE)


def _windows_speech(run: _Run) -> None:
    run("powershell", "-NoProfile", "-NonInteractive", "-Command", " ".join(_WINDOWS_SCRIPT.split()))


def _espeak(run: _Run) -> None:
    run("espeak-ng", "-v", "cmn-latn-pinyin", "-s", "130", "-b", "1", "-w", _SOUND_FILE, "-f", _TEXT_FILE)
