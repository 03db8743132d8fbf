"""The learner's pitch over the target's."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zhengyin.tutor.coaching.plots import MOST_SYLLABLES, pitch_plot
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.window.background import OnFailure, Worker
from zhengyin.tutor.window.controls import column, key, row
from zhengyin.tutor.window.plot_view import PlotView
from zhengyin.tutor.window.take import Take
from zhengyin.tutor.window.theme import colours


class PitchPanel(QWidget):
    def __init__(self, worker: Worker, failed: OnFailure) -> None:
        super().__init__()
        self._shown: object = None
        self.plot = PlotView(
            self.tr("Your pitch against the target, from low (1) to high (5)"), worker, failed
        )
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
            self._shown = None
            self.plot.show_plot(None)
        elif self._shown != (wanted := (take.attempt.id, strictness, first)):
            self._shown = wanted
            self.setMaximumWidth(max(300, 60 * len(take.prompt.syllables)))
            self.plot.show_plot(partial(pitch_plot, take.attempt, take.recording, strictness, first=first))
