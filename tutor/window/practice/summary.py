"""What the tutor has to say about the attempt as a whole."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zhengyin.engine.prompt import Prompt, Standard
from zhengyin.tutor.spelling import spell
from zhengyin.tutor.window.controls import column, label
from zhengyin.tutor.window.failures import explain
from zhengyin.tutor.window.practice.attempt import Attempt

_MOST_NAMED = 6


class Summary(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.headline = label(role="heading", wrap=True)
        self.details = label(role="muted", wrap=True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(None, self.headline, self.details, None, spacing=2))

    def say(self, headline: str, details: str = "") -> None:
        self.headline.setText(headline)
        self.details.setText(details)

    def invite(self, prompt: Prompt | None, standard: Standard) -> None:
        if not prompt:
            hint = self.tr("Add prompts on the Lessons page, or type one above.")
            self.say(self.tr("There is nothing to read here"), hint)
            return
        hint = self.tr(
            "Press Record or the space bar. Then click any initial, final or tone to see how it went."
        )
        changes = [
            f"{syllable.text} {spell(syllable.pinyin, standard)} → {spell(syllable.spoken, standard)}".strip()
            for syllable in prompt.syllables
            if syllable.spoken != syllable.pinyin
        ]
        if changes:
            hint += "\n" + self.tr("Said differently in this phrase: {}.").format(_listed(changes, ", "))
        self.say(self.tr("Read it aloud"), hint)

    def show_refusal(self, error: Exception) -> None:
        self.say(self.tr("That could not be scored"), explain(error))

    def show_attempt(self, attempt: Attempt, strictness: int, standard: Standard) -> None:
        counts = attempt.verdicts(strictness)
        marked = [(self.tr("Wrong: {}."), counts["wrong"]), (self.tr("Doubtful: {}."), counts["doubtful"])]
        details = [sentence.format(count) for sentence, count in marked if count]
        if left_out := [attempt.prompt.syllables[index] for index in attempt.left_out()]:
            names = [syllable.text or spell(syllable.pinyin, standard) for syllable in left_out]
            details.append(self.tr("Left out: {}.").format(_listed(names, " ")))
        if attempt.scores.extra:
            seconds = sum(span.end - span.start for span in attempt.scores.extra)
            extra = self.tr("{:.1f} s of extra speech is not in the prompt, and was not scored.")
            details.append(extra.format(seconds))
        if counts["good"] == counts.total():
            headline = self.tr("Well done: every part is good")
        else:
            headline = self.tr("{good} of {total} parts are good").format(
                good=counts["good"], total=counts.total()
            )
        self.say(headline, " ".join(details) or self.tr("Go on to the next prompt, or raise the strictness."))


def _listed(names: list[str], separator: str) -> str:
    return separator.join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)
