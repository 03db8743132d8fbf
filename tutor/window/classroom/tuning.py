"""Teaching the tutor to agree with its teacher."""

from typing import cast

from PySide6.QtWidgets import QStackedLayout, QWidget

from zhengyin.engine.tuning.validation import LEAST_VERDICTS, Outcome
from zhengyin.tutor.batch.scoring import Refused
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.records.examples import judged_attempts
from zhengyin.tutor.records.informative import informative_examples
from zhengyin.tutor.records.roster import learners
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.tunings import reset_tuning
from zhengyin.tutor.tuning.sources import stored_sources
from zhengyin.tutor.tuning.steps import Step, tune_and_keep
from zhengyin.tutor.tuning.stored import tuning_in_use
from zhengyin.tutor.tuning.wording import sentences
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.classroom.review import Review
from zhengyin.tutor.window.controls import button, column, label, row, section
from zhengyin.tutor.window.messages import explain, translated


class TuningTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self.count, self.state = label(role="strong"), label(role="strong", wrap=True)
        self.outcome = label(wrap=True)
        self.outcome.hide()
        self.start = button(self.tr("Tune"), self._tune, "primary")
        self.remove = button(self.tr("Remove the tuning"), self._remove)
        judging = section(
            self.tr("Give your verdicts"),
            self.tr(
                "The tries that teach the tutor most come first. Judge those where you agree with it too. "
                "It needs {} verdicts, and does better with 100 or more."
            ).format(LEAST_VERDICTS),
            self.count,
            row(button(self.tr("Judge tries…"), self._judge, drawing="play"), None),
        )
        tuning = section(
            self.tr("Tune the tutor to them"),
            self.tr(
                "The tutor learns what you accept and what you do not. It tests itself on recordings that it "
                "holds back, and keeps the result only if it agrees with you better. Past scores stay."
            ),
            self.state,
            row(self.start, self.remove, None),
            self.outcome,
        )
        self._front = QWidget()
        self._front.setLayout(column(judging, tuning, None, spacing=12))
        self.review = Review(office, self.tr("Tuning"))
        self.review.left.connect(self._leave_review)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._front)
        self._pages.addWidget(self.review)

    def refresh(self) -> None:
        def read(store: Store) -> tuple[int, bool, StorageError | None]:
            tuning, problem = tuning_in_use(store.home)
            return len(judged_attempts(store)), tuning is not None, problem

        self.office.read(read, lambda found: self._show(*found), self)

    def _show(self, judged: int, is_tuned: bool, problem: StorageError | None) -> None:
        self.count.setText(self.tr("Recordings judged so far: {}").format(judged))
        state = self.tr("A tuning is in use.") if is_tuned else self.tr("The tutor is not tuned.")
        self.state.setText(explain(problem) if problem else state)
        self.remove.setEnabled(is_tuned or problem is not None)

    def _judge(self) -> None:
        group = self.office.group
        self._pages.setCurrentWidget(self.review)
        self.office.read(
            lambda store: learners(store, group),
            lambda roster: self.review.open(self.tr("Most useful first"), roster, informative_examples),
            self.review,
        )

    def _leave_review(self) -> None:
        self._pages.setCurrentWidget(self._front)
        self.refresh()

    def _tune(self) -> None:
        if not self.office.is_busy:
            self.outcome.hide()
            progress = self.tr("Tuning… Recordings so far: {}")
            self.office.step_through(
                lambda store: tune_and_keep(store, stored_sources(store)), progress, self._report
            )

    def _report(self, steps: list[Step]) -> None:
        outcome = cast(Outcome, steps[-1])
        said = [translated(sentence) for sentence in sentences(outcome)]
        if refused := sum(isinstance(step, Refused) for step in steps):
            said.insert(1, self.tr("Recordings that could not be used: {}.").format(refused))
        self.outcome.setText("\n".join(said))
        self.outcome.show()
        if outcome.tuning:
            self.office.report(self.tr("Tuning has finished."))
        else:
            self.office.notice.hide()

    def _remove(self) -> None:
        self.outcome.hide()
        self.office.change(reset_tuning, self.tr("Removed. Your next class file removes it from the kiosks."))
