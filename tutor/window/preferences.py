"""The settings, as the pages share them."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.settings import Settings
from zhengyin.tutor.window.background import OnFailure, Worker

_SAVE_DELAY_MS = 500  # a drag of the slider is one change, not a hundred


class Preferences(QObject):
    standard_changed = Signal()

    def __init__(self, home: Path, failed: OnFailure, parent: QObject) -> None:
        super().__init__(parent)
        self._home = home
        self._failed = failed
        self._worker = Worker(self)
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._save_timer.timeout.connect(self._save)
        try:
            self.settings = Settings.load(home)
        except StorageError as error:
            self.settings = Settings()
            failed(error)

    def change(self, **changes: Any) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings != old:
            self._save_timer.start()
        if self.settings.standard != old.standard:
            self.standard_changed.emit()

    def close(self) -> None:
        if self._save_timer.isActive():
            self._save_timer.stop()
            self._save()
        self._worker.close()

    def _save(self) -> None:
        self._worker.run(partial(self.settings.save, self._home), failed=self._failed)
