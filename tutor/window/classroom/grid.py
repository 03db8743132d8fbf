"""Learners down the side, and a coloured figure for each under every heading."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from zhengyin.tutor.window.theme import colours, font

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    colours: tuple[str, str] | None = None
    """Ink and background."""
    description: str = ""
    """A tooltip, which Qt may read as HTML, so never a user's words."""


class _Cells(QAbstractTableModel):
    def __init__(self, rows: Sequence[str], columns: Sequence[str], cell: Callable[[int, int], Cell]) -> None:
        super().__init__()
        self._rows, self._columns, self._cell = rows, columns, cell

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        names = self._columns if orientation == Qt.Orientation.Horizontal else self._rows
        return names[section] if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = 0) -> object:
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role in (_Role.DisplayRole, _Role.ToolTipRole, _Role.AccessibleDescriptionRole):
            cell = self._cell(index.row(), index.column())
            return cell.text if role == _Role.DisplayRole else cell.description
        if role in (_Role.ForegroundRole, _Role.BackgroundRole):
            pair = self._cell(index.row(), index.column()).colours or (colours().muted, colours().page)
            return QColor(pair[role == _Role.BackgroundRole])
        return None


class Grid(QTableView):
    chosen = Signal(int, int)
    """A row and a column, by one click or by Enter."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "chart")
        self.setFont(font(13))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setWordWrap(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setHighlightSections(False)
        self.verticalHeader().setDefaultSectionSize(28)
        self.verticalHeader().setFixedWidth(150)
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(index.row(), index.column()))

    def show_cells(
        self, rows: Sequence[str], columns: Sequence[str], cell: Callable[[int, int], Cell], width: int
    ) -> None:
        """`cell` is called only for those in view. The grid stays scrolled as it was."""
        top = self.verticalScrollBar().value()
        self._cells = _Cells(rows, columns, cell)
        self.setModel(self._cells)
        self.horizontalHeader().setDefaultSectionSize(width)
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)
