"""M4A, as phones record it, through Qt Multimedia's decoder.

It runs in a process of its own, because it needs a Qt application and an event loop on the main thread,
which neither a command's workers nor the window's can give it.
"""

import io
import subprocess
import sys
import wave
from pathlib import Path

from zhengyin.engine.errors import RecordingError

DECODER_ARGUMENTS = ["-P", "-m", "zhengyin.tutor.audio.m4a"]
"""The program on a USB stick stands in for Python, and answers to these too."""
_UNREADABLE, _TOO_LONG, _NO_DECODER = 2, 3, 4
_RATE = 48_000
_PATIENCE_SECONDS = 60


def is_m4a(start: bytes) -> bool:
    return start[4:8] == b"ftyp"


def m4a_as_wav(path: Path, most_seconds: int) -> io.BytesIO:
    """Empty if the file cannot be decoded."""
    try:
        # Qt is given the open file, since it takes every name for UTF-8, whatever the locale.
        with path.open("rb") as file:
            decoder = subprocess.run(
                [sys.executable, *DECODER_ARGUMENTS, str(most_seconds)],
                stdin=file,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
            )
    except subprocess.TimeoutExpired as error:
        raise RecordingError(f"{path} took too long to decode. Save it as WAV or MP3.") from error
    if decoder.returncode == _TOO_LONG:
        raise RecordingError(
            f"{path} is longer than {most_seconds / 60:g} minutes. Cut it into shorter parts."
        )
    if decoder.returncode == _NO_DECODER:
        raise RecordingError(
            f"{path} is M4A, and Qt Multimedia cannot be loaded to decode it. "
            "Install the system libraries that Zhengyin needs. Or save the recording as WAV or MP3."
        )
    return io.BytesIO(b"" if decoder.returncode else decoder.stdout)


def decode(most_seconds: int) -> int:
    """Turn the file on standard input into a WAV on standard output, and return the exit status."""
    try:
        from PySide6.QtCore import SIGNAL, QCoreApplication, QFile, QObject, QTimer
        from PySide6.QtMultimedia import QAudioDecoder, QAudioFormat, QMediaFormat
    except ImportError:
        return _NO_DECODER

    application = QCoreApplication([])
    # The decoder says that it is supported even when its plugin failed to load.
    if not QMediaFormat().supportedAudioCodecs(QMediaFormat.ConversionMode.Decode):
        return _NO_DECODER
    decoder = QAudioDecoder()
    # Always two channels, so that the caller can choose the louder.
    wanted = QAudioFormat()
    wanted.setSampleRate(_RATE)
    wanted.setChannelCount(2)
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    decoder.setAudioFormat(wanted)
    source = QFile()
    source.open(sys.stdin.fileno(), QFile.OpenModeFlag.ReadOnly)
    decoder.setSourceDevice(source)
    frames = bytearray()

    def take() -> None:
        buffer = decoder.read()
        frames.extend(buffer.constData())
        if max(decoder.duration() / 1000, len(frames) / wanted.bytesPerFrame() / _RATE) > most_seconds:
            application.exit(_TOO_LONG)

    decoder.bufferReady.connect(take)
    decoder.finished.connect(application.quit)
    # By signature, because the method of the same name hides this signal.
    QObject.connect(decoder, SIGNAL("error(QAudioDecoder::Error)"), lambda _: application.exit(_UNREADABLE))
    QTimer.singleShot(0, decoder.start)
    if status := application.exec():
        return status
    with wave.open(sys.stdout.buffer, "wb") as wav:
        wav.setparams((2, wanted.bytesPerSample(), _RATE, 0, "NONE", ""))
        wav.writeframes(frames)
    return 0


if __name__ == "__main__":
    sys.exit(decode(int(sys.argv[1])))
