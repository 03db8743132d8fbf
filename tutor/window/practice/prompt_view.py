"""The prompt, as lines of syllables that wrap and scroll."""

import unicodedata
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from zhengyin.engine.prompt import Prompt, Standard
from zhengyin.engine.scores import PartKind, Scores
from zhengyin.tutor.window.controls import label
from zhengyin.tutor.window.practice.attempt import Place
from zhengyin.tutor.window.practice.syllable_tile import SyllableTile, TileSize
from zhengyin.tutor.window.theme import font

_LARGE, _MEDIUM, _SMALL = TileSize(96, 30, 21), TileSize(50, 19, 15), TileSize(34, 15, 13)


class PromptView(QScrollArea):
    part_clicked = Signal(object)
    syllable_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[SyllableTile] = []
        self._flow: list[QWidget] = []
        self._punctuation: dict[SyllableTile, QWidget] = {}
        """It hangs in the gap after its syllable, so that it never begins a line."""
        self._size = _LARGE
        self._canvas = QWidget()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_MEDIUM.height)

    def show_prompt(self, prompt: Prompt | None, standard: Standard) -> None:
        self.tiles, self._flow, self._punctuation, self._canvas = [], [], {}, QWidget()
        if prompt:
            count = len(prompt.syllables)
            self._size = _LARGE if count <= 4 else _MEDIUM if count <= 12 else _SMALL
            self._add_unscored(prompt.before, standard)
            for index, syllable in enumerate(prompt.syllables):
                tile = SyllableTile(syllable, standard, self._size, self._canvas)
                tile.face.clicked.connect(partial(self._click_syllable, index))
                tile.part_clicked.connect(partial(self._click_part, index))
                self.tiles.append(tile)
                self._flow.append(tile)
                self._add_unscored(syllable.after, standard)
        self.setWidget(self._canvas)
        self._arrange()

    def show_scores(self, scores: Scores | None, strictness: int, selected: Place | None) -> None:
        for index, tile in enumerate(self.tiles):
            kind = selected.kind if selected and selected.syllable == index else None
            tile.show_score(scores.syllables[index] if scores else None, strictness, kind)

    def reveal(self, syllable: int) -> None:
        self.ensureWidgetVisible(self.tiles[syllable], 0, self._size.part)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _click_syllable(self, index: int, _checked: bool = False) -> None:
        self.syllable_clicked.emit(index)

    def _click_part(self, index: int, kind: PartKind) -> None:
        self.part_clicked.emit(Place(index, kind))

    def _add_unscored(self, text: str, standard: Standard) -> None:
        for position, word in enumerate(text.split()):
            shown = label(word, "muted")
            shown.setParent(self._canvas)
            shown.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            shown.setFont(font(self._size.character * 3 // 5, standard))
            shown.setContentsMargins(0, self._size.pinyin_height + self._size.character // 4, 0, 0)
            shown.resize(shown.sizeHint().width(), self._size.face_height)
            is_closing = all(unicodedata.category(character) in ("Po", "Pe", "Pf") for character in word)
            if self.tiles and position == 0 and len(word) <= 2 and is_closing:
                self._punctuation[self.tiles[-1]] = shown
            else:
                self._flow.append(shown)

    def _arrange(self) -> None:
        area, gap = self.viewport().size(), self._size.part * 3 // 4
        places, x, y, widest = [], 0, 0, 0
        for widget in self._flow:
            if x and x + widget.width() + 2 * gap > area.width():
                x, y = 0, y + self._size.height + gap
            places.append(QPoint(x, y))
            widest = max(widest, x + widget.width())
            x += widget.width() + gap
        height = y + self._size.height
        self._canvas.resize(area.width(), max(height, area.height()))
        margin = QPoint(max(0, area.width() - widest) // 2, max(0, area.height() - height) // 2)
        for widget, place in zip(self._flow, places, strict=True):
            widget.move(margin + place)
        for tile, mark in self._punctuation.items():
            mark.move(tile.x() + tile.width() - self._size.character // 5, tile.y())
