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
from zhengyin.engine.softmax import SoftmaxLayer
from zhengyin.engine.sound_quality import require_clear_sound
from zhengyin.engine.templates import MODEL_FOLDER, Templates
from zhengyin.engine.tones import melody_posteriors
from zhengyin.engine.tuning.records import Tuning

__all__ = ["MAX_SECONDS", "Scorer"]


class Scorer:
    """Holds the model. Several threads may share one."""

    def __init__(self, threads: int = 1, model: Path = MODEL_FOLDER) -> None:
        """`threads` work on each recording. `model` is a folder that training wrote."""
        self.encoder = load_network(model / ENCODER_FILE, threads)
        self.softmax = SoftmaxLayer.load(model)
        self.melody_network = load_network(model / MELODY_FILE)
        self.templates = Templates.load(model)

    def score(
        self,
        samples: ArrayLike,
        rate: float,
        prompt: Prompt,
        method: Method = DEFAULT_METHOD,
        tuning: Tuning | None = None,
    ) -> Scores:
        """Score one channel of samples, with a full scale of 1, or raise RecordingError with the reason."""
        return self.judge(self.listen(samples, rate), prompt, method, tuning)

    def listen(self, samples: ArrayLike, rate: float, earlier: Hearing | None = None) -> Hearing:
        """The slow half of `score`, which does not depend on the prompt.

        While a recording grows, give what this last returned as `earlier`, and only the end is heard again.
        """
        signal = checked_samples(samples, rate)
        require_clear_sound(signal)
        return listen(self.encoder, self.softmax, signal, earlier)

    def judge(
        self, hearing: Hearing, prompt: Prompt, method: Method = DEFAULT_METHOD, tuning: Tuning | None = None
    ) -> Scores:
        """A tuning changes scores only: alignment and refusals stay the model's own."""
        judge = self.align(hearing, prompt)
        scores = judge.scores(method, self.templates)
        require_prompt(scores)
        return judge.scores(method, self.templates, tuning) if tuning else scores

    def align(self, hearing: Hearing, prompt: Prompt) -> Judge:
        """The first half of `judge`. The result's `segments` are what tuning learns from."""
        require_speech(hearing)
        alignment = locate(prompt, hearing.phones)
        return Judge(hearing, prompt, alignment, melody_posteriors(hearing, alignment, self.melody_network))
