"""One syllable: its pinyin over its character, over its parts."""

from dataclasses import dataclass
from typing import get_args

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zhengyin.engine.prompt import Standard, Syllable
from zhengyin.engine.scores import PartKind, SyllableScore
from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.spelling import spell, spell_final, spell_initial
from zhengyin.tutor.window.practice.painted_button import PaintedButton
from zhengyin.tutor.window.practice.part_button import PartButton
from zhengyin.tutor.window.theme import colours, font


@dataclass(frozen=True, slots=True)
class TileSize:
    """The heights of the three fonts, in pixels. Everything else follows from them."""

    character: int
    pinyin: int
    part: int

    @property
    def pinyin_height(self) -> int:
        return round(1.4 * self.pinyin)

    @property
    def face_height(self) -> int:
        return self.pinyin_height + round(1.25 * self.character)

    @property
    def height(self) -> int:
        return self.face_height + 3 * self.part

    @property
    def width(self) -> int:
        return 7 * self.part


class SyllableFace(PaintedButton):
    def __init__(self, syllable: Syllable, standard: Standard, size: TileSize, parent: QWidget) -> None:
        super().__init__(parent)
        self.characters = syllable.text
        self.is_left_out = self.hides_pinyin = False
        self._standard: Standard = standard
        self._size = size
        self.setText(spell(syllable.pinyin, standard))
        self.setAccessibleName(f"{self.characters} {self.text()}")
        self.setToolTip(self.tr("Click to hear it, or to change its reading"))

    def show_state(self, is_left_out: bool, hides_pinyin: bool) -> None:
        if (is_left_out, hides_pinyin) != (self.is_left_out, self.hides_pinyin):
            self.is_left_out, self.hides_pinyin = is_left_out, hides_pinyin
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        above = QRect(0, 0, self.width(), self._size.pinyin_height)
        below = self.rect().adjusted(0, above.height(), 0, -self._size.character // 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse() or self.hasFocus():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours().accent_tint))
                painter.drawRoundedRect(self.rect().adjusted(1, 0, -1, -2), 8, 8)
            if self.characters and not self.hides_pinyin:
                self._write(painter, above, self.text(), self._size.pinyin, colours().muted)
            ink = colours().disabled if self.is_left_out else colours().ink
            self._write(painter, below, self.characters or self.text(), self._size.character, ink)

    def _write(self, painter: QPainter, box: QRect, text: str, pixels: int, ink: str) -> None:
        if not self.characters:
            pixels = pixels * 4 // 7
        painter.setFont(font(pixels, self._standard))
        if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
            painter.setFont(font(max(1, pixels * box.width() // width), self._standard))
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


class SyllableTile(QWidget):
    part_clicked = Signal(str)

    def __init__(self, syllable: Syllable, standard: Standard, size: TileSize, parent: QWidget) -> None:
        super().__init__(parent)
        self._syllable = syllable
        self._standard: Standard = standard
        self._size = size
        self._shown: object = None
        self.setFixedSize(size.width, size.height)
        self.face = SyllableFace(syllable, standard, size, self)
        self.face.resize(size.width, size.face_height)
        self.parts: dict[PartKind, PartButton] = {
            kind: self._part_button(kind) for kind in get_args(PartKind)
        }

    def show_score(
        self,
        score: SyllableScore | None,
        verdicts: dict[PartKind, Verdict],
        selected: PartKind | None,
        hides_pinyin: bool,
    ) -> None:
        """The parts are those of the accepted reading that the learner was nearest to."""
        if self._shown == (wanted := (score, verdicts, selected, hides_pinyin)):
            return
        self._shown = wanted
        reading = score.reading if score else self._syllable.spoken
        final = score.final.expected if score else reading.final + "r" * reading.erhua
        sounds = {
            "initial": spell_initial(reading.initial, self._standard),
            "final": spell_final(final, reading.initial, self._standard),
            "tone": str(reading.tone),
        }
        hides_pinyin = hides_pinyin and not score and bool(self._syllable.text)
        for kind, part in self.parts.items():
            part.show_part(sounds[kind], verdicts.get(kind), kind == selected)
            part.setVisible(bool(sounds[kind]) and not hides_pinyin)
        self._place_parts(has_initial=bool(reading.initial))
        self.face.show_state(verdicts.get("final") == "missing", hides_pinyin)

    def _part_button(self, kind: PartKind) -> PartButton:
        part = PartButton(kind, font(self._size.part, self._standard), self)
        part.clicked.connect(lambda: self.part_clicked.emit(kind))
        return part

    def _place_parts(self, has_initial: bool) -> None:
        size = self._size
        narrow = round(1.85 * size.part)
        edges = (0, narrow * has_initial, size.width - narrow, size.width)
        for part, left, right in zip(self.parts.values(), edges, edges[1:], strict=False):
            part.setGeometry(left, size.face_height, right - left, size.height - size.face_height)
