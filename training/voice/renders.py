"""Raw renders, kept on disk so that a run can be resumed, or checked again with another acoustic model."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

import soundfile

from zhengyin.engine.arrays import Floats
from zhengyin.engine.clips import clip_name
from zhengyin.engine.prompt import Prompt
from zhengyin.training.drafts import draft_of
from zhengyin.training.voice.delivery import Take, render
from zhengyin.training.voice.kokoro import RATE, Kokoro

_BATCH = 8


class Renders:
    def __init__(self, cache: Path) -> None:
        self._folder = cache / "renders"
        self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, prompt: Prompt, take: Take) -> Floats | None:
        path = self._path(prompt, take)
        return soundfile.read(path, dtype="float32")[0] if path.exists() else None

    def save(self, prompt: Prompt, take: Take, samples: Floats) -> None:
        with draft_of(self._path(prompt, take)) as draft:
            soundfile.write(draft, samples, RATE, "FLOAT")

    def make(self, kokoro: Kokoro, prompts: Sequence[Prompt], take: Take) -> int:
        """Render those that are not here yet, and say how many they were."""
        missing = [prompt for prompt in prompts if not self._path(prompt, take).exists()]
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            for prompt, samples in zip(batch, render(kokoro, batch, take), strict=True):
                self.save(prompt, take, samples)
        return len(missing)

    def _path(self, prompt: Prompt, take: Take) -> Path:
        return self._folder / f"{sha256(f'{clip_name(prompt)} {take}'.encode()).hexdigest()[:20]}.wav"
