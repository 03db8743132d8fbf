"""The prompt, as lines of syllables that wrap and scroll."""

import unicodedata
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from zhengyin.engine.prompt import Prompt, Standard, Syllable
from zhengyin.tutor.records.attempt import Attempt, Place, Strictness
from zhengyin.tutor.window.controls import label
from zhengyin.tutor.window.practice.syllable_tile import SyllableTile, TileSize
from zhengyin.tutor.window.theme import font

_LARGE, _MEDIUM, _SMALL = TileSize(84, 27, 20), TileSize(50, 19, 15), TileSize(34, 15, 13)


class PromptView(QScrollArea):
    """A tile is made only as it nears the view: a whole passage of them would freeze the window."""

    part_clicked = Signal(object)
    syllable_clicked = Signal(int)

    def __init__(self, tab_after: QWidget) -> None:
        super().__init__()
        self._tab_after = tab_after
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_MEDIUM.height)
        self._hides_pinyin = False
        self.show_prompt(None, "mainland")
        self.verticalScrollBar().valueChanged.connect(self._make_tiles_in_view)

    def show_prompt(self, prompt: Prompt | None, standard: Standard) -> None:
        self.tiles: dict[int, SyllableTile] = {}
        self._syllables: tuple[Syllable, ...] = prompt.syllables if prompt else ()
        self._standard: Standard = standard
        self._size = _LARGE if len(self._syllables) <= 4 else _MEDIUM if len(self._syllables) <= 7 else _SMALL
        self._canvas = QWidget()
        self._flow: list[int | QLabel] = []
        """Syllables by index, and unscored words, in reading order."""
        self._punctuation: dict[int, QLabel] = {}
        """It hangs in the gap after its syllable, so that it never begins a line."""
        self._corners: dict[int, QPoint] = {}
        self.show_attempt(None, Strictness(), None)
        self._flow += map(self._unscored, prompt.before.split() if prompt else [])
        for index, syllable in enumerate(self._syllables):
            words = syllable.after.split()
            if words and _is_closing_punctuation(words[0]):
                self._punctuation[index] = self._unscored(words.pop(0))
            self._flow += [index, *map(self._unscored, words)]
        self.setWidget(self._canvas)
        self._arrange()

    def show_attempt(self, attempt: Attempt | None, strictness: Strictness, selected: Place | None) -> None:
        self._attempt, self._strictness, self._selected = attempt, strictness, selected
        for index in self.tiles:
            self._colour(index)

    def recolour_in_view(self, strictness: Strictness) -> None:
        """Quick however long the prompt. `show_attempt` must follow, for the tiles out of view."""
        self._strictness = strictness
        for index in self._near_view():
            self._colour(index)

    def hide_pinyin(self, hides: bool) -> None:
        """Until there is an attempt to show."""
        self._hides_pinyin = hides
        self.show_attempt(self._attempt, self._strictness, self._selected)

    def reveal(self, syllable: int) -> None:
        corner, half = self._corners[syllable], self._size.height // 2
        self.ensureVisible(corner.x(), corner.y() + half, 0, half)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _unscored(self, word: str) -> QLabel:
        shown = label(word, "muted")
        shown.setParent(self._canvas)
        shown.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        shown.setFont(font(self._size.character * 3 // 5, self._standard))
        shown.setContentsMargins(0, self._size.pinyin_height + self._size.character // 4, 0, 0)
        shown.resize(shown.sizeHint().width(), self._size.face_height)
        return shown

    def _arrange(self) -> None:
        area, size, gap = self.viewport().size(), self._size, self._size.part * 3 // 4
        corners, x, y, widest = [], 0, 0, 0
        for item in self._flow:
            width = size.width if isinstance(item, int) else item.width()
            if x and x + width + 2 * gap > area.width():
                x, y = 0, y + size.height + gap
            corners.append(QPoint(x, y))
            widest = max(widest, x + width)
            x += width + gap
        height = y + size.height
        margin = QPoint(max(0, area.width() - widest) // 2, max(0, area.height() - height) // 2)
        for item, corner in zip(self._flow, corners, strict=True):
            if isinstance(item, int):
                self._corners[item] = margin + corner
            else:
                item.move(margin + corner)
        for index, tile in self.tiles.items():
            tile.move(self._corners[index])
        for index, mark in self._punctuation.items():
            mark.move(self._corners[index] + QPoint(size.width - size.character // 5, 0))
        self._canvas.resize(area.width(), max(height, area.height()))
        self._make_tiles_in_view()

    def _near_view(self) -> list[int]:
        top, margin = self.verticalScrollBar().value(), 2 * self._size.height
        near = range(top - margin, top + self.viewport().height() + margin)
        return [index for index, corner in self._corners.items() if corner.y() in near]

    def _make_tiles_in_view(self) -> None:
        for index in self._near_view():
            if index not in self.tiles:
                self._make_tile(index)

    def _make_tile(self, index: int) -> None:
        tile = self.tiles[index] = SyllableTile(
            self._syllables[index], self._standard, self._size, self._canvas
        )
        tile.face.clicked.connect(lambda: self.syllable_clicked.emit(index))
        tile.part_clicked.connect(lambda kind: self.part_clicked.emit((index, kind)))
        self._colour(index)
        tile.move(self._corners[index])
        before = self.tiles[index - 1].parts["tone"] if index - 1 in self.tiles else self._tab_after
        for one, other in pairwise([before, tile.face, *tile.parts.values()]):
            QWidget.setTabOrder(one, other)
        tile.lower()
        tile.show()

    def _colour(self, index: int) -> None:
        score, verdicts = None, {}
        if attempt := self._attempt:
            score = attempt.scores.syllables[index]
            verdicts = {part.kind: attempt.verdict(index, part, self._strictness) for part in score.parts}
        kind = self._selected[1] if self._selected and self._selected[0] == index else None
        self.tiles[index].show_score(score, verdicts, kind, self._hides_pinyin)


def _is_closing_punctuation(word: str) -> bool:
    return len(word) <= 2 and all(unicodedata.category(mark) in ("Po", "Pe", "Pf") for mark in word)
