from pathlib import Path

import numpy as np
import pytest
import soundfile

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.scorer import MAX_SECONDS
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.m4a import m4a_as_wav

STORED = Path(__file__).parent / "stored"


def hum(rate: int) -> np.ndarray:
    return 0.5 * np.sin(2 * np.pi * 220 * np.arange(rate) / rate)


@pytest.mark.parametrize(
    ("name", "subtype", "rate"),
    [
        ("a.wav", "PCM_U8", 8000),
        ("录音 1.WAV", "FLOAT", 96000),
        ("a.flac", "PCM_24", 22050),
        ("a.ogg", "VORBIS", 44100),
        ("b.ogg", "OPUS", 48000),
        ("a.mp3", "MPEG_LAYER_III", 44100),
    ],
)
def test_each_format_gives_mono_at_its_own_rate(tmp_path: Path, name: str, subtype: str, rate: int) -> None:
    soundfile.write(tmp_path / name, np.column_stack([hum(rate)] * 2), rate, subtype)
    samples, found_rate = read_audio(tmp_path / name)
    assert (samples.dtype, samples.shape, found_rate) == (np.float32, (rate,), rate)
    assert np.corrcoef(samples, hum(rate))[0, 1] > 0.99


@pytest.mark.parametrize(("gain", "offset"), [(0, 0), (-1, 0), (0, 0.9), (0, np.nan)])
def test_a_dead_or_inverted_channel_does_no_harm(tmp_path: Path, gain: float, offset: float) -> None:
    soundfile.write(
        tmp_path / "a.wav", np.column_stack([gain * hum(8000) + offset, hum(8000)]), 8000, "FLOAT"
    )
    assert np.allclose(np.abs(read_audio(tmp_path / "a.wav")[0]), np.abs(hum(8000)), atol=1e-6)


def test_a_flac_whose_header_gives_no_length_is_not_called_too_long(tmp_path: Path) -> None:
    soundfile.write(path := tmp_path / "streamed.flac", hum(8000), 8000)
    content = bytearray(path.read_bytes())
    content[22:26] = bytes(4)
    path.write_bytes(content)
    with pytest.raises(RecordingError, match="does not give its length"):
        read_audio(path)


def test_a_long_recording_is_refused(tmp_path: Path) -> None:
    soundfile.write(tmp_path / "a.flac", np.zeros(int(MAX_SECONDS + 1) * 1000), 1000)
    with pytest.raises(RecordingError, match="longer than 5 minutes"):
        read_audio(tmp_path / "a.flac")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.wav", b"", "empty"), ("a.mp3", b"not audio\n" * 99, "not audio"), ("a.raw", b"RIFF", "not audio")],
)
def test_a_file_that_is_not_audio_is_refused(tmp_path: Path, name: str, content: bytes, cause: str) -> None:
    (tmp_path / name).write_bytes(content)
    with pytest.raises(RecordingError, match=cause):
        read_audio(tmp_path / name)


def test_a_missing_file_and_a_folder_are_refused(tmp_path: Path) -> None:
    with pytest.raises(RecordingError, match="no recording"):
        read_audio(tmp_path / "a.wav")
    with pytest.raises(RecordingError, match="cannot be opened"):
        read_audio(tmp_path)


def test_m4a_opens_with_its_dead_channel_left_out() -> None:
    samples, rate = read_audio(STORED / "hum.m4a")
    assert len(samples) / rate == pytest.approx(1, abs=0.05)
    assert np.abs(np.fft.rfft(samples, rate)).argmax() == 220
    assert samples.std() == pytest.approx(hum(rate).std(), rel=0.1)


def test_a_damaged_or_long_m4a_is_refused(tmp_path: Path) -> None:
    (tmp_path / "cut.m4a").write_bytes((STORED / "hum.m4a").read_bytes()[:3000])
    with pytest.raises(RecordingError, match="damaged"):
        read_audio(tmp_path / "cut.m4a")
    with pytest.raises(RecordingError, match="longer than"):
        m4a_as_wav(STORED / "hum.m4a", most_seconds=0)
