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

_UNREADABLE, _TOO_LONG, _NO_DECODER = 2, 3, 4
_RATE = 48_000
_PATIENCE_SECONDS = 60


def is_m4a(start: bytes) -> bool:
    return start[4:8] == b"ftyp"


def m4a_as_wav(path: Path, most_seconds: int) -> io.BytesIO:
    """Empty if the file cannot be decoded."""
    command = [sys.executable, "-P", "-m", __name__, str(path.absolute()), str(most_seconds)]
    try:
        decoder = subprocess.run(command, capture_output=True, timeout=_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise RecordingError(f"{path} took too long to decode. Save it as WAV or MP3.") from error
    if decoder.returncode == _TOO_LONG:
        raise RecordingError(
            f"{path} is longer than {most_seconds / 60:g} minutes. Cut it into shorter parts."
        )
    if decoder.returncode == _NO_DECODER:
        raise RecordingError(
            f"{path} is M4A, and Qt Multimedia cannot be loaded to decode it. "
            "On Linux, install libpulse0. Or save the recording as WAV or MP3."
        )
    return io.BytesIO(b"" if decoder.returncode else decoder.stdout)


def _decode(path: str, most_seconds: int) -> int:
    """Write the WAV to standard output, and return the exit status."""
    try:
        from PySide6.QtCore import SIGNAL, QCoreApplication, QObject, QTimer, QUrl
        from PySide6.QtMultimedia import QAudioDecoder, QAudioFormat
    except ImportError:
        return _NO_DECODER

    application = QCoreApplication([])
    decoder = QAudioDecoder()
    if not decoder.isSupported():
        return _NO_DECODER
    # Always two channels, so that the caller can choose the louder.
    wanted = QAudioFormat()
    wanted.setSampleRate(_RATE)
    wanted.setChannelCount(2)
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    decoder.setAudioFormat(wanted)
    decoder.setSource(QUrl.fromLocalFile(path))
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
    sys.exit(_decode(sys.argv[1], int(sys.argv[2])))
