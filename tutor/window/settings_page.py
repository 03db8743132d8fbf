"""The page of settings."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from zhengyin.tutor.window.controls import button, card, column, label, row, scrolling
from zhengyin.tutor.window.device_chooser import DeviceChooser
from zhengyin.tutor.window.services import Services


class SettingsPage(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        preferences = self._preferences = services.preferences
        self.choices: dict[tuple[str, object], QRadioButton] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(32)
        self._grid.setContentsMargins(20, 14, 20, 14)
        self._grid.setColumnStretch(1, 1)
        self._offer_settings()
        folder = label(str(services.home), "muted", wrap=True)
        folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        privacy = self.tr(
            "Nothing leaves this computer. Your attempts and their recordings, lessons and settings are in:"
        )
        data = column(label(self.tr("Your data"), "heading"), label(privacy, wrap=True), folder, margin=20)
        teaches = preferences.settings.teaches
        self.teaching = button(
            self.tr("Hide the Class page") if teaches else self.tr("I teach a class…"),
            lambda: preferences.change(teaches=not teaches),
            "quiet",
            "people",
        )
        self.devices = DeviceChooser(services)
        cards = scrolling(column(card(self._grid), self.devices, card(data), None, spacing=12))
        heading = row(label(self.tr("Settings"), "title"), None, self.teaching)
        self.setLayout(column(heading, cards, spacing=12))

    def _offer_settings(self) -> None:
        system = self.tr("As the system")
        self._offer("language", "Language 语言", {"system": system, "en": "English", "zh": "中文"})
        self._offer(
            "theme", self.tr("Theme"), {"system": system, "light": self.tr("Light"), "dark": self.tr("Dark")}
        )
        self._offer(
            "script",
            self.tr("Characters"),
            {
                "as written": self.tr("As the lesson has them"),
                "simplified": self.tr("Simplified") + " 汉语",
                "traditional": self.tr("Traditional") + " 漢語",
            },
        )
        self._offer(
            "hides_pinyin",
            self.tr("Pinyin"),
            {False: self.tr("Always shown"), True: self.tr("Hidden until I have spoken")},
        )
        self._offer(
            "standard",
            self.tr("Standard of pronunciation"),
            {"mainland": self.tr("Mainland (Putonghua)"), "taiwan": self.tr("Taiwan (Guoyu)")},
        )
        note = self.tr(
            "The Taiwan standard shows zhuyin, and reads 垃圾 as lè sè, not lā jī. "
            "Pinyin that a lesson gives is kept under either standard."
        )
        self._grid.addWidget(label(note, "muted", wrap=True), self._grid.rowCount(), 1)

    def _offer(self, setting: str, title: str, names: dict[object, str]) -> None:
        group = QWidget()
        group.setAccessibleName(title)
        buttons = [self._choice(setting, value, name) for value, name in names.items()]
        group.setLayout(row(*buttons, None, margin=4))
        line = self._grid.rowCount()
        self._grid.addWidget(label(title, "strong"), line, 0)
        self._grid.addWidget(group, line, 1)

    def _choice(self, setting: str, value: object, name: str) -> QRadioButton:
        choice = self.choices[setting, value] = QRadioButton(name)
        choice.setObjectName(f"{setting} {value}")  # the focus returns to it when the page is made again
        choice.setMinimumWidth(210)
        choice.setChecked(getattr(self._preferences.settings, setting) == value)
        choice.clicked.connect(lambda: self._preferences.change(**{setting: value}))
        return choice
