"""Noticing that someone has walked away."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QWindow

_SIGNS_OF_LIFE = (
    QEvent.Type.KeyRelease,  # a shortcut swallows the press
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
    QEvent.Type.TouchBegin,
)


class IdleTimer(QTimer):
    """While it runs, any input to a watched window starts it again."""

    def watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE and self.isActive():
            self.start()
        return False
