"""An initial, a final or a tone, in the colour and with the mark of its verdict."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.window.icons import icon, verdict_mark
from zhengyin.tutor.window.practice.painted_button import PaintedButton
from zhengyin.tutor.window.theme import colours, verdict_colours
from zhengyin.tutor.window.wording import part_name, tone_name, verdict_name


class PartButton(PaintedButton):
    def __init__(self, kind: PartKind, font: QFont, parent: QWidget) -> None:
        super().__init__(parent)
        self.kind = kind
        self.verdict: Verdict | None = None
        self.is_selected = False
        self._font = font

    def show_part(self, sound: str, verdict: Verdict | None, is_selected: bool) -> None:
        if (sound, verdict, is_selected) == (self.text(), self.verdict, self.is_selected):
            return
        self.verdict, self.is_selected = verdict, is_selected
        self.setText(sound)
        name = tone_name(sound) if self.kind == "tone" else f"{part_name(self.kind)} {sound}"
        self.setAccessibleName(f"{name}: {verdict_name(verdict)}" if verdict else name)
        self.setToolTip(self.accessibleName() if verdict else self.tr("Hear this syllable"))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        ink, tint = verdict_colours(self.verdict)
        side = self._font.pixelSize()
        top = self.height() // 2 - (side + side // 8 if self.verdict else side // 2)
        sound = QRect((self.width() - side) // 2, top, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(tint))
            painter.setPen(self._outline(ink))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 7, 7)
            if self.kind == "tone":
                icon(f"tone{self.text()}", ink, 2.6).paint(painter, sound)
            else:
                painter.setFont(self._font)
                painter.setPen(QColor(ink))
                line = QRect(0, top - side // 2 - 1, self.width(), 2 * side)
                painter.drawText(line, Qt.AlignmentFlag.AlignCenter, self.text())
            if self.verdict:
                verdict_mark(self.verdict).paint(painter, sound.translated(0, side + side // 4))

    def _outline(self, ink: str) -> QPen:
        if self.hasFocus():
            return QPen(QColor(colours().accent), 2, Qt.PenStyle.DotLine)
        if self.is_selected or self.underMouse():
            return QPen(QColor(ink), 2 if self.is_selected else 1)
        return QPen(Qt.PenStyle.NoPen)
