"""The chosen part: what was heard in its place, and how to put it right."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from zhengyin.tutor.coaching.advice import advice, sandhi_note
from zhengyin.tutor.coaching.words import word_at, word_prompt
from zhengyin.tutor.records.attempt import Place, Strictness
from zhengyin.tutor.spelling import spell
from zhengyin.tutor.window.controls import button, column, label, row, with_key
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.take import Take
from zhengyin.tutor.window.wording import part_name, sound_name, verdict_name


class PartDetail(QWidget):
    model_clicked = Signal()
    replay_clicked = Signal()
    retry_clicked = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._mark = label()
        self.title = label(role="strong", wrap=True)
        self.figures = label(role="caption", wrap=True)
        self.advice = label(wrap=True)
        self.model = button(self.tr("Model"), self.model_clicked.emit, "quiet", "speaker")
        self.model.setAccessibleName(self.tr("Hear the model say this syllable"))
        self.replay = button(self.tr("Mine"), self.replay_clicked.emit, "quiet", "play")
        self.replay.setAccessibleName(self.tr("Hear how you said this syllable"))
        self.retry = with_key(
            button(self.tr("Retry this word"), self.retry_clicked.emit, "quiet", "again"), "W"
        )
        heading = row(self._mark, self.title, grow=self.title)
        actions = row(self.model, self.replay, self.retry, None, spacing=2)
        self.setLayout(column(heading, self.advice, self.figures, actions, spacing=4))

    def show_part(self, take: Take, place: Place, strictness: Strictness) -> None:
        (index, kind), standard = place, self._preferences.settings.standard
        language, written = self._preferences.language, self._preferences.written
        syllable, scored = take.prompt.syllables[index], take.attempt.scores.syllables[index]
        part = getattr(scored, kind)
        judged = take.attempt.verdict(index, part, strictness)

        name = f"{syllable.text} {spell(syllable.pinyin, standard)}".strip()
        title = self.tr("{part} of {syllable}: {verdict}")
        self.title.setText(
            title.format(part=part_name(kind), syllable=written(name), verdict=verdict_name(judged))
        )
        self._mark.setPixmap(verdict_mark(judged).pixmap(18))
        words = advice(syllable, scored, part, judged, language, standard)
        if not words and kind == "tone":
            words = sandhi_note(syllable, language, standard)
        self.advice.setText(written(words or ""))
        self.advice.setVisible(bool(words))
        expected, heard = (
            self.tr("nothing") if sound is None else sound_name(kind, sound, standard, scored.reading.initial)
            for sound in (part.expected, part.heard)
        )
        figures = self.tr("Expected {} · heard {} · score {}")
        self.figures.setText(figures.format(expected, heard, round(100 * part.score)))
        self.replay.setEnabled(take.recording is not None and part.heard is not None)
        self.retry.setVisible(len(word_at(take.prompt, index)) < len(take.prompt.syllables))
        self.retry.setAccessibleDescription(word_prompt(take.prompt, index).text)
