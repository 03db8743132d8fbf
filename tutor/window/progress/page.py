"""How the learner is getting on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTabWidget, QWidget

from zhengyin.engine.prompt import Reading
from zhengyin.engine.prompt.pinyin import LEGAL
from zhengyin.tutor.coaching.course import attempt_mark
from zhengyin.tutor.coaching.excerpts import speech_of
from zhengyin.tutor.coaching.plots import trend_plot
from zhengyin.tutor.coaching.progress import CHART, CHART_FINALS, CHART_INITIALS, Progress, progress_of
from zhengyin.tutor.records.attempt import Attempt
from zhengyin.tutor.spelling import spell, spell_final, spell_initial
from zhengyin.tutor.window.controls import button, card, column, key, label, row
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.plot_view import PlotView
from zhengyin.tutor.window.practice.selection import Detour, Onward
from zhengyin.tutor.window.progress.chart import MasteryChart, mastery_legend
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.table import Column, TextTable, table_view
from zhengyin.tutor.window.take import Take
from zhengyin.tutor.window.theme import colours
from zhengyin.tutor.window.wording import tone_name, when


class ProgressPage(QWidget):
    chosen = Signal(Detour)
    """A past attempt, to be shown on the practice page."""
    returned = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._attempts: tuple[Attempt, ...] = ()
        self.notice = Notice()
        self.count = label(role="muted")
        self.trend = PlotView(self.tr("Marks by day"), services.coach, self.notice.show_failure)
        tones = [tone_name(tone) for tone in "12345"]
        self.tone_pairs = MasteryChart(self.tr("Tone pairs"), tones[:4], tones, 13)
        self.tone_pairs.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.pinyin = MasteryChart(self.tr("Pinyin chart"), CHART_FINALS, CHART_INITIALS, 11)
        columns: list[Column[Attempt]] = [
            Column(self.tr("When"), 160, lambda each: when(each.time)),
            Column(self.tr("Mark"), 70, lambda each: str(attempt_mark(each, services.learner.strictness))),
            Column(
                self.tr("Prompt"), 100, lambda each: services.preferences.written(each.text or each.pinyin)
            ),
        ]
        self.table = TextTable(columns)
        self.history = table_view(self.table, self.tr("Past attempts"))
        self.history.activated.connect(self._replay)
        self.replay = button(self.tr("Open and replay"), self._replay, drawing="play")
        self.tabs = QTabWidget()
        self.tabs.addTab(self._overview(), self.tr("Overview"))
        self.tabs.addTab(self._pinyin_card(), self.tr("Pinyin chart"))
        top = row(label(self.tr("Progress"), "title"), None, self.count)
        self.setLayout(column(top, self.notice, self.tabs, spacing=4, grow=self.tabs))
        services.learner.attempts_changed.connect(self._refresh)

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh()

    def _overview(self) -> QWidget:
        keys = (
            key("line", colours().good, self.tr("Sounds")),
            key("dashes", colours().muted, self.tr("Tones")),
        )
        heading = row(label(self.tr("Marks by day"), "heading"), None, *keys, spacing=14)
        trend = card(column(heading, self.trend, margin=14))
        heading = row(label(self.tr("Tone pairs"), "heading"), None, mastery_legend())
        hint = label(
            self.tr("The first syllable is down the side, and the second across the top."), "caption"
        )
        pairs = card(column(heading, self.tone_pairs, hint, margin=14))
        heading = row(label(self.tr("Past attempts"), "heading"), None, self.replay)
        history = card(column(heading, self.history, margin=14))
        charts = column(trend, pairs, spacing=12)
        both = row(charts, history, spacing=12)
        for layout in (charts, both):
            layout.setStretch(0, 1)
            layout.setStretch(1, 1)
        overview = QWidget()
        overview.setLayout(both)
        return overview

    def _pinyin_card(self) -> QFrame:
        hint = label(self.tr("Each syllable by its initial and final, whatever its tone."), "muted")
        return card(column(row(hint, None, mastery_legend()), self.pinyin, margin=10))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        attempts, strictness = self._services.learner.attempts, self._services.learner.strictness
        empty = self.tr("Nothing yet: read a prompt on the Practise page.")
        self.count.setText(self.tr("Attempts: {}").format(len(attempts)) if attempts else empty)
        self.replay.setEnabled(bool(attempts))
        if attempts[::-1] != self._attempts:
            self._attempts = attempts[::-1]
            self.table.show_rows(self._attempts)
            self.history.selectRow(0)
        self._services.coach.run(
            lambda: progress_of(attempts, strictness),
            done=self._show,
            failed=self.notice.show_failure,
            topic=self,
        )

    def _show(self, progress: Progress) -> None:
        standard = self._services.preferences.settings.standard
        self.trend.show_plot(partial(trend_plot, progress.trend))
        self.tone_pairs.show_cells(
            {
                (first - 1, second - 1): (f"{mastery.percent} %" if mastery.tries else "–", mastery)
                for (first, second), mastery in progress.tone_pairs.items()
            }
        )

        def name(letters: str) -> str:
            if standard == "taiwan":  # zhuyin does not mark the first tone
                return spell(Reading(letters, *LEGAL[letters], tone=1), standard)
            return letters.replace("v", "ü")

        self.pinyin.setVerticalHeaderLabels([spell_final(final, "l", standard) for final in CHART_FINALS])
        self.pinyin.setHorizontalHeaderLabels(
            [spell_initial(each, standard) or "–" for each in CHART_INITIALS]
        )
        self.pinyin.show_cells(
            {
                (CHART_FINALS.index(final), CHART_INITIALS.index(initial)): (
                    name(text),
                    progress.syllables[text],
                )
                for (initial, final), text in CHART.items()
            }
        )

    def _replay(self) -> None:
        if (index := self.history.currentIndex()).isValid():
            attempt = self._attempts[index.row()]
            self._services.learner.recall(attempt, done=self._open, failed=self.notice.show_failure)

    def _open(self, take: Take) -> None:
        caption = (
            self.tr("Your attempt of {}")
            if take.recording
            else self.tr("{}: its recording is no longer kept")
        )
        back = Onward(self.tr("Back to progress"), self.returned.emit)
        caption = caption.format(when(take.attempt.time))
        self.chosen.emit(
            Detour(take.prompt, caption, back, lesson=take.attempt.lesson, take=take, leave=back.go)
        )
        if take.recording:
            self._services.sound.play(speech_of(take.recording, take.attempt.scores))
