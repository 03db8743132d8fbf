"""The baselines' acoustic models, trained on native speech when they are first needed."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import torch

from zhengyin.engine.timing import HOP, RATE
from zhengyin.training.encoder import Encoder
from zhengyin.training.fine_tuning import saved_encoder, set_loss
from zhengyin.training.methods import short_runs
from zhengyin.training.methods.mixtures import STATES_PER_PHONE, Mixtures, target_cepstra, trained_mixtures
from zhengyin.training.methods.natives import native_utterances
from zhengyin.training.methods.stages import Stages
from zhengyin.training.methods.targets import Speech, allowed_classes

MIXTURES = ("GMM", "GMM by cross-entropy")
ENCODERS = ("Pretrained encoder", "Short run, cross-entropy", "Short run, MMI")
_MIXTURE_SECONDS, _HEAD_SECONDS, _RUN_SECONDS, _DEV_SECONDS = 2700, 600, 400, 90


class FrameFit(NamedTuple):
    cross_entropy: float
    accuracy: float


class NativeModels:
    def __init__(self, speech: Path, work: Path, stages: Stages) -> None:
        """`work` is the folder in which training made the model from `speech`."""
        self._speech, self._work = speech, work
        self.inputs = [speech / "clips.tsv", work / "labels.json", work / "encoder.pt"]
        self._stages = stages.of("natives", self.inputs[:2])

    def checkpoint(self) -> Encoder:
        return saved_encoder(self._work / "encoder.pt")

    def mixtures(self, name: str) -> Mixtures:
        return self._stages.kept("mixtures", lambda: trained_mixtures(self._natives))[MIXTURES.index(name)]

    def encoder(self, name: str) -> Encoder:
        return self._stages.kept(name, lambda: self._trained(name))

    def frame_fits(self) -> dict[str, FrameFit]:
        """How well each model knows the phone at each frame of dev speech."""
        return self._stages.kept("frames", self._frame_fits)

    @cached_property
    def _natives(self) -> list[Speech]:
        return native_utterances(self._speech, self._work, "train", _MIXTURE_SECONDS)

    def _first(self, seconds: float) -> list[Speech]:
        ends = torch.tensor([len(each.features.mel) for each in self._natives]).cumsum(dim=0) * HOP / RATE
        return self._natives[: int((ends < seconds).sum()) + 1]

    def _trained(self, name: str) -> Encoder:
        if name == ENCODERS[0]:
            return short_runs.with_trained_head(self._first(_HEAD_SECONDS))
        by_frame = name == ENCODERS[1]
        criterion = short_runs.cross_entropy if by_frame else short_runs.MutualInformation(self._natives)
        return short_runs.short_run(self.encoder(ENCODERS[0]), self._first(_RUN_SECONDS), criterion)

    @torch.no_grad()
    def _frame_fits(self) -> dict[str, FrameFit]:
        dev = native_utterances(self._speech, self._work, "dev", _DEV_SECONDS)
        cepstra, allowed = torch.from_numpy(target_cepstra(dev)), allowed_classes(dev)
        logits = {
            name: self.mixtures(name)(cepstra).unflatten(1, (-1, STATES_PER_PHONE)).logsumexp(dim=2)
            for name in MIXTURES
        }
        for name in ENCODERS:
            encoder = self.encoder(name)
            logits[name] = torch.cat([short_runs.phone_logits(encoder, each.features) for each in dev])
        return {
            name: FrameFit(
                float(set_loss(each, allowed).mean()),
                float(allowed.gather(1, each.argmax(dim=1, keepdim=True)).float().mean()),
            )
            for name, each in logits.items()
        }
