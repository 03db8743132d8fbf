"""Languages, themes, the keyboard and screen readers."""

import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QWidget

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.refusals import checked_samples, require_prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.window.messages import explain
from zhengyin.tutor.window.theme import DARK, LIGHT, colours

ROOT = Path(__file__).parents[3]
CATALOGUE = ROOT / "assets" / "translations" / "zh_CN.ts"


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def test_every_message_is_translated_and_compiled(qapp, tmp_path):
    lupdate = shutil.which("pyside6-lupdate", path=Path(sys.executable).parent)
    command = [lupdate, "-extensions", "py", ROOT / "tutor" / "window", "-ts", tmp_path / "found.ts"]
    subprocess.run(command, check=True, capture_output=True)
    translations, compiled = messages(CATALOGUE), QTranslator()
    assert messages(tmp_path / "found.ts").keys() == translations.keys(), "run scripts/translate"
    assert compiled.load(str(CATALOGUE.with_suffix(".qm")))
    for (context, source), translation in translations.items():
        assert translation, source
        assert compiled.translate(context, source) == translation
        fields = [
            sorted(part[1] for part in Formatter().parse(text) if part[1] is not None)
            for text in (source, translation)
        ]
        assert fields[0] == fields[1], source


def test_the_language_script_and_theme_change_at_once(window, until):
    window.pages.setCurrentWidget(window.settings)
    for choice in (("language", "zh"), ("script", "traditional"), ("theme", "dark")):
        page = window.settings
        page.choices[choice].click()
        until(lambda page=page: window.settings is not page and not window.services.shelf.is_busy)
    assert window.settings.isVisible()
    assert (window.practice.record_bar.button.text(), colours()) == ("錄音", DARK)
    window.practice.picker.select("First steps", 1)
    assert window.practice.stage.view.tiles[0].face.characters == "謝"
    for refused in (
        lambda: checked_samples(np.zeros(16_000), 16_000),
        lambda: checked_samples(np.zeros(10), 16_000),
        lambda: require_prompt(Scores((), ())),
        lambda: read_prompt("?!"),
        lambda: read_prompt("你好", "ni3"),
        lambda: read_prompt("茶", "chx2"),
        lambda: read_audio(Path("gone.wav")),
    ):
        with pytest.raises(ZhengyinError) as raised:
            refused()
        assert explain(raised.value).endswith("。")


def test_every_control_has_a_name_and_every_button_is_reached_by_tab(window, qtbot, say):
    window.practice.picker.select("First steps", 4)
    say(window, "words/yue-tan/6617.opus")
    for number in range(window.pages.count()):
        qtbot.keyClick(window, str(number + 1), Qt.KeyboardModifier.ControlModifier)
        qtbot.waitUntil(lambda number=number: window.pages.currentIndex() == number)
        assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
        reached = set()
        while window.focusNextChild() and window.focusWidget() not in reached:
            reached.add(window.focusWidget())
        for widget in window.pages.currentWidget().findChildren(QWidget):
            if isinstance(widget, QAbstractButton) and widget.isVisible() and widget.isEnabled():
                is_for_the_mouse = widget.inherits("QTableCornerButton")
                assert widget in reached or widget.autoExclusive() or is_for_the_mouse, widget.text()
        for widget in reached:
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
    assert (window.width(), window.height()) == (1366, 700)


def luminance(colour):
    channels = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    pairs = [(name, f"{name}_tint") for name in ("good", "doubtful", "wrong")]
    pairs += [
        ("muted", "page"),
        ("muted", "missing_tint"),
        ("ink", "mastered"),
        ("on_accent", "accent"),
        ("on_accent", "wrong"),
    ]
    for pair in pairs:
        darker, lighter = sorted(luminance(getattr(theme, name)) + 0.05 for name in pair)
        assert lighter / darker >= 4.5, pair
