"""Listening to the tries behind a figure, and overruling their verdicts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from zhengyin.engine.scores import PartScore
from zhengyin.engine.verdicts import Verdict, verdict
from zhengyin.tutor.coaching.excerpts import speech_of, syllables_of
from zhengyin.tutor.records.attempt import Attempt, Place, Strictness
from zhengyin.tutor.records.examples import Example
from zhengyin.tutor.records.roster import Learner
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import strictness_for
from zhengyin.tutor.records.work import Sound
from zhengyin.tutor.window.classroom.office import Office
from zhengyin.tutor.window.controls import button, card, column, label, row, with_key
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.practice.prompt_view import PromptView
from zhengyin.tutor.window.table import Column, TextTable, table_view
from zhengyin.tutor.window.take import Take
from zhengyin.tutor.window.wording import brief_sound_name, verdict_name, when


class Review(QWidget):
    left = Signal()

    def __init__(self, office: Office, way_back: str) -> None:
        super().__init__()
        self._office = office
        self._names: dict[str, str] = {}
        self._examples: list[Example] = []
        self.take: Take | None = None
        self._strictness = Strictness()
        self._place: Place = (0, "tone")
        self.title = label(role="heading", wrap=True)
        self.source = label(role="muted", wrap=True)
        self.finding = label(role="strong", wrap=True)
        columns: list[Column[Example]] = [
            Column(self.tr("Learner"), 130, lambda one: self._names[one.learner]),
            Column(self.tr("Prompt"), 120, lambda one: one.attempt.text or one.attempt.pinyin),
            Column(self.tr("Verdict"), 100, self._verdict_text),
        ]
        self._table = TextTable(columns, lambda one: one.verdict == "wrong")
        self.tries = table_view(self._table, self.tr("Tries"))
        self.tries.selectionModel().currentRowChanged.connect(self._fetch)
        self.back = with_key(button(way_back, self.left.emit, drawing="previous"), "Esc")
        self.view = PromptView(tab_after=self.tries)
        self.view.part_clicked.connect(self._choose_part)
        self.view.syllable_clicked.connect(lambda index: self._choose_part((index, "tone")))
        self._plays = (
            with_key(button(self.tr("Syllable (S)"), self._play_syllable, drawing="play"), "S"),
            with_key(button(self.tr("Whole attempt (A)"), self._play_attempt, drawing="play"), "A"),
        )
        self._verdicts = [self._verdict_button(*each) for each in enumerate(get_args(Verdict), 1)]
        self._verdicts.append(with_key(button(self.tr("Undo (0)"), partial(self._overrule, None)), "0"))
        hint = self.tr(
            "A key gives your verdict and plays the next try. Click any other part to judge it too."
        )
        controls = (
            self.finding,
            row(*self._plays, None),
            row(*self._verdicts),
            label(hint, "caption", wrap=True),
        )
        stage = card(column(self.source, self.view, *controls, spacing=10, margin=14, grow=self.view))
        tries = card(column(self.tries, margin=10))
        tries.setFixedWidth(430)
        both = row(tries, stage, spacing=12, grow=stage)
        self.setLayout(column(row(self.back, self.title, spacing=12, grow=self.title), both, grow=both))

    def open(
        self, title: str, learners: list[Learner], find: Callable[[Store, Iterable[str]], list[Example]]
    ) -> None:
        self.title.setText(title)
        self._list([])
        names = self._names = {learner.id: learner.label for learner in learners}
        self._office.read(lambda store: find(store, names), self._offer, self)

    def _verdict_button(self, key: int, given: Verdict) -> QPushButton:
        made = button(f"{verdict_name(given).capitalize()} ({key})", partial(self._overrule, given))
        made.setIcon(verdict_mark(given))
        return with_key(made, str(key))

    def _verdict_text(self, example: Example) -> str:
        name = verdict_name(example.verdict)
        return self.tr("{} (yours)").format(name) if example.overruled else name

    def _offer(self, found: list[Example]) -> None:
        self._list(found)
        if not found:
            self.source.setText(self.tr("There are no tries to judge. Open the kiosks' exports under Files."))

    def _list(self, found: list[Example]) -> None:
        self._examples, self.take = found, None
        self._table.show_rows(found)
        self.view.show_prompt(None, "mainland")
        self.source.clear()
        self._describe()
        self.tries.selectRow(0)
        self.tries.setFocus()

    def _fetch(self) -> None:
        if not (index := self.tries.currentIndex()).isValid():
            return
        example, self.take = self._examples[index.row()], None  # a key now must not judge the last try

        def read(store: Store) -> tuple[Take, Strictness]:
            attempt = store.attempt(example.attempt.id)
            take = Take(attempt, attempt.prompt(), store.recording(attempt.id))
            return take, strictness_for(store, attempt.learner) or Strictness()

        def show(found: tuple[Take, Strictness]) -> None:
            self.take, self._strictness = found
            attempt = self.take.attempt
            lost = "" if self.take.recording else self.tr("the recording is no longer kept")
            facts = self._names[attempt.learner], attempt.lesson, when(attempt.time), lost
            self.source.setText(" · ".join(filter(None, facts)))
            self.view.show_prompt(self.take.prompt, attempt.standard)
            self.view.reveal(example.place[0])
            self._choose_part(example.place)

        self._office.read(read, show, self)

    def _choose_part(self, place: Place) -> None:
        self._place = place
        self._describe()
        self._play_syllable()

    def _describe(self) -> None:
        take = self.take
        for play in self._plays:
            play.setEnabled(bool(take and take.recording))
        for judge in self._verdicts:
            judge.setEnabled(take is not None)
        self.finding.setText(self._finding(take.attempt) if take else "")
        self.view.show_attempt(take.attempt if take else None, self._strictness, self._place)

    def _finding(self, attempt: Attempt) -> str:
        part = _part(attempt, self._place)
        expected, heard = (
            "–" if name is None else brief_sound_name(Sound(part.kind, name), attempt.standard)
            for name in (part.expected, part.heard)
        )
        engines = verdict_name(verdict(part, self._strictness.of(part.kind)))
        finding = self.tr("Expected {} · heard {} · score {}: {}")
        finding = finding.format(expected, heard, round(100 * part.score), engines)
        if given := attempt.overrulings.get(self._place):
            return self.tr("{} · your verdict: {}").format(finding, verdict_name(given))
        return finding

    def _play_syllable(self) -> None:
        take, index = self.take, self._place[0]
        if take and take.recording:
            self._office.services.sound.play(
                syllables_of(take.recording, take.attempt.scores, range(index, index + 1))
            )

    def _play_attempt(self) -> None:
        if self.take and self.take.recording:
            self._office.services.sound.play(speech_of(self.take.recording, self.take.attempt.scores))

    def _overrule(self, given: Verdict | None) -> None:
        if not (take := self.take):
            return
        place, strictness, line = self._place, self._strictness, self.tries.currentIndex().row()

        def saved(attempt: Attempt) -> None:
            now = attempt.verdict(place[0], _part(attempt, place), strictness)
            self._examples[:] = (
                replace(one, verdict=now, overruled=given is not None)
                if (one.attempt.id, one.place) == (attempt.id, place)
                else one
                for one in self._examples
            )
            self.tries.viewport().update()
            if self.take and self.take.attempt.id == attempt.id:
                self.take = replace(self.take, attempt=attempt)
                self._describe()

        self._office.write(lambda store: store.overrule(take.attempt.id, place, given), saved)
        if given and place == self._examples[line].place and line + 1 < len(self._examples):
            self.tries.selectRow(line + 1)


def _part(attempt: Attempt, place: Place) -> PartScore:
    part: PartScore = getattr(attempt.scores.syllables[place[0]], place[1])
    return part
