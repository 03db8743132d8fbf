"""Every method on every list, written out as tables and plots."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import torch

from zhengyin.engine.errors import ZhengyinError
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.timing import FRAME_SECONDS
from zhengyin.training.methods import catalogue
from zhengyin.training.methods.findings import Findings, Study
from zhengyin.training.methods.folds import cross_validate
from zhengyin.training.methods.native_models import NativeModels
from zhengyin.training.methods.parts import Parts
from zhengyin.training.methods.plots import write_plots
from zhengyin.training.methods.recordings import Recording, hear
from zhengyin.training.methods.stages import Stages
from zhengyin.training.methods.tables import write_tables
from zhengyin.training.trials.figures import Examiner
from zhengyin.training.trials.lists import read_rows

_FOLDS = 5
_ENCODER_SECONDS, _ENCODER_FOLDS = 400, 2


@contextmanager
def _denormals_flushed() -> Iterator[None]:
    """Far-off Gaussians would otherwise crawl. The switch is the processor's, so it is put back."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_denormals_flushed()
def compare(
    lists: Sequence[Path],
    folder: Path,
    model: Path,
    corpus: Sequence[Path] | None = None,
    real: Collection[str] = (),
) -> Findings:
    """`corpus` is the speech and work folders that trained `model`. `real` names the lists of real errors."""
    if unknown := set(real) - {path.stem for path in lists}:
        raise ZhengyinError(f"No list is called {min(unknown)}. Name a list by its file, without the suffix.")
    rows = [read_rows(path) for path in lists]
    scorer, kept = Scorer(threads=torch.get_num_threads(), model=model), Stages(folder / "stages")
    models = NativeModels(corpus[0], corpus[1], kept) if corpus else None
    sounds, tones, encoders = [], [], None
    for path, own in zip(lists, rows, strict=True):
        shared_name = sum(each.stem == path.stem for each in lists) > 1
        title = (str(path) if shared_name else path.stem) + (
            " (real)" if path.stem in real else " (made)" if real else ""
        )
        inputs = [*sorted(filter(Path.is_file, model.iterdir())), path, *(row.audio for row in own)]
        stages = kept.of(path.stem, inputs)
        recordings = stages.kept("recordings", partial(hear, Examiner(scorer), own))
        if not any(each.heard for each in recordings):
            raise ZhengyinError(f"No recording in {path} could be scored.")
        sounds.append(Study(title, Parts(recordings, "sounds")))
        tones.append(Study(title, Parts(recordings, "tones")))
        for study in (sounds[-1], tones[-1]):
            _run(study, catalogue.methods(study.parts, scorer), stages.of(study.parts.group), _FOLDS)
        if models:
            _run(
                sounds[-1],
                catalogue.mixture_methods(sounds[-1].parts, models),
                stages.of("mixtures", models.inputs),
                _FOLDS,
            )
            if not encoders and sounds[-1].results:
                encoders = Study(title, Parts(_sample(recordings), "sounds"))
                entries = catalogue.encoder_methods(encoders.parts, scorer, models)
                _run(encoders, entries, stages.of("encoders", models.inputs), _ENCODER_FOLDS)
    findings = Findings(sounds, tones, encoders, models.frame_fits() if models else {})
    write_tables(findings, folder)
    write_plots(findings, scorer.templates, folder)
    return findings


def _run(study: Study, entries: Iterable[catalogue.Entry], stages: Stages, folds: int) -> None:
    parts = study.parts
    if len(np.unique(parts.source[parts.wrong])) < 2:
        return
    for family, name, learner, cut in entries:
        study.results[name] = stages.kept(name, partial(cross_validate, learner, parts, folds, cut=cut))
        study.families[name] = family


def _sample(recordings: Sequence[Recording]) -> list[Recording]:
    """As many, drawn at random, as the encoders have time for."""
    heard = [(each, len(each.heard.hearing.places)) for each in recordings if each.heard]
    order = np.random.default_rng(0).permutation(len(heard))
    ends = np.cumsum([heard[index][1] for index in order]) * FRAME_SECONDS
    return [heard[index][0] for index in order[: np.searchsorted(ends, _ENCODER_SECONDS) + 1]]
