"""What the tutor has to say about the attempt as a whole."""

from PySide6.QtWidgets import QWidget

from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.coaching.advice import sandhi_note
from zhengyin.tutor.coaching.feedback import Feedback
from zhengyin.tutor.spelling import spell
from zhengyin.tutor.window.controls import column, label
from zhengyin.tutor.window.preferences import Preferences
from zhengyin.tutor.window.take import Take

_MOST_NAMED = 6
_MOST_NOTES = 2


class Summary(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.headline = label(role="heading", wrap=True)
        self.details = label(role="muted", wrap=True)
        self.setLayout(column(self.headline, self.details, spacing=4))

    def say(self, headline: str, details: str = "") -> None:
        self.headline.setText(headline)
        self.headline.setVisible(bool(headline))
        self.details.setText(self._preferences.written(details))
        self.details.setVisible(bool(details))

    def invite(self, prompt: Prompt | None, is_new: bool) -> None:
        if not prompt:
            hint = self.tr("Add prompts on the Lessons page, or type one above.")
            self.say(self.tr("There is nothing to read here"), hint)
            return
        language, settings = self._preferences.language, self._preferences.settings
        notes = dict.fromkeys(sandhi_note(each, language, settings.standard) for each in prompt.syllables)
        shown = [] if settings.hides_pinyin else [note for note in notes if note][:_MOST_NOTES]
        hint = self.tr("Listen first if you like. Then press Record or the space bar.")
        if is_new:
            shown.append(self.tr("New here? The placement check, under Drills, finds the sounds to work on."))
        self.say(self.tr("Read it aloud"), "\n".join([hint, *shown]))

    def show_feedback(self, take: Take, found: Feedback) -> None:
        remarks = list(found.remarks[-_MOST_NOTES:])
        if left_out := [take.prompt.syllables[index] for index in take.left_out()]:
            names = [each.text or spell(each.pinyin, take.attempt.standard) for each in left_out]
            listed = " ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)
            remarks.insert(0, self.tr("Left out: {}.").format(listed))
        if extra := take.attempt.scores.extra:
            seconds = sum(span.end - span.start for span in extra)
            remarks.append(self.tr("{:.1f} s of extra speech was not scored.").format(seconds))
        self.say("" if found.faults else self.tr("Well done: every part is good"), " ".join(remarks))
