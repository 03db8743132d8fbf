"""The record button and the level meter."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from zhengyin.tutor.window.controls import button, column, label, row
from zhengyin.tutor.window.icons import icon
from zhengyin.tutor.window.sound import Sound
from zhengyin.tutor.window.theme import colours

_METER_FALL = 3  # per update, so that the bar does not flicker between syllables
_REST_MS = 700


class RecordBar(QWidget):
    clicked = Signal()

    def __init__(self, sound: Sound) -> None:
        super().__init__()
        self._sound = sound
        self._has_prompt = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._refresh)
        self.button = button("", self._click, "record", "microphone")
        self.button.setCheckable(True)
        self.button.setAccessibleDescription(self.tr("Space bar"))
        self.button.setToolTip(self.tr("Space bar"))
        self.meter = QProgressBar(textVisible=False, value=0)
        self.meter.setAccessibleName(self.tr("Microphone level"))
        self._caption = label(role="caption")
        level = column(None, self._caption, self.meter, None, spacing=4)
        self.setLayout(row(self.button, level, spacing=14, grow=level))
        sound.state_changed.connect(self._refresh)
        sound.level_changed.connect(self._show_level)
        self._refresh()

    def set_has_prompt(self, has_prompt: bool) -> None:
        self._has_prompt = has_prompt
        self._refresh()

    def rest(self) -> None:
        """A learner who presses Stop just too late must not start again and wipe their result."""
        self._rest.start()
        self._refresh()

    def _click(self) -> None:
        self.clicked.emit()
        self._refresh()  # a click toggles the button, but only the microphone's state may

    def _refresh(self) -> None:
        state = self._sound.state
        is_recording = state == "recording"
        self.button.setEnabled(
            self._has_prompt and state in ("ready", "recording") and not self._rest.isActive()
        )
        self.button.setChecked(is_recording)
        self.button.setText(self.tr("Stop") if is_recording else self.tr("Record"))
        self.button.setIcon(icon("stop" if is_recording else "microphone", colours().on_accent))
        captions = {
            "opening": self.tr("Starting microphone…"),
            "ready": self.tr("Microphone level"),
            "recording": self.tr("Recording…"),
            "unavailable": self.tr("No microphone"),
        }
        self._caption.setText(captions[state])
        if state == "unavailable":
            self.meter.setValue(0)

    def _show_level(self, level: float) -> None:
        self.meter.setValue(max(round(100 * level), self.meter.value() - _METER_FALL))
