"""Qt's plain controls, made the same way on every page. A role picks a style from the theme."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from zhengyin.tutor.window.icons import icon
from zhengyin.tutor.window.theme import colours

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
        inks = {"primary": colours().on_accent, "record": colours().on_accent, "page": colours().side_bar_ink}
        made.setIcon(icon(drawing, inks.get(role, colours().ink)))
        made.setIconSize(QSize(22 if text else 18, 18))  # the width keeps the text clear of the drawing
    return made


def icon_button(drawing: str, name: str, on_click: Callable[[], object]) -> QPushButton:
    made = button("", on_click, "quiet", drawing)
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def choice(name: str, width: int = 220) -> QComboBox:
    made = QComboBox()
    made.setAccessibleName(name)
    made.setFixedWidth(width)  # whatever a user has put in it
    add_chevron(made)
    return made


def add_chevron(box: QWidget) -> None:
    """A style sheet removes Qt's own arrow, and can put back only one from a file."""
    chevron = label()
    chevron.setPixmap(icon("open", colours().muted).pixmap(16))
    chevron.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    box.setLayout(row(None, chevron, margin=8))


def field(name: str, text: str = "") -> QLineEdit:
    made = QLineEdit(text, placeholderText=name)
    made.setAccessibleName(name)
    return made


def offer(box: QComboBox, options: Mapping[str, str]) -> None:
    """Show each value under its name. The chosen one stays chosen, if it is still there."""
    chosen = box.currentData()
    box.clear()
    for value, name in options.items():
        box.addItem(name, value)
    box.setCurrentIndex(max(box.findData(chosen), 0))


def section(title: str, explanation: str, *items: Item) -> QFrame:
    return card(column(label(title, "heading"), label(explanation, "muted", wrap=True), *items, margin=16))


def with_key(pressed: QPushButton, keys: str) -> QPushButton:
    """Unlike the button's own shortcut, this one outlasts a change of its text."""
    sequence = QKeySequence(keys)
    QShortcut(sequence, pressed, pressed.click).setAutoRepeat(False)
    name = sequence.toString(QKeySequence.SequenceFormat.NativeText)
    pressed.setToolTip(f"{pressed.toolTip()} ({name})" if pressed.toolTip() else name)
    return pressed


def set_role(widget: QWidget, role: str) -> None:
    widget.setProperty("role", role)
    widget.style().polish(widget)


def key(drawing: str, colour: str, name: str) -> QHBoxLayout:
    """An entry in a plot's legend."""
    sample = label()
    sample.setPixmap(icon(drawing, colour, 8 if drawing == "band" else 2.5).pixmap(20))
    return row(sample, label(name, "caption"), spacing=5)


def row(*items: Item, spacing: int = 8, margin: int = 0, grow: Item = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin, grow)


def column(*items: Item, spacing: int = 8, margin: int = 0, grow: Item = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin, grow)


def card(layout: QLayout) -> QFrame:
    made = QFrame()
    made.setProperty("role", "card")
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    content = QWidget()
    content.setLayout(layout)
    made = QScrollArea(widgetResizable=True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setWidget(content)
    return made


def announce(source: QWidget, message: str) -> None:
    """Have a screen reader say it, though the focus stays where it is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, message))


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
