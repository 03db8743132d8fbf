"""From a prompt, through a recording, to verdicts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.files import AUDIO_SUFFIXES, read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.window.controls import button, column, row
from zhengyin.tutor.window.dialogs import ask_file, ask_text
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.practice.attempt import Attempt
from zhengyin.tutor.window.practice.picker import PromptPicker
from zhengyin.tutor.window.practice.reading_menu import ReadingMenu
from zhengyin.tutor.window.practice.record_bar import RecordBar
from zhengyin.tutor.window.practice.results import Results
from zhengyin.tutor.window.practice.selection import Selection
from zhengyin.tutor.window.practice.stage import Stage
from zhengyin.tutor.window.practice.strictness import StrictnessControl
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.scoring import Scoring
from zhengyin.tutor.window.shelf import Shelf
from zhengyin.tutor.window.sound import Sound


class PracticePage(QWidget):
    answered = Signal()
    """An attempt's verdicts, or its refusal, are on screen."""

    def __init__(self, preferences: Preferences, shelf: Shelf, sound: Sound, scoring: Scoring) -> None:
        super().__init__()
        self._preferences = preferences
        self._sound = sound
        self._scoring = scoring

        self.picker = PromptPicker(preferences, shelf)
        self.selection = Selection(self.picker, preferences, shelf)
        self.notice = Notice()
        self.microphone_notice = Notice(button(self.tr("Try again"), self._retry_microphone))
        self.own_prompt = QLineEdit(placeholderText=self.tr("Type any prompt, in characters or pinyin"))
        self.own_prompt.setAccessibleName(self.tr("Your own prompt"))
        self.stage = Stage()
        self.results = Results(self.stage.view, preferences, sound)
        self.record_bar = RecordBar(sound)
        self.open_button = button(self.tr("Open recording…"), self._ask_for_file, drawing="folder")
        self.strictness = StrictnessControl(preferences.settings.strictness)
        self._lay_out()
        self._connect()
        self.open_button.setEnabled(False)
        self.results.say(self.tr("Opening the lessons…"))

    def score_file(self, path: Path) -> None:
        self._sound.cancel_recording()
        self._score(lambda: Recording(*read_audio(path)))

    def hideEvent(self, _event: QHideEvent) -> None:
        if self._sound.state == "recording":
            self._sound.cancel_recording()
            self.results.invite(self.selection.prompt)

    def _lay_out(self) -> None:
        typing = row(
            self.own_prompt, button(self.tr("Practise this"), self._use_own_prompt), self.open_button
        )
        controls = row(
            self.record_bar, self.results.replay, self.strictness, spacing=24, grow=self.record_bar
        )
        work = column(
            typing,
            self.microphone_notice,
            self.notice,
            self.stage,
            self.results,
            controls,
            spacing=10,
            grow=self.stage,
        )
        self.setLayout(row(self.picker, work, spacing=12, grow=work))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _connect(self) -> None:
        QShortcut(QKeySequence(Qt.Key.Key_Space), self, self.record_bar.button.click).setAutoRepeat(False)
        self.own_prompt.returnPressed.connect(self._use_own_prompt)
        self.selection.changed.connect(self._show_prompt)
        self.selection.failed.connect(self.notice.show_failure)
        self.stage.stepped.connect(self.picker.step)
        self.stage.view.syllable_clicked.connect(self._offer_readings)
        self.record_bar.clicked.connect(self._toggle_recording)
        self.strictness.slider.valueChanged.connect(self._set_strictness)
        self._sound.recorded.connect(lambda recording: self._score(lambda: recording))
        self._sound.recording_failed.connect(self._refuse)
        self._sound.microphone_failed.connect(self.microphone_notice.show_failure)
        self._sound.playback_failed.connect(self.notice.show_failure)

    def _use_own_prompt(self) -> None:
        self.own_prompt.setModified(False)
        self.selection.type_prompt(self.own_prompt.text())

    def _show_prompt(self, same_words: bool) -> None:
        selection, earlier = self.selection, self.results.attempt
        self._sound.cancel_recording()
        self._scoring.cancel()
        self.notice.hide()
        self.stage.view.show_prompt(selection.prompt, self._preferences.settings.standard)
        self.stage.show_meaning(selection.entry.meaning if selection.entry else "")
        if selection.is_typed:
            self.stage.show_typed()
            self.picker.prompts.clearSelection()
        else:
            self.own_prompt.setModified(False)
            self.stage.show_place(self.picker.index, len(self.picker.lesson.entries))
        if self.own_prompt.hasFocus() and selection.is_typed:
            self.setFocus()  # or the space bar would type a space
        self.record_bar.set_has_prompt(selection.prompt is not None)
        self.open_button.setEnabled(selection.prompt is not None)
        self.results.invite(self.selection.prompt)
        if same_words and earlier:
            self._score(lambda: earlier.recording)

    def _offer_readings(self, index: int) -> None:
        entry, prompt = self.selection.entry, self.selection.prompt
        if not (entry and prompt):
            return
        syllable, face = prompt.syllables[index], self.stage.view.tiles[index].face
        menu = ReadingMenu(syllable, self._preferences.settings.standard, bool(entry.correction), self)
        menu.chosen.connect(partial(self.selection.change_reading, index))
        menu.undo_requested.connect(self.selection.undo_readings)
        title, question = self.tr("Another reading"), self.tr("One syllable, such as háng or hang2:")
        answered = partial(self.selection.type_reading, index)
        menu.typing_requested.connect(lambda: ask_text(self, title, question, face.text(), answered))
        menu.popup(face.mapToGlobal(face.rect().bottomLeft()))

    def _toggle_recording(self) -> None:
        if self._sound.state == "recording":
            self._sound.stop_recording()
            return
        self.notice.hide()
        if self.own_prompt.isModified() and self.own_prompt.text():  # typed, and Enter was forgotten
            self._use_own_prompt()
        if self.selection.prompt and not self.notice.isVisible():
            self._scoring.cancel()
            self.setFocus()
            self._sound.start_recording(len(self.selection.prompt.syllables))
            if self._sound.state != "unavailable":
                self.results.say(
                    self.tr("Listening…"), self.tr("Recording stops by itself when you have finished.")
                )

    def _retry_microphone(self) -> None:
        self.microphone_notice.hide()
        self._sound.open_microphone()

    def _ask_for_file(self) -> None:
        title = self.tr("Open a recording of this prompt")
        ask_file(self, title, self.tr("Recordings"), AUDIO_SUFFIXES, self.score_file)

    def _score(self, source: Callable[[], Recording]) -> None:
        if not (prompt := self.selection.prompt):
            return

        def show(recording: Recording, scores: Scores) -> None:
            self.results.show_attempt(Attempt(prompt, recording, scores))
            self.answered.emit()

        self.results.say(self.tr("Scoring…"))
        self._scoring.score(source, prompt, done=show, failed=self._refuse)

    def _refuse(self, error: Exception) -> None:
        self.results.show_refusal(error)
        self.answered.emit()

    def _set_strictness(self, strictness: int) -> None:
        self._preferences.change(strictness=strictness)
        self.results.recolour()
