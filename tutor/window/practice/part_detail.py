"""The score of the chosen part, and what was heard in its place."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from zhengyin.engine.prompt import Standard
from zhengyin.engine.scores import PartKind
from zhengyin.engine.verdicts import verdict
from zhengyin.tutor.spelling import spell, spell_final, spell_initial
from zhengyin.tutor.window.controls import column, icon_button, label, row
from zhengyin.tutor.window.icons import verdict_mark
from zhengyin.tutor.window.practice.attempt import Attempt, Place
from zhengyin.tutor.window.practice.wording import part_name, tone_name, verdict_name


class PartDetail(QFrame):
    replay_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._mark = label()
        self.title = label(wrap=True)
        self.expected, self.heard, self.score = (label(role="heading") for _ in range(3))
        self.replay = icon_button("play", self.tr("Hear this syllable again"), self.replay_clicked.emit)
        figures = QGridLayout()
        figures.setVerticalSpacing(0)
        captions = (self.tr("Expected"), self.tr("Heard"), self.tr("Score"))
        for position, figure in enumerate((self.expected, self.heard, self.score)):
            figures.addWidget(label(captions[position], "caption"), 0, position)
            figures.addWidget(figure, 1, position)
        layout = column(row(self._mark, self.title, self.replay, grow=self.title), figures, spacing=2)
        layout.setContentsMargins(14, 6, 8, 8)
        self.setLayout(layout)
        self.setProperty("role", "inset")
        self.setFixedWidth(400)

    def show_part(self, attempt: Attempt, place: Place, strictness: int, standard: Standard) -> None:
        syllable = attempt.prompt.syllables[place.syllable]
        reading = attempt.scores.syllables[place.syllable].reading
        part = attempt.parts()[place]
        judged = verdict(part, strictness)

        name = f"{syllable.text} {spell(syllable.pinyin, standard)}".strip()
        if reading != syllable.pinyin:
            name = self.tr("{written} ({said} in this phrase)").format(
                written=name, said=spell(reading, standard)
            )
        title = self.tr("{part} of {syllable}: {verdict}")
        self.title.setText(
            title.format(part=part_name(part.kind), syllable=name, verdict=verdict_name(judged))
        )
        self._mark.setPixmap(verdict_mark(judged).pixmap(18))

        heard = self._sound_name(part.kind, part.heard, reading.initial, standard)
        if part.heard == part.expected and judged != "good":
            heard = self.tr("{}, unclear").format(heard)
        self.expected.setText(self._sound_name(part.kind, part.expected, reading.initial, standard))
        self.heard.setText(heard)
        self.score.setText(self.tr("{} / 100").format(round(100 * part.score)))
        self.replay.setEnabled(judged != "missing")

    def _sound_name(self, kind: PartKind, sound: str | None, initial: str, standard: Standard) -> str:
        if sound is None:
            return self.tr("nothing")
        if kind == "initial":
            return spell_initial(sound, standard) or self.tr("no initial")
        return tone_name(sound) if kind == "tone" else spell_final(sound, initial, standard)
