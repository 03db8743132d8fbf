"""The settings, as the pages share them."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QObject, QTimer, Signal

from zhengyin.engine.prompt import to_script
from zhengyin.tutor.coaching.wording import Language
from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.window.background import Worker

_SAVE_DELAY_MS = 500  # a drag of the slider is one change, not a hundred


class Preferences(QObject):
    standard_changed = Signal()
    pinyin_toggled = Signal()
    microphone_chosen = Signal()
    look_changed = Signal()
    """The language, the script, the theme or the list of pages, so every page must be made again."""
    failed = Signal(Exception)

    def __init__(self, home: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._home = home
        self._worker = Worker(self)
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._save_timer.timeout.connect(self._save)
        self.settings = Settings()

    def load(self) -> None:
        """Raises StorageError, and keeps the defaults."""
        self.settings = Settings.load(self._home)

    @property
    def language(self) -> Language:
        if self.settings.language != "system":
            return self.settings.language
        return "zh" if QLocale.system().language() == QLocale.Language.Chinese else "en"

    def written(self, text: str) -> str:
        """In the characters that the learner chose."""
        script = self.settings.script
        return text if script == "as written" else to_script(text, script)

    def title(self, lesson: Lesson) -> str:
        return self.written((self.language == "zh" and lesson.chinese_name) or lesson.name)

    def change(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings != old:
            self._save_timer.start()
        if self.settings.standard != old.standard:
            self.standard_changed.emit()
        if self.settings.hides_pinyin != old.hides_pinyin:
            self.pinyin_toggled.emit()
        if self.settings.microphone != old.microphone:
            self.microphone_chosen.emit()
        if any(
            getattr(self.settings, name) != getattr(old, name)
            for name in ("language", "script", "theme", "teaches")
        ):
            self.look_changed.emit()

    def close(self) -> None:
        if self._save_timer.isActive():
            self._save_timer.stop()
            self._save()
        self._worker.close()

    def _save(self) -> None:
        self._worker.run(partial(self.settings.save, self._home), failed=self.failed.emit)
