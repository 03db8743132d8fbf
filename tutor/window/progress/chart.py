"""A grid whose cells are coloured by mastery."""

from collections.abc import Mapping, Sequence
from typing import get_args

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTableWidget, QTableWidgetItem

from zhengyin.tutor.coaching.mastery import Level, Mastery
from zhengyin.tutor.window.controls import label, row
from zhengyin.tutor.window.theme import colours, font


class MasteryChart(QTableWidget):
    def __init__(self, name: str, rows: Sequence[str], columns: Sequence[str], pixels: int) -> None:
        super().__init__(len(rows), len(columns))
        self.setAccessibleName(name)
        self.setProperty("role", "chart")
        self.setVerticalHeaderLabels(rows)
        self.setHorizontalHeaderLabels(columns)
        self.setFont(font(pixels))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setWordWrap(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setDefaultSectionSize(2 * pixels + 2)

    def show_cells(self, cells: Mapping[tuple[int, int], tuple[str, Mastery]]) -> None:
        """Each cell's text and mastery, by row and column."""
        for place, (text, mastery) in cells.items():
            ink, background, name = _look(mastery.level)
            cell = QTableWidgetItem(text)
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            cell.setForeground(QColor(ink))
            cell.setBackground(QColor(background))
            if mastery.tries:
                name = self.tr("{level}: {percent} % good lately. Tries: {tries}").format(
                    level=name, percent=mastery.percent, tries=mastery.tries
                )
            cell.setToolTip(name)
            cell.setData(Qt.ItemDataRole.AccessibleDescriptionRole, name)
            self.setItem(*place, cell)


def mastery_legend() -> QHBoxLayout:
    keys = []
    for ink, background, name in map(_look, get_args(Level)):
        keys.append(key := label(name, "caption"))
        key.setStyleSheet(f"color: {ink}; background: {background}; border-radius: 4px; padding: 2px 8px")
    return row(*keys, spacing=4)


def _look(level: Level) -> tuple[str, str, str]:
    """Ink, background and name. Weak and mastered differ in lightness, and not only in hue."""
    theme = colours()
    return {
        "untried": (theme.muted, theme.page, QCoreApplication.translate("Chart", "untried")),
        "weak": (theme.on_accent, theme.wrong, QCoreApplication.translate("Chart", "weak")),
        "learning": (theme.doubtful, theme.doubtful_tint, QCoreApplication.translate("Chart", "learning")),
        "mastered": (theme.ink, theme.mastered, QCoreApplication.translate("Chart", "mastered")),
    }[level]
