import errno
import json
import os
from pathlib import Path

import numpy as np
import pytest

from zhengyin.engine.clips import clip_name
from zhengyin.engine.errors import RecordingError
from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.lessons.library import Library
from zhengyin.tutor.lessons.reader import read_lessons, read_pasted
from zhengyin.tutor.voice.clips import TeacherClips, audio_path

RATE = 44_100
HUM = Recording(np.pad(0.1 * np.sin(np.arange(RATE // 2) * 0.03), 2 * RATE).astype(np.float32), RATE)
WORDS = "垃圾 rubbish\n长颈鹿 giraffe"


@pytest.fixture
def library(home: Path) -> Library:
    library = Library(home)
    library.import_lessons(read_pasted(WORDS, "Week 1").lessons)
    return library


def test_a_clip_follows_the_words_and_their_reading() -> None:
    assert clip_name(read_prompt("谢谢")) == clip_name(read_prompt("謝謝！", "xièxie"))
    assert clip_name(read_prompt("长", "cháng")) != clip_name(read_prompt("长", "zhǎng"))
    assert clip_name(read_prompt("我有iPad")) != clip_name(read_prompt("我有"))


def test_a_recording_is_trimmed_kept_on_import_and_removed(library: Library, home: Path) -> None:
    prompt = read_prompt("长颈鹿")
    saved = library.recordings.save(prompt, HUM)
    library.import_lessons(read_pasted(WORDS, "Week 1").lessons)
    assert audio_path(prompt, home) == saved
    assert 0.5 < Recording(*read_audio(saved)).seconds < 1.2
    library.recordings.remove(prompt)
    assert audio_path(prompt, home) is None


def test_silence_or_a_full_disk_leaves_the_old_recording(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def full(_: int) -> None:
        raise OSError(errno.ENOSPC, "No space left on device")

    clips, prompt = TeacherClips(home), read_prompt("长颈鹿")
    saved = clips.save(prompt, HUM)
    before = saved.read_bytes()
    with pytest.raises(RecordingError):
        clips.save(prompt, HUM.between(0, 1))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        clips.save(prompt, HUM.between(0, 2.2))
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [before]


def test_an_export_carries_recordings_with_their_readings(library: Library, tmp_path: Path) -> None:
    taiwan = read_prompt("垃圾", standard="taiwan")
    corrected = library.correct_syllable("Week 1", 1, 1, "geng3").entries[1].prompt()
    for prompt in (taiwan, corrected):
        library.recordings.save(prompt, HUM)
    library.export_lesson("Week 1", tmp_path / "week.zhengyin")
    other = Library(tmp_path)
    other.import_lessons(read_lessons(tmp_path / "week.zhengyin").lessons)
    for prompt in (taiwan, corrected):
        assert other.recordings.read(prompt) == library.recordings.read(prompt) != b""
    assert other.recordings.path(read_prompt("垃圾")) is None
    assert "recordings" not in (tmp_path / "lessons.json").read_text("utf-8")


@pytest.mark.parametrize("recordings", [{"mainland": "!"}, {"mainland": "AAAA"}, {"../x": "T2dnUw=="}, [1]])
def test_an_export_with_a_damaged_recording_is_refused(recordings: object) -> None:
    lessons = [{"name": "Week 1", "entries": [{"text": "猫", "recordings": recordings}]}]
    with pytest.raises(StorageError, match="damaged"):
        read_pasted(json.dumps({"format": "Zhengyin lessons", "version": 1, "lessons": lessons}))
