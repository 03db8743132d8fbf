"""Tables of text whose cells are worked out only when they are seen, since a lesson may be long."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QCoreApplication, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableView

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import Standard
from zhengyin.tutor.lessons.records import Entry
from zhengyin.tutor.spelling import spell_prompt
from zhengyin.tutor.window.theme import colours, font

_Row = TypeVar("_Row")
_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


@dataclass(frozen=True, slots=True)
class Column(Generic[_Row]):
    heading: str
    width: int
    text: Callable[[_Row], str]


class TextTable(QAbstractTableModel, Generic[_Row]):
    def __init__(
        self, columns: Sequence[Column[_Row]], is_flagged: Callable[[_Row], bool] | None = None
    ) -> None:
        super().__init__()
        self.columns = columns
        self._is_flagged = is_flagged
        self._rows: Sequence[_Row] = ()

    def show_rows(self, rows: Sequence[_Row]) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.columns[section].heading if is_heading else None

    def data(self, index: _Index, role: int = 0) -> str | QColor | None:
        row = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.columns[index.column()].text(row)
        if role == Qt.ItemDataRole.ForegroundRole and self._is_flagged and self._is_flagged(row):
            return QColor(colours().wrong)
        return None


def table_view(model: TextTable[Any], name: str) -> QTableView:
    view = QTableView(showGrid=False, wordWrap=False)
    view.setProperty("role", "rows")
    view.setTabKeyNavigation(False)
    view.setAccessibleName(name)
    view.setModel(model)
    view.setFont(font(15))
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(36)
    header = view.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setHighlightSections(False)
    header.setStretchLastSection(True)
    for position, column in enumerate(model.columns):
        view.setColumnWidth(position, column.width)
    return view


@lru_cache(maxsize=1024)
def reading_text(entry: Entry, standard: Standard) -> str:
    try:
        reading = spell_prompt(entry.prompt(standard), standard)
    except PromptError:
        return entry.correction or entry.pinyin
    return (
        QCoreApplication.translate("Table", "{} (changed)").format(reading) if entry.correction else reading
    )
