"""The other readings of a syllable."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from zhengyin.engine.prompt import Reading, Standard, Syllable, readings_of
from zhengyin.tutor.spelling import spell


class ReadingMenu(QMenu):
    chosen = Signal(object)
    hearing_requested = Signal()
    typing_requested = Signal()
    undo_requested = Signal()

    def __init__(self, syllable: Syllable, standard: Standard, is_corrected: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setActiveAction(self.addAction(self.tr("Hear this syllable"), self.hearing_requested.emit))
        self.addSeparator()
        known = readings_of(syllable.text[0], standard) if syllable.text else []
        current = syllable.pinyin
        for reading in dict.fromkeys([*(replace(other, erhua=current.erhua) for other in known), current]):
            self._add_reading(reading, standard, is_current=reading == current)
        self.addSeparator()
        self.addAction(self.tr("Another reading…"), self.typing_requested.emit)
        if is_corrected:
            self.addAction(self.tr("Undo the changes to this prompt"), self.undo_requested.emit)

    def _add_reading(self, reading: Reading, standard: Standard, is_current: bool) -> None:
        action = self.addAction(spell(reading, standard))
        action.setCheckable(is_current)
        action.setChecked(is_current)
        if not is_current:
            action.triggered.connect(lambda: self.chosen.emit(reading))
