"""The page of settings."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QVBoxLayout, QWidget

from zhengyin.engine.prompt import Standard
from zhengyin.tutor.window.controls import card, column, label
from zhengyin.tutor.window.preferences import Preferences


class SettingsPage(QWidget):
    def __init__(self, preferences: Preferences, home: Path) -> None:
        super().__init__()
        self._preferences = preferences
        self.standards: dict[Standard, QRadioButton] = {}
        standard = column(
            label(self.tr("Standard of pronunciation"), "heading"),
            self._choice(
                "mainland", self.tr("Mainland (Putonghua)"), self.tr("Pinyin is shown. 垃圾 is read lā jī.")
            ),
            self._choice(
                "taiwan",
                self.tr("Taiwan (Guoyu)"),
                self.tr("Zhuyin is shown. 垃圾 is read ㄌㄜˋ ㄙㄜˋ (lè sè)."),
            ),
            label(self.tr("Pinyin that a lesson gives is kept under either standard."), "muted", wrap=True),
            spacing=14,
            margin=20,
        )
        folder = label(str(home), "muted", wrap=True)
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        privacy = self.tr(
            "Nothing leaves this computer, and recordings are not saved. Lessons and settings are kept in:"
        )
        data = column(label(self.tr("Your data"), "heading"), label(privacy, wrap=True), folder, margin=20)
        self.setLayout(
            column(label(self.tr("Settings"), "title"), card(standard), card(data), None, spacing=12)
        )

    def _choice(self, standard: Standard, name: str, example: str) -> QVBoxLayout:
        choice = self.standards[standard] = QRadioButton(name)
        choice.setChecked(self._preferences.settings.standard == standard)
        choice.clicked.connect(lambda: self._preferences.change(standard=standard))
        explanation = label(example, "muted")
        explanation.setIndent(28)
        return column(choice, explanation, spacing=2)
