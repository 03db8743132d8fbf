"""The prompt, as lines of syllables that wrap and scroll."""

import unicodedata
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from zhengyin.engine.prompt import Prompt, Standard
from zhengyin.engine.scores import PartKind, Scores
from zhengyin.tutor.window.controls import label
from zhengyin.tutor.window.practice.attempt import Place
from zhengyin.tutor.window.practice.syllable_tile import SyllableTile, TileSize
from zhengyin.tutor.window.theme import font

_LARGE, _MEDIUM, _SMALL = TileSize(96, 30, 21), TileSize(50, 19, 15), TileSize(34, 15, 13)
_LINE_GAP = 8


class PromptView(QScrollArea):
    part_clicked = Signal(object)
    syllable_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SyllableTile] = []
        self._runs: list[list[QWidget]] = []
        """What stays together on a line: a syllable and its punctuation, or a Latin word."""
        self._size = _LARGE
        self._canvas = QWidget()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_MEDIUM.height)

    def show_prompt(self, prompt: Prompt | None, standard: Standard) -> None:
        self.tiles, self._runs, self._canvas = [], [], QWidget()
        if prompt:
            count = len(prompt.syllables)
            self._size = _LARGE if count <= 4 else _MEDIUM if count <= 12 else _SMALL
            self._add_unscored(prompt.before, standard)
            for index, syllable in enumerate(prompt.syllables):
                tile = SyllableTile(syllable, standard, self._size, self._canvas)
                tile.face.clicked.connect(partial(self._click_syllable, index))
                tile.part_clicked.connect(partial(self._click_part, index))
                self.tiles.append(tile)
                self._runs.append([tile])
                self._add_unscored(syllable.after, standard)
        self.setWidget(self._canvas)
        self._arrange()

    def show_scores(self, scores: Scores | None, strictness: int, selected: Place | None) -> None:
        for index, tile in enumerate(self.tiles):
            kind = selected.kind if selected and selected.syllable == index else None
            tile.show_score(scores.syllables[index] if scores else None, strictness, kind)

    def reveal(self, syllable: int) -> None:
        self.ensureWidgetVisible(self.tiles[syllable], 0, _LINE_GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _click_syllable(self, index: int, _checked: bool = False) -> None:
        self.syllable_clicked.emit(index)

    def _click_part(self, index: int, kind: PartKind) -> None:
        self.part_clicked.emit(Place(index, kind))

    def _add_unscored(self, text: str, standard: Standard) -> None:
        for word in text.split():
            shown = label(word, "muted")
            shown.setParent(self._canvas)
            shown.setFont(font(self._size.character * 3 // 5, standard))
            shown.setContentsMargins(2, self._size.pinyin_height, 0, 0)
            shown.resize(shown.sizeHint().width(), self._size.face_height)
            if self._runs and len(word) <= 2 and unicodedata.category(word[0]) in ("Po", "Pe", "Pf"):
                self._runs[-1].append(shown)
            else:
                self._runs.append([shown])

    def _arrange(self) -> None:
        area, gap = self.viewport().size(), self._size.part * 2 // 3
        lines: list[list[list[QWidget]]] = []
        widths: list[int] = []
        for run in self._runs:
            width = sum(widget.width() for widget in run)
            if lines and widths[-1] + gap + width <= area.width():
                lines[-1].append(run)
                widths[-1] += gap + width
            else:
                lines.append([run])
                widths.append(width)
        pitch = self._size.height + _LINE_GAP
        height = len(lines) * pitch - _LINE_GAP
        self._canvas.resize(area.width(), max(height, area.height()))
        left, top = (
            max(0, (area.width() - max(widths, default=0)) // 2),
            max(0, (area.height() - height) // 2),
        )
        for number, line in enumerate(lines):
            x = left
            for run in line:
                for widget in run:
                    widget.move(x, top + number * pitch)
                    x += widget.width()
                x += gap
