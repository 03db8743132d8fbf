import json
import os
import subprocess
import sys
from pathlib import Path

from zhengyin.tutor.settings import Settings


def test_the_json_of_a_prompt(zhengyin) -> None:
    outcome = zhengyin("read", "你好", "--json")
    assert outcome.status == 0
    assert outcome.objects == [
        {
            "text": "你好",
            "syllables": [
                {"text": "你", "pinyin": "ni3", "spoken": "ni2", "accepted": ["ni2"]},
                {"text": "好", "pinyin": "hao3", "spoken": "hao3", "accepted": ["hao3"]},
            ],
        }
    ]


def test_a_text_with_nothing_to_read_keeps_its_place(zhengyin) -> None:
    outcome = zhengyin("read", "--json", "猫", "?!\u2028", "", "mǎ")
    assert outcome.status == 1
    assert [len(found["syllables"]) for found in outcome.objects] == [1, 0, 0, 1]
    assert outcome.objects[1]["reason"]


def test_people_see_tone_marks_and_sandhi(zhengyin) -> None:
    out = zhengyin("read", "你好").out
    assert "nǐ hǎo" in out
    assert "ní hǎo" in out


def test_the_standard_is_a_setting_that_an_option_overrides(zhengyin, home: Path) -> None:
    Settings(standard="taiwan").save(home)
    assert "ㄌㄜˋ ㄙㄜˋ" in zhengyin("read", "垃圾").out
    assert "lā jī" in zhengyin("read", "垃圾", "--standard", "mainland").out


def test_json_survives_a_console_that_is_not_utf8_and_loads_neither_model_nor_window() -> None:
    script = (
        "import sys; from zhengyin.tutor.cli import main; main(['read', '--json', chr(0x732b)]);"
        "sys.exit('onnxruntime' in sys.modules or 'PySide6' in sys.modules)"
    )
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert json.loads(done.stdout)["text"] == "猫"
