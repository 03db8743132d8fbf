"""Choosing the microphone and the speakers."""

from PySide6.QtWidgets import QComboBox, QFrame

from zhengyin.tutor.window.controls import button, choice, column, label, offer, row
from zhengyin.tutor.window.messages import explain
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.sound_check import SoundCheck


class DeviceChooser(QFrame):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._preferences, self._sound = services.preferences, services.sound
        self.microphone = self._choice("microphone", self.tr("Microphone"))
        self.speakers = self._choice("speakers", self.tr("Speakers"))
        self.problem = label(role="problem", wrap=True)
        self.check = SoundCheck(services.sound, services.coach)
        again = button(self.tr("Look again"), self._sound.open_microphone, "quiet", "again")
        boxes = (
            column(label(box.accessibleName(), "strong"), box) for box in (self.microphone, self.speakers)
        )
        heading = row(label(self.tr("Sound"), "heading"), None, again)
        self.setLayout(column(heading, row(*boxes, None, spacing=16), self.problem, self.check, margin=20))
        self.setProperty("role", "card")
        self._sound.feed.scanned.connect(self._refresh)
        self._refresh()

    def _choice(self, setting: str, title: str) -> QComboBox:
        box = choice(title, 460)
        box.activated.connect(lambda: self._preferences.change(**{setting: box.currentData()}))
        return box

    def _refresh(self) -> None:
        settings, names = self._preferences.settings, self._sound.feed.system.names
        self._offer(self.microphone, names.microphones, settings.microphone)
        self._offer(self.speakers, names.speakers, settings.speakers)
        in_use, problem = self._sound.feed.microphone, ""
        if in_use and settings.microphone not in ("", in_use.name):
            problem = self.tr("“{}” is unplugged or will not start, so the system's default is in use.")
            problem = problem.format(settings.microphone)
        elif not in_use and self._sound.failure:
            problem = explain(self._sound.failure)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _offer(self, box: QComboBox, names: tuple[str, ...], chosen: str) -> None:
        options = {"": self.tr("The system's default")} | {name: name for name in names}
        options.setdefault(chosen, self.tr("{} (unplugged)").format(chosen))
        if list(options.values()) != [box.itemText(index) for index in range(box.count())]:  # it may be open
            offer(box, options)
            box.setCurrentIndex(box.findData(chosen))
