"""A message across the top of a page."""

from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from zhengyin.tutor.window.controls import announce, icon_button, label, row, set_role
from zhengyin.tutor.window.icons import icon
from zhengyin.tutor.window.messages import explain
from zhengyin.tutor.window.theme import colours


class Notice(QFrame):
    """Hidden until it has something to say."""

    def __init__(self, action: QPushButton | None = None) -> None:
        super().__init__()
        self._mark = label()
        self._message = label(wrap=True)
        action = action or icon_button("close", self.tr("Dismiss"), self.hide)
        layout = row(self._mark, self._message, action, spacing=10, grow=self._message)
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def text(self) -> str:
        return self._message.text()

    def show_failure(self, error: Exception) -> None:
        self._show(explain(error), "warning", "alert", colours().doubtful)

    def show_success(self, message: str) -> None:
        self._show(message, "success", "good", colours().good)

    def show_progress(self, message: str) -> None:
        self._show(message, "progress", "clock", colours().accent)

    def _show(self, message: str, role: str, drawing: str, colour: str) -> None:
        self._message.setText(message)
        self._mark.setPixmap(icon(drawing, colour).pixmap(20))
        set_role(self, role)
        self.show()
        announce(self, message)
