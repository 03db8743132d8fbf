"""A matplotlib figure, drawn in the background at the screen's own density."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zhengyin.tutor.coaching.plots import PlotColours
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.theme import colours

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Plot = Callable[[PlotColours], "Figure"]
_DOTS_AN_INCH = 84


class PlotView(QWidget):
    def __init__(self, name: str, worker: Worker, failed: OnFailure) -> None:
        super().__init__()
        self._worker = worker
        self._failed = failed
        self._plot: Plot | None = None
        self.image = QImage()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_plot(self, plot: Plot | None) -> None:
        """`plot` is called in the background. The old picture stays until the new one is ready."""
        self._plot = plot
        if not plot:
            self._worker.forget(self)
            self._show(QImage())
            return
        theme, size, density = colours(), (self.width(), self.height()), self.devicePixelRatioF()
        inks = PlotColours(
            theme.card, theme.muted, theme.line, theme.target, theme.good, theme.doubtful, theme.wrong
        )
        self._worker.run(
            lambda: _rendered(plot(inks), size, density), done=self._show, failed=self._failed, topic=self
        )

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.show_plot(self._plot)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self.image)

    def _show(self, image: QImage) -> None:
        self.image = image
        self.update()


def _rendered(figure: "Figure", size: tuple[int, int], density: float) -> QImage:
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    figure.set_dpi(_DOTS_AN_INCH * density)
    figure.set_size_inches(size[0] / _DOTS_AN_INCH, size[1] / _DOTS_AN_INCH)
    pixels, (width, height) = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return QImage(pixels, width, height, QImage.Format.Format_RGBA8888).copy()
