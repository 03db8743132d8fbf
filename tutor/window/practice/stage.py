"""The card that holds the prompt."""

from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout

from zhengyin.engine.verdicts import Verdict
from zhengyin.tutor.window.controls import column, icon_button, label, row
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.practice.prompt_view import PromptView
from zhengyin.tutor.window.practice.wording import verdict_name

_LONGEST_MEANING = 200  # a flashcard's back can be a whole dictionary entry


class Stage(QFrame):
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.view = PromptView()
        self.position = label(role="muted")
        self.meaning = label(role="meaning", wrap=True)
        self.meaning.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.previous = icon_button("previous", self.tr("Previous prompt"), lambda: self.stepped.emit(-1))
        self.next = icon_button("next", self.tr("Next prompt"), lambda: self.stepped.emit(1))
        self.previous.setShortcut(Qt.Key.Key_PageUp)
        self.next.setShortcut(Qt.Key.Key_PageDown)
        top = row(self.previous, self.position, self.next, None, *map(_legend, get_args(Verdict)), spacing=4)
        self.setLayout(column(top, self.view, self.meaning, spacing=4, margin=10, grow=self.view))
        self.setProperty("role", "card")

    def show_place(self, index: int, count: int) -> None:
        self.position.setText(self.tr("{} of {}").format(min(index + 1, count), count))
        self.previous.setEnabled(index > 0)
        self.next.setEnabled(index + 1 < count)

    def show_typed(self) -> None:
        self.position.setText(self.tr("Your own prompt"))
        self.previous.setEnabled(False)
        self.next.setEnabled(False)

    def show_meaning(self, meaning: str) -> None:
        line = " ".join(meaning.split())
        self.meaning.setText(line[:_LONGEST_MEANING] + "…" * (len(line) > _LONGEST_MEANING))
        self.meaning.setVisible(bool(line))


def _legend(verdict: Verdict) -> QHBoxLayout:
    mark = label()
    mark.setPixmap(verdict_mark(verdict).pixmap(14))
    entry = row(mark, label(verdict_name(verdict), "caption"), spacing=5)
    entry.setContentsMargins(0, 0, 10, 0)
    return entry
