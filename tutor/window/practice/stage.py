"""The card that holds the prompt."""

from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.window.controls import button, column, icon_button, label, row, with_key
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.practice.prompt_view import PromptView
from zhengyin.tutor.window.wording import verdict_name

_LONGEST_MEANING = 200  # a flashcard's back can be a whole dictionary entry


class Stage(QFrame):
    back_clicked = Signal()
    leave_clicked = Signal()
    listen_clicked = Signal(bool)
    """True for slowly."""

    def __init__(self) -> None:
        super().__init__()
        self.position = label(role="muted", wrap=True)
        self.meaning = label(role="meaning", wrap=True)
        self.previous = icon_button("previous", self.tr("Previous prompt"), self.back_clicked.emit)
        self.previous.setShortcut(QKeySequence(Qt.Key.Key_PageUp))
        self.leave = icon_button("close", self.tr("Leave"), self.leave_clicked.emit)
        self.leave.setShortcut(QKeySequence(Qt.Key.Key_Escape))
        self.leave.hide()
        self.listen = button(self.tr("Listen"), lambda: self.listen_clicked.emit(False), drawing="speaker")
        self.slowly = button(self.tr("Slowly"), lambda: self.listen_clicked.emit(True), drawing="speaker")
        self.view = PromptView(tab_after=self.previous)
        legend = map(_legend, get_args(Verdict))
        top = row(self.leave, self.previous, self.position, *legend, spacing=4, grow=self.position)
        bottom = row(self.meaning, with_key(self.listen, "L"), with_key(self.slowly, "S"), grow=self.meaning)
        bottom.setContentsMargins(8, 0, 0, 0)
        self.setLayout(column(top, self.view, bottom, spacing=4, margin=10, grow=self.view))
        self.setProperty("role", "card")

    def show_place(self, caption: str, *, can_go_back: bool = False, can_leave: bool = False) -> None:
        self.position.setText(caption)
        self.previous.setEnabled(can_go_back)
        self.previous.setVisible(not can_leave)
        self.leave.setVisible(can_leave)

    def show_meaning(self, meaning: str) -> None:
        line = " ".join(meaning.split())
        self.meaning.setText(line[:_LONGEST_MEANING] + "…" * (len(line) > _LONGEST_MEANING))

    def allow_listening(self, is_allowed: bool) -> None:
        self.listen.setEnabled(is_allowed)
        self.slowly.setEnabled(is_allowed)


def _legend(verdict: Verdict) -> QHBoxLayout:
    mark = label()
    mark.setPixmap(verdict_mark(verdict).pixmap(14))
    entry = row(mark, label(verdict_name(verdict), "caption"), spacing=5)
    entry.setContentsMargins(0, 0, 10, 0)
    return entry
