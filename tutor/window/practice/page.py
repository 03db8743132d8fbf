"""From a prompt, through a recording, to verdicts."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scores import Scores
from zhengyin.tutor.audio.files import AUDIO_SUFFIXES, read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.words import word_at, word_prompt
from zhengyin.tutor.spelling import rewritten
from zhengyin.tutor.window.controls import button, column, row, with_key
from zhengyin.tutor.window.dialogs import ask_file, ask_text
from zhengyin.tutor.window.listener import Listener
from zhengyin.tutor.window.notice import Notice
from zhengyin.tutor.window.practice.picker import PromptPicker
from zhengyin.tutor.window.practice.reading_menu import ReadingMenu
from zhengyin.tutor.window.practice.record_bar import RecordBar
from zhengyin.tutor.window.practice.results import Results
from zhengyin.tutor.window.practice.selection import Detour, Onward, Selection
from zhengyin.tutor.window.practice.stage import Stage
from zhengyin.tutor.window.practice.strictness import StrictnessControl
from zhengyin.tutor.window.services import Services
from zhengyin.tutor.window.take import Take


class PracticePage(QWidget):
    answered = Signal()
    """An attempt's verdicts, or its refusal, are on screen."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._preferences = services.preferences
        self._sound = services.sound
        self._listener = Listener(services.sound, services.scoring, self)
        self._onward: Onward | None = None
        self._rescored: Take | None = None

        self.picker = PromptPicker(services)
        self.selection = Selection(self.picker, services.preferences, services.shelf)
        self.notice = Notice()
        self.microphone_notice = Notice(button(self.tr("Try again"), self._sound.open_microphone))
        self.own_prompt = QLineEdit(placeholderText=self.tr("Type any prompt, in characters or pinyin"))
        self.own_prompt.setAccessibleName(self.tr("Your own prompt"))
        self.open_button = button(self.tr("Open recording…"), self._ask_for_file, drawing="folder")
        self._typing = QWidget()
        self.stage = Stage()
        self.results = Results(self.stage.view, services, self.notice.show_failure)
        self.record_bar = RecordBar(services.sound)
        self.strictness = StrictnessControl(services.learner)
        self.next = button(self.tr("Next"), lambda: self._onward and self._onward.go(), drawing="next")
        self.next.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self._lay_out()
        self._connect()
        self._allow_actions()
        self._apply_pinyin()
        self.results.say(self.tr("Opening the lessons…"))

    def score_file(self, path: Path) -> None:
        if self.selection.prompt:
            self._listener.score(lambda: Recording(*read_audio(path)), self.selection.prompt)

    def hideEvent(self, _event: QHideEvent) -> None:
        if self._listener.is_recording:
            self._listener.cancel()
            self.results.invite(self.selection.prompt, suggests_placement=not self.selection.detour)

    def _lay_out(self) -> None:
        use = button(self.tr("Practise this"), self._use_own_prompt)
        self._typing.setLayout(row(self.own_prompt, use, self.open_button))
        if self._services.is_locked:
            self.open_button.hide()
        replays = row(self.results.replay, self.results.corrected)
        controls = row(self.record_bar, replays, self.strictness, self.next, spacing=16, grow=self.record_bar)
        notices = self.microphone_notice, self.notice
        work = column(self._typing, *notices, self.stage, self.results, spacing=10, grow=self.stage)
        above = row(self.picker, work, spacing=10, grow=work)
        self.setLayout(column(above, controls, spacing=10, grow=above))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _connect(self) -> None:
        QShortcut(QKeySequence(Qt.Key.Key_Space), self, self.record_bar.button.click).setAutoRepeat(False)
        with_key(self.next, "PgDown")
        self.own_prompt.returnPressed.connect(self._use_own_prompt)
        self.selection.changed.connect(self._show_prompt)
        self.selection.failed.connect(self.notice.show_failure)
        self.stage.back_clicked.connect(lambda: self.picker.step(-1))
        self.stage.leave_clicked.connect(self._leave_detour)
        self.stage.listen_clicked.connect(lambda slow: self._play_model(None, slow))
        self.stage.view.syllable_clicked.connect(self._offer_readings)
        self.results.model_requested.connect(self._play_model)
        self.results.retry_requested.connect(self._retry_word)
        self.record_bar.clicked.connect(self._toggle_recording)
        self._listener.scoring_began.connect(lambda: self.results.say(self.tr("Scoring…")))
        self._listener.scored.connect(self._store)
        self._listener.stopped_by_itself.connect(self.record_bar.rest)
        self._listener.failed.connect(self._refuse)
        self._sound.microphone_failed.connect(self.microphone_notice.show_failure)
        self._sound.state_changed.connect(self._allow_actions)
        self._preferences.pinyin_toggled.connect(self._apply_pinyin)

    def _allow_actions(self) -> None:
        has_prompt = self.selection.prompt is not None
        self.record_bar.set_has_prompt(has_prompt)
        if self._sound.state != "unavailable":
            self.microphone_notice.hide()
        self.open_button.setEnabled(has_prompt and not self._services.is_locked)
        self.stage.allow_listening(has_prompt and self._sound.state != "recording")

    def _apply_pinyin(self) -> None:
        self.stage.view.hide_pinyin(self._preferences.settings.hides_pinyin)

    def _use_own_prompt(self) -> None:
        self.own_prompt.setModified(False)
        self.selection.type_prompt(self.own_prompt.text())

    def _show_prompt(self, same_words: bool) -> None:
        prompt, detour, earlier = self.selection.prompt, self.selection.detour, self.results.take
        self._listener.cancel()
        self._services.voice.cancel()
        self.notice.hide()
        shown = prompt and rewritten(prompt, self._preferences.written)
        self.stage.view.show_prompt(shown, self._preferences.settings.standard)
        self._show_place()
        self._allow_actions()
        if not self.focusWidget() or (self.own_prompt.hasFocus() and self.selection.is_typed):
            self.setFocus()  # or the space bar would type a space
        self.results.invite(prompt, suggests_placement=not detour)
        if detour and detour.take:
            self.results.show_take(detour.take)
        elif same_words and earlier and earlier.prompt == prompt:
            self.results.show_take(earlier)
        elif same_words and earlier and prompt and (recording := earlier.recording):
            self._rescored = earlier
            self._listener.score(lambda: recording, prompt)

    def _show_place(self) -> None:
        detour, entry, picker = self.selection.detour, self.selection.entry, self.picker
        self.stage.show_meaning(detour.meaning if detour else entry.meaning if entry else "")
        for part in (picker, self._typing):
            part.setVisible(not (detour and detour.leave))
        if detour:
            self.stage.show_place(detour.caption, can_leave=True)
            self._onward = detour.onward
        elif self.selection.is_typed:
            self.stage.show_place(self.tr("Your own prompt"))
            picker.prompts.clearSelection()
            self._onward = Onward(self.tr("Back to the lesson"), lambda: picker.step(0))
        else:
            count = len(picker.lesson.entries)
            place = self.tr("{} of {}").format(min(picker.index + 1, count), count)
            self.stage.show_place(place, can_go_back=picker.index > 0)
            if picker.index + 1 < count:
                self._onward = Onward(self.tr("Next"), lambda: picker.step(1))
            elif following := picker.next_lesson:
                self._onward = Onward(self.tr("Next lesson"), lambda: picker.select(following.name, 0))
            else:
                self._onward = Onward(self.tr("Choose a lesson"), picker.course_requested.emit)
        self.own_prompt.setModified(False)
        self.next.setText(self._onward.text)

    def _leave_detour(self) -> None:
        if detour := self.selection.detour:
            (detour.leave or detour.onward.go)()

    def _play_model(self, syllable: int | None, slow: bool = False) -> None:
        if not (prompt := self.selection.prompt):
            return
        detour = self.selection.detour
        prompt, syllables = (detour and detour.cut_from) or (prompt, range(len(prompt.syllables)))
        if syllable is not None:
            syllables = syllables[syllable : syllable + 1]
        self._services.voice.play(prompt, syllables, slow=slow, failed=self.notice.show_failure)

    def _retry_word(self, syllable: int) -> None:
        take, interrupted = self.results.take, self.selection.detour
        if not take:
            return

        def go_back() -> None:
            self.selection.resume(interrupted)
            if self.selection.prompt == take.prompt:
                self.results.show_take(take)

        word = Detour(
            word_prompt(take.prompt, syllable),
            self.tr("One word on its own"),
            Onward(self.tr("Back to the sentence"), go_back),
            cut_from=(take.prompt, word_at(take.prompt, syllable)),
            leave=go_back if interrupted else None,
        )
        self.selection.visit(word)

    def _offer_readings(self, index: int) -> None:
        entry, prompt = self.selection.entry, self.selection.prompt
        is_fixed = self.selection.detour or (self._services.is_locked and not self.selection.is_typed)
        if is_fixed or not (entry and prompt):
            self._play_model(index)
            return
        syllable, face = prompt.syllables[index], self.stage.view.tiles[index].face
        menu = ReadingMenu(syllable, self._preferences.settings.standard, bool(entry.correction), self)
        menu.hearing_requested.connect(partial(self._play_model, index))
        menu.chosen.connect(partial(self.selection.change_reading, index))
        menu.undo_requested.connect(self.selection.undo_readings)
        title, question = self.tr("Another reading"), self.tr("One syllable, such as háng or hang2:")
        answered = partial(self.selection.type_reading, index)
        menu.typing_requested.connect(lambda: ask_text(self, title, question, face.text(), answered))
        menu.popup(face.mapToGlobal(face.rect().bottomLeft()))

    def _toggle_recording(self) -> None:
        if self._listener.is_recording:
            self._sound.stop_recording()
            return
        self.notice.hide()
        if self.own_prompt.isModified() and self.own_prompt.text():  # typed, and Enter was forgotten
            self._use_own_prompt()
        if self.selection.prompt and not self.notice.isVisible():
            self.setFocus()
            self._services.voice.cancel()
            self._listener.record(self.selection.prompt)
            if self._listener.is_recording:
                hint = self.tr("Recording stops by itself when you have finished.")
                self.results.say(self.tr("Listening…"), hint)

    def _ask_for_file(self) -> None:
        title = self.tr("Open a recording of this prompt")
        ask_file(self, title, self.tr("Recordings"), AUDIO_SUFFIXES, self.score_file)

    def _store(self, prompt: Prompt, recording: Recording, scores: Scores) -> None:
        def show(take: Take) -> None:
            if self.selection.prompt == prompt and not self._listener.is_recording:
                self.results.show_take(take)
                self.answered.emit()

        lesson, earlier = self.selection.lesson, self._rescored
        replaces = earlier.attempt.id if earlier and earlier.recording is recording else None
        self._services.learner.save(
            prompt, recording, scores, lesson, replaces=replaces, done=show, failed=self._refuse
        )

    def _refuse(self, error: Exception) -> None:
        self.results.show_refusal(error)
        self.answered.emit()
