"""Every command, in a process of its own, with awkward folders and consoles."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from zhengyin.engine.prompt import read_prompt
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.voice.clips import audio_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="HOME names the data folder only on Linux")
HUM = Path(__file__).parents[1] / "audio" / "stored" / "hum.m4a"
LESSON, MEANING, LEARNER = "第一课 é", "“hello” 𠮷😀", "王 小明"
# One process runs them all, since starting takes longer than the commands do.
EACH_COMMAND = """
import json, sys
from zhengyin.tutor.cli import main
for arguments in json.load(sys.stdin):
    try:
        status = main(arguments)
    except SystemExit as stop:
        status = stop.code
    print("exit status", status)
"""
ONE_COMMAND = "import sys; from zhengyin.tutor.cli import main; sys.exit(main())"
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def user(tmp_path, home):
    """A user's own folder, with a word list and a recording in it."""
    folder = tmp_path / "张 三 #1 100%"
    folder.mkdir()
    shutil.copy(audio_path(read_prompt("你好"), home), folder / "你 好.opus")
    shutil.copy(HUM, folder / "哼 唱.m4a")
    (folder / "词 表.csv").write_text(f"lesson,text,meaning\n{LESSON},你好,{MEANING}\n", "utf-8")
    (folder / "作 业.csv").write_text(f"audio,text,speaker\n你 好.opus,你好,{LEARNER}\n", "utf-8")
    return folder


def python(user, arguments, variables, given=b""):
    """With the data folder in its usual place."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("ZHENGYIN_", "XDG_", "LC_", "PYTHONIO", "PYTHONUTF8"))
    }
    environment = kept | {"HOME": str(user)} | variables
    return subprocess.run(
        [sys.executable, *arguments], input=given, cwd=user, env=environment, capture_output=True, timeout=120
    )


def run_each(user, commands, encoding, variables):
    """The exit status and the lines of each command."""
    finished = python(user, ["-c", EACH_COMMAND], variables, json.dumps(commands).encode())
    assert finished.returncode == 0, finished.stderr
    outcomes, lines = [], []
    for line in finished.stdout.decode(encoding).splitlines():
        if line.startswith("exit status"):
            outcomes.append((int(line.split()[-1]), lines))
            lines = []
        else:
            lines.append(line)
    return outcomes


@pytest.mark.parametrize(
    ("encoding", "variables"),
    [("utf-8", {"LC_ALL": "C"})]
    + [(name, {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": name}) for name in ("latin-1", "cp1252", "gbk")],
    ids=["C", "latin-1", "cp1252", "gbk"],
)
def test_every_command_works_and_json_loses_nothing(user, encoding, variables):
    for_people = [
        ["--help"],
        ["read", "女儿", "--standard", "taiwan"],
        ["lessons", "import", "词 表.csv"],
        ["lessons", "show", "词 表.csv"],
        ["score", "你 好.opus", "--text", "你好"],
        ["score", "--list", "作 业.csv", "--save"],
        ["records", "export", "记 录.zip"],
        ["records", "export", "班 级.zip", "--class-file"],
        ["records", "merge", "记 录.zip", "班 级.zip"],
        ["records", "gradebook", "成 绩.csv"],
        ["records", "reset-pin"],
        ["tune", "--reset"],
    ]
    for_programs = [
        ["read", "女儿", "--json"],
        ["lessons", "show", "词 表.csv", "--json"],
        ["score", "你 好.opus", "--text", "你好", "--json"],
        ["score", "没 有.wav", "--text", "你好", "--json"],
    ]
    outcomes = run_each(user, for_people + for_programs, encoding, variables)

    assert [status for status, _ in outcomes] == [0] * (len(outcomes) - 1) + [1]
    assert all(lines for _, lines in outcomes)
    read, shown, scored, refused = (json.loads(lines[0].encode(encoding)) for _, lines in outcomes[-4:])
    assert read["text"] == "女儿"
    assert (shown["lesson"], shown["meaning"]) == (LESSON, MEANING)
    assert (scored["audio"], [one["text"] for one in scored["syllables"]]) == ("你 好.opus", ["你", "好"])
    assert "没 有.wav" in refused["reason"]
    assert LEARNER in (user / "成 绩.csv").read_text("utf-8-sig")
    assert LESSON in (user / ".local/share/zhengyin/lessons.json").read_text("utf-8")


def test_a_locale_with_no_chinese_takes_chinese_names_and_arguments(user):
    # Such a Python cannot follow an editable install into a clone whose own path is Chinese.
    (user.parent / "zhengyin").symlink_to(Path(__file__).parents[3])
    narrow = ASCII | {"PYTHONPATH": str(user.parent)}
    scored = python(user, ["-c", ONE_COMMAND, "score", "你 好.opus", "--text", "你好", "--json"], narrow)
    result = json.loads(scored.stdout.decode("ascii"))
    assert (result["audio"], [one["text"] for one in result["syllables"]]) == ("你 好.opus", ["你", "好"])

    saved = python(user, ["-c", ONE_COMMAND, "score", "--list", "作 业.csv", "--save"], narrow)
    assert saved.returncode == 0, saved.stderr


def test_the_doctor_names_a_chinese_data_folder_on_any_console(user):
    (user.parent / "alsa.conf").write_text("pcm.!default { type null }\n")  # not the real microphone
    no_sound = {"ALSA_CONFIG_PATH": str(user.parent / "alsa.conf"), "LC_ALL": "C.UTF-8"}
    (_, shown), (_, lines) = run_each(
        user, [["doctor"], ["doctor", "--json"]], "cp1252", no_sound | {"PYTHONIOENCODING": "cp1252"}
    )
    folder = next(check for check in map(json.loads, lines) if check["check"] == "data folder")
    assert folder["status"] == "ok"
    assert str(user) in folder["detail"]
    assert any(r"\u5f20 \u4e09" in line for line in shown)


def test_an_m4a_opens_under_a_name_that_is_not_utf8(user):
    """As a ZIP file made on a Chinese Windows leaves it."""
    path = (user / "哼 唱.m4a").rename(user / os.fsdecode("哼唱.m4a".encode("gbk")))
    samples, rate = read_audio(path)
    assert len(samples) / rate == pytest.approx(1, abs=0.05)
