"""An attempt's mark, with sounds and tones apart, and its pace."""

from PySide6.QtWidgets import QWidget

from zhengyin.tutor.coaching.feedback import Feedback
from zhengyin.tutor.window.controls import column, label


class MarkView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.overall = label(role="mark")
        self.parts = label(role="muted")
        self.setLayout(column(label(self.tr("Mark"), "caption"), self.overall, self.parts, None, spacing=0))
        self.setToolTip(
            self.tr(
                "The percentage of initials, finals and tones that were good, a doubtful one counting half"
            )
        )
        self.setFixedWidth(104)

    def show_feedback(self, found: Feedback) -> None:
        mark = found.mark
        lines = [self.tr("Sounds {}").format(mark.sounds), self.tr("Tones {}").format(mark.tones)]
        if found.fluency:
            paces = {
                "slow": self.tr("Slow pace"),
                "steady": self.tr("Steady pace"),
                "fast": self.tr("Fast pace"),
            }
            lines.append(paces[found.fluency.pace])
        self.overall.setText(str(mark.overall))
        self.overall.setAccessibleName(f"{self.tr('Mark')} {mark.overall}")
        self.parts.setText("\n".join(lines))
