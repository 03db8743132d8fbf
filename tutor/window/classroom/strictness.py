"""Setting the strictness, with a count of what it would mark."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from zhengyin.engine.verdicts import LEVELS
from zhengyin.tutor.records.attempt import Strictness
from zhengyin.tutor.records.class_view import Tally
from zhengyin.tutor.records.recent_parts import RECENT_ATTEMPTS, RecentParts
from zhengyin.tutor.records.roster import Learner, learners
from zhengyin.tutor.records.store import Store
from zhengyin.tutor.records.strictness import (
    class_strictness,
    own_strictness,
    set_class_strictness,
    set_own_strictness,
    strictness_for,
)
from zhengyin.tutor.window.classroom.office import Office, Tab
from zhengyin.tutor.window.controls import button, card, choice, column, label, offer, row
from zhengyin.tutor.window.wording import strictness_name


class Dial(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self._title = label(role="strong")
        self.count = label(role="muted")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, 100)
        self.slider.setAccessibleName(name)
        self.slider.valueChanged.connect(self._name_level)
        self._name_level(0)
        self.setLayout(column(row(self._title, None, self.count), self.slider))

    def show_count(self, marked: Tally) -> None:
        count = self.tr("{:,} of {:,} would be marked wrong ({} %)")
        count = count.format(marked.wrong, marked.said, round(100 * marked.share))
        self.count.setText(count if marked.said else self.tr("No attempts to count yet"))

    def _name_level(self, value: int) -> None:
        self._title.setText(f"{self._name} · {strictness_name(value)} ({value})")


class StrictnessTab(Tab):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._recent: RecentParts | None = None
        self.whose = choice(self.tr("Strictness for"), 340)
        self.whose.activated.connect(self.refresh)
        self.sounds, self.tones = Dial(self.tr("Sounds")), Dial(self.tr("Tones"))
        self.apart = QCheckBox(self.tr("Set tones apart from sounds"))
        self.locked = QCheckBox(self.tr("Lock it, so that learners cannot move their own slider"))
        for dial in (self.sounds, self.tones):
            dial.slider.valueChanged.connect(self._move)
        self.apart.clicked.connect(lambda: self._move(self.sounds.slider.value()))
        levels = (button(strictness_name(value), partial(self._set_both, value)) for value in LEVELS.values())
        self.apply = button(self.tr("Apply"), lambda: self._save(self._chosen()), "primary")
        self.follow = button(self.tr("Remove this setting"), lambda: self._save(None))
        note = self.tr(
            "The counts cover each learner's last {} attempts. Strictness changes verdicts and marks, past "
            "ones too, and never a score or a verdict of yours. "
            "A learner's own setting wins over their class's."
        )
        settings = column(
            row(label(self.tr("Strictness for"), "strong"), self.whose, None, *levels),
            self.sounds,
            self.tones,
            column(self.apart, self.locked, spacing=2),
            label(note.format(RECENT_ATTEMPTS), "muted", wrap=True),
            row(self.apply, self.follow, None),
            spacing=18,
            margin=20,
        )
        self.setLayout(column(card(settings), None))

    def refresh(self) -> None:
        group, wanted = self.office.group, self.whose.currentData()

        def read(store: Store) -> tuple[list[Learner], Strictness | None, bool, RecentParts]:
            roster = learners(store, group)
            if wanted in (everyone := [learner.id for learner in roster]):
                is_own = own_strictness(store, wanted) is not None
                return roster, strictness_for(store, wanted), is_own, RecentParts(store, [wanted])
            current = class_strictness(store, group)
            return roster, current, current is not None, RecentParts(store, everyone)

        self.apply.setEnabled(False)  # the sliders still show someone else's
        self.office.read(read, lambda found: self._show(*found), self)

    def _show(
        self, roster: list[Learner], current: Strictness | None, is_set: bool, recent: RecentParts
    ) -> None:
        whole = self.tr("All of {}").format(self.office.group) if self.office.group else self.tr("Everyone")
        offer(self.whose, {"": whole} | {learner.id: learner.label for learner in roster})
        current, self._recent = current or Strictness(), recent
        self.apart.setChecked(current.sounds != current.tones)
        self.locked.setChecked(current.locked)
        self.sounds.slider.setValue(round(current.sounds))
        self.tones.slider.setValue(round(current.tones))
        self.apply.setEnabled(True)
        self.follow.setEnabled(is_set)
        self._count()

    def _chosen(self) -> Strictness:
        return Strictness(self.sounds.slider.value(), self.tones.slider.value(), self.locked.isChecked())

    def _set_both(self, value: int) -> None:
        for dial in (self.sounds, self.tones):
            dial.slider.setValue(value)

    def _move(self, value: int) -> None:
        if not self.apart.isChecked():
            self._set_both(value)
        self._count()

    def _count(self) -> None:
        def show(marked: tuple[Tally, Tally]) -> None:
            self.sounds.show_count(marked[0])
            self.tones.show_count(marked[1])

        if recent := self._recent:
            chosen = self._chosen()
            self.office.read(lambda _: recent.marked(chosen), show, self.sounds)

    def _save(self, strictness: Strictness | None) -> None:
        group, learner = self.office.group, self.whose.currentData()

        def save(store: Store) -> None:
            if learner:
                set_own_strictness(store, learner, strictness)
            else:
                set_class_strictness(store, strictness, group)

        self.office.change(save, self.tr("Saved. The kiosks get it with your next class file."))
