"""The strictness slider."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from zhengyin.tutor.window.controls import column, label
from zhengyin.tutor.window.learner import Learner
from zhengyin.tutor.window.wording import strictness_name


class StrictnessControl(QWidget):
    def __init__(self, learner: Learner) -> None:
        super().__init__()
        self._learner = learner
        self.title = label(role="caption")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setPageStep(25)  # from one named level to the next
        self.slider.setAccessibleName(self.tr("Strictness"))
        self.slider.valueChanged.connect(learner.choose_strictness)
        learner.strictness_changed.connect(self._refresh)
        self._refresh()
        self.setLayout(column(None, self.title, self.slider, None, spacing=0))
        self.setFixedWidth(190)

    def _refresh(self) -> None:
        strictness = self._learner.strictness
        title = self.tr("Set by your teacher: {}") if strictness.locked else self.tr("Strictness: {}")
        self.title.setText(title.format(strictness_name(strictness.sounds)))
        self.slider.setAccessibleDescription(self.title.text())
        self.slider.setEnabled(not strictness.locked)
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(strictness.sounds))
