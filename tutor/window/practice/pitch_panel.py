"""The learner's pitch over the target's."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from zhengyin.tutor.coaching.plots import MOST_SYLLABLES, pitch_plot
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.controls import column, key, row
from zhengyin.tutor.window.plot_view import Plot, PlotView
from zhengyin.tutor.window.take import Take
from zhengyin.tutor.window.theme import colours

_DELAY_MS = 120
"""Plotting holds Python's lock, so it waits until the colours are painted and the slider rests."""


class PitchPanel(QWidget):
    def __init__(self, worker: Worker, failed: OnFailure) -> None:
        super().__init__()
        self._shown: object = None
        self.plot = PlotView(
            self.tr("Your pitch against the target, from low (1) to high (5)"), worker, failed
        )
        self._next: Plot | None = None
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(lambda: self.plot.show_plot(self._next))
        keys = (
            key("line", colours().good, self.tr("Your pitch")),
            key("band", colours().target, self.tr("Target")),
        )
        self.setLayout(column(row(None, *keys, None, spacing=14), self.plot, spacing=0))

    def show_take(self, take: Take | None, strictness: Strictness, syllable: int) -> None:
        """Of a long prompt, the stretch that holds `syllable`."""
        first = syllable - syllable % MOST_SYLLABLES
        self.setVisible(bool(take and take.recording))
        if not (take and take.recording):
            self._shown = self._next = None
            self.plot.show_plot(None)
            return
        attempt = take.attempt
        plotted = enumerate(attempt.scores.syllables[first : first + MOST_SYLLABLES], first)
        verdicts = [attempt.verdict(index, scored.tone, strictness) for index, scored in plotted]
        is_stale = self._shown != (attempt.id, first, verdicts)
        if is_stale or self._delay.isActive():
            self._shown = attempt.id, first, verdicts
            self.setMaximumWidth(max(300, 60 * len(take.prompt.syllables)))
            self._next = partial(pitch_plot, attempt, take.recording, strictness, first=first)
            self._delay.start()
