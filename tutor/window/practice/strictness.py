"""The strictness slider."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from zhengyin.tutor.window.controls import column, label, row


class StrictnessControl(QWidget):
    def __init__(self, strictness: int) -> None:
        super().__init__()
        self._title = label()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setValue(strictness)
        self.slider.setAccessibleName(self.tr("Strictness"))
        self.slider.valueChanged.connect(self._show_value)
        self._show_value(strictness)
        ends = label(self.tr("Lenient"), "caption"), label(self.tr("Strict"), "caption")
        self.setLayout(
            column(None, row(ends[0], None, self._title, None, ends[1]), self.slider, None, spacing=0)
        )
        self.setFixedWidth(220)

    def _show_value(self, strictness: int) -> None:
        self._title.setText(self.tr("Strictness {}").format(strictness))
