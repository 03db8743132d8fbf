"""The engine's front door."""

from pathlib import Path

from numpy.typing import ArrayLike

from zhengyin.engine.acoustics import ENCODER_FILE, Hearing, listen, load_network
from zhengyin.engine.judging import Judge
from zhengyin.engine.locating import locate
from zhengyin.engine.melody import MELODY_FILE
from zhengyin.engine.prompt.records import Prompt
from zhengyin.engine.refusals import MAX_SECONDS, checked_samples, require_prompt, require_speech
from zhengyin.engine.scores import DEFAULT_METHOD, Method, Scores
from zhengyin.engine.templates import MODEL_FOLDER, Templates
from zhengyin.engine.tones import tone_posteriors

__all__ = ["MAX_SECONDS", "Scorer"]


class Scorer:
    """Holds the model. Several threads may share one."""

    def __init__(self, threads: int = 1, model: Path = MODEL_FOLDER) -> None:
        """`threads` work on each recording. `model` is a folder that training wrote."""
        self.encoder = load_network(model / ENCODER_FILE, threads)
        self.melody_network = load_network(model / MELODY_FILE)
        self.templates = Templates.load(model)

    def score(
        self, samples: ArrayLike, rate: float, prompt: Prompt, method: Method = DEFAULT_METHOD
    ) -> Scores:
        """Score one channel of samples, with a full scale of 1, or raise RecordingError with the reason."""
        return self.judge(self.listen(samples, rate), prompt, method)

    def listen(self, samples: ArrayLike, rate: float) -> Hearing:
        """The slow half of `score`, which does not depend on the prompt."""
        return listen(self.encoder, checked_samples(samples, rate))

    def judge(self, hearing: Hearing, prompt: Prompt, method: Method = DEFAULT_METHOD) -> Scores:
        require_speech(hearing)
        alignment = locate(prompt, hearing.phones)
        tones = tone_posteriors(hearing, alignment, self.melody_network)
        scores = Judge(hearing, method, self.templates).scores(prompt, alignment, tones)
        require_prompt(scores)
        return scores
