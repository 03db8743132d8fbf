"""Qt's plain controls, made the same way on every page. A role picks a style from the theme."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from zhengyin.tutor.window.icons import icon
from zhengyin.tutor.window.theme import COLOURS

Item = QWidget | QLayout | None
"""None is a stretch of empty space."""
_Box = TypeVar("_Box", bound=QBoxLayout)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Always plain text, since it may hold what a user typed."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(1)  # or one long word would widen the window
    return made


def button(text: str, on_click: Callable[[], object], role: str = "", drawing: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(True)  # Enter presses it, since the space bar records
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())
    if drawing:
        colours = {"primary": COLOURS.on_accent, "record": COLOURS.on_accent, "page": COLOURS.side_bar_ink}
        made.setIcon(icon(drawing, colours.get(role, COLOURS.ink)))
        made.setIconSize(QSize(22 if text else 18, 18))  # the width keeps the text clear of the drawing
    return made


def icon_button(drawing: str, name: str, on_click: Callable[[], object]) -> QPushButton:
    made = button("", on_click, "quiet", drawing)
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def row(*items: Item, spacing: int = 8, margin: int = 0, grow: Item = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin, grow)


def column(*items: Item, spacing: int = 8, margin: int = 0, grow: Item = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin, grow)


def card(layout: QLayout) -> QFrame:
    made = QFrame()
    made.setProperty("role", "card")
    made.setLayout(layout)
    return made


def _filled(box: _Box, items: tuple[Item, ...], spacing: int, margin: int, grow: Item) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, int(item is grow))
        else:
            box.addWidget(item, int(item is grow))
    return box
