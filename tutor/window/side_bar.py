"""The list of pages down the left of the window."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QPushButton, QStackedWidget, QWidget

from zhengyin.tutor.window.controls import button, column, label


class SideBar(QFrame):
    def __init__(self, pages: QStackedWidget) -> None:
        super().__init__()
        self._pages = pages
        self._buttons = column(spacing=4)
        brand = column(
            label("正音", "brand"), label(self.tr("Zhengyin Mandarin tutor"), "tagline"), spacing=0
        )
        brand.setContentsMargins(10, 4, 0, 0)
        self.user = label(role="user", wrap=True)
        self._exits = column(self.user, spacing=4)
        self.setLayout(column(brand, self._buttons, None, self._exits, spacing=24, margin=10))
        self.setProperty("role", "side-bar")
        self.setFixedWidth(184)

    def add_exit(self, title: str, drawing: str, leave: Callable[[], object]) -> QPushButton:
        self._exits.addWidget(entry := button(f" {title}", leave, "page", drawing))
        return entry

    def add_page(self, page: QWidget, title: str, drawing: str) -> None:
        index = self._pages.addWidget(page)
        entry = button(f" {title}", lambda: self._pages.setCurrentIndex(index), "page", drawing)
        entry.setCheckable(True)
        entry.setAutoExclusive(True)
        entry.setChecked(index == self._pages.currentIndex())
        self._pages.currentChanged.connect(lambda current: entry.setChecked(current == index))
        entry.setShortcut(QKeySequence(f"Ctrl+{index + 1}"))
        self._buttons.addWidget(entry)
