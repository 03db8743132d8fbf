"""The stored clips of the model voice. Listing lessons imports this, so it loads no audio library."""

from pathlib import Path
from typing import TYPE_CHECKING

from zhengyin.engine.clips import VOICE_FOLDER, clip_name
from zhengyin.engine.prompt import Prompt
from zhengyin.tutor.errors import StorageError
from zhengyin.tutor.whole_file import whole_file

if TYPE_CHECKING:
    from zhengyin.tutor.audio.recording import Recording


def audio_path(prompt: Prompt, home: Path) -> Path | None:
    """The teacher's recording in the data folder `home`, or else the shipped clip, or else None."""
    shipped = VOICE_FOLDER / clip_name(prompt)
    return TeacherClips(home).path(prompt) or (shipped if shipped.is_file() else None)


class TeacherClips:
    """A teacher's recordings. Each belongs to a prompt and its reading, in whichever lessons have it."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "voice"

    def path(self, prompt: Prompt) -> Path | None:
        path = self._folder / clip_name(prompt)
        return path if path.is_file() else None

    def save(self, prompt: Prompt, recording: "Recording") -> Path:
        """Replace the prompt's recording. Raises RecordingError if it is silent or too long."""
        from zhengyin.engine.opus import encode_clip

        return self.write(prompt, encode_clip(recording.samples, recording.rate))

    def remove(self, prompt: Prompt) -> None:
        try:
            (self._folder / clip_name(prompt)).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(f"The recording cannot be removed: {error.strerror}.") from error

    def read(self, prompt: Prompt) -> bytes:
        """The content of the prompt's recording, which is empty if there is none."""
        try:
            return path.read_bytes() if (path := self.path(prompt)) else b""
        except OSError as error:
            raise StorageError(f"The recording cannot be opened: {error.strerror}.") from error

    def write(self, prompt: Prompt, content: bytes) -> Path:
        """Store what `read` gave, whole or not at all."""
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StorageError(f"The recording cannot be saved: {error.strerror}.") from error
        with whole_file(path := self._folder / clip_name(prompt)) as file:
            file.write(content)
        return path
