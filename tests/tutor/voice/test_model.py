import os
import sys
from functools import cache
from pathlib import Path

import pytest
import soundfile

from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.voice import model
from zhengyin.tutor.voice.clips import TeacherClips, audio_path
from zhengyin.tutor.voice.model import ModelVoice, NoVoiceError
from zhengyin.tutor.voice.system import system_speech

scorer = cache(Scorer)


@pytest.fixture
def voice(home: Path) -> ModelVoice:
    return ModelVoice(home, scorer)


def shipped(text: str, home: Path) -> Recording:
    return Recording(*read_audio(audio_path(read_prompt(text), home)))


def heard(recording: Recording, text: str) -> list[str | None]:
    scores = scorer().score(recording.samples, recording.rate, read_prompt(text))
    assert not scores.extra
    return [part.heard for syllable in scores.syllables for part in syllable.parts]


def test_slow_speech_is_longer_and_keeps_its_sounds_and_tones(voice: ModelVoice) -> None:
    normal, slow = (voice.speech(read_prompt("中国"), slow=slow) for slow in (False, True))
    assert slow.seconds == pytest.approx(1.5 * normal.seconds, abs=0.01)
    assert heard(slow, "中国") == ["zh", "ong", "1", "g", "uo", "2"]


@pytest.mark.parametrize("slow", [False, True])
def test_one_syllable_is_played_alone(voice: ModelVoice, slow: bool) -> None:
    second = voice.speech(read_prompt("绿茶"), slow=slow, syllables=range(1, 2))
    assert heard(second, "茶") == ["ch", "a", "2"]


def test_a_word_is_cut_from_its_sentence(voice: ModelVoice) -> None:
    word = voice.speech(read_prompt("今天天气很好。"), syllables=range(2))
    assert heard(word, "今天")[::3] == ["j", "t"]


def test_a_teachers_recording_comes_first(voice: ModelVoice, home: Path) -> None:
    prompt = read_prompt("今天天气很好。")
    before = voice.speech(prompt)
    TeacherClips(home).save(prompt, shipped("今天", home))
    after = voice.speech(prompt)
    assert after.seconds < before.seconds / 1.5
    with pytest.raises(NoVoiceError, match="syllable cannot be found"):
        voice.speech(prompt, syllables=range(5, 6))


def test_a_corrected_reading_never_plays_the_old_clip(voice: ModelVoice, monkeypatch) -> None:
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(model, "system_speech", lambda prompt: system_speech(prompt, "linux"))
    assert voice.speech(read_prompt("妈妈")).seconds > 0
    with pytest.raises(NoVoiceError, match="no Mandarin voice"):
        voice.speech(read_prompt("妈妈", "ma2 ma5"))


def test_the_system_voice_plays_only_with_the_right_tone(voice: ModelVoice, home: Path, monkeypatch) -> None:
    monkeypatch.setattr(model, "system_speech", lambda _: shipped("汤", home))
    assert voice.speech(read_prompt("", "tang1")).seconds == shipped("汤", home).seconds
    with pytest.raises(NoVoiceError, match="well enough"):
        voice.speech(read_prompt("唐"))


@pytest.mark.parametrize(
    ("platform", "program"), [("linux", "espeak-ng"), ("darwin", "say"), ("win32", "powershell")]
)
def test_a_users_text_stays_text(platform: str, program: str, tmp_path: Path, monkeypatch) -> None:
    if sys.platform == "win32":
        pytest.skip("the stand-in for the speech program is a shell script")
    soundfile.write(tmp_path / "sound.wav", [0.1] * 800, 8000)
    (tmp_path / program).write_text(
        f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\n'
        "echo 'Sinji  zh_HK  # 你好'\necho 'Eddy (Chinese (China mainland)) zh_CN  # 你好'\n"
        "echo 'Tingting  zh_CN  # 你好'\n"
        f"cp prompt.txt {tmp_path}\ncp {tmp_path}/sound.wav prompt.wav\n"
    )
    (tmp_path / program).chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.defpath}")
    assert system_speech(read_prompt("--猫[[rate]]<b>'$(狗)"), platform).seconds == 0.1
    assert (tmp_path / "prompt.txt").read_text("utf-8").split() == ["猫", "rate", "b", "狗"]
    arguments = (tmp_path / "arguments").read_text("utf-8")
    assert "猫" not in arguments
    assert ("-v Tingting" in arguments) == (platform == "darwin")
