"""The comparison's tables, in Markdown."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from zhengyin.engine.arrays import Flags
from zhengyin.engine.scores import DEFAULT_METHOD, METHODS
from zhengyin.engine.softmax import CLASSES
from zhengyin.training.methods import papers
from zhengyin.training.methods.findings import Findings, Study
from zhengyin.training.methods.folds import Result
from zhengyin.training.methods.metrics import Counts, Estimate, Metric, Reals, Tally
from zhengyin.training.trials.figures import auc

_COMMONEST, _LEAST_ERRORS = 5, 10
_CUTS: dict[str, tuple[Metric, Callable[[Result], Tally]]] = {
    "F1": (Counts.f1, lambda result: result.for_f1),
    "balanced accuracy": (Counts.balanced_accuracy, lambda result: result.for_balance),
}


def write_tables(findings: Findings, folder: Path) -> None:
    """`tables.md` has the counts of the first list only, and `counts.md` has those of all."""
    sounds, tones = (
        [each for each in studies if each.results] for studies in (findings.sounds, findings.tones)
    )
    tables = [
        _lists(findings),
        _claims(findings),
        _at_pass_mark(findings.sounds),
        *(_by_list(sounds, cut) for cut in _CUTS),
        *map(_counts, sounds[:1]),
        *map(_commonest_errors, sounds[:1]),
        _encoders(findings),
        _frames(findings),
        _tones(tones),
    ]
    for name, texts in (("tables.md", tables), ("counts.md", map(_counts, sounds + tones))):
        (folder / name).write_text("\n".join(filter(None, texts)), encoding="utf-8")


def outcome(gain: Estimate) -> str:
    """Of a claim that the gain is above 0."""
    return "held" if gain.low > 0 else "reversed" if gain.high < 0 else "not shown"


def _lists(findings: Findings) -> str:
    rows = []
    for sounds, tones in zip(findings.sounds, findings.tones, strict=True):
        row = [sounds.title, str(len(sounds.parts.speech)), str(sounds.parts.sources)]
        for parts in (sounds.parts, tones.parts):
            counts = parts.tally(parts.wrong).counts
            row += [f"{sum(counts):,.0f}", f"{counts.true_rejects + counts.false_accepts:,.0f}"]
        rows.append(row)
    return _table("Lists", ["List", "Rows scored", "Sources", "Sounds", "Wrong", "Tones", "Wrong"], rows)


def _claims(findings: Findings) -> str:
    at_pass_mark = [[_pass_mark_tallies(study)] for study in findings.sounds]
    rows = [
        _claim(claim, measure, at_pass_mark)
        for measure in papers.PASS_MARK_MEASURES
        for claim in papers.PASS_MARK_CLAIMS
    ]
    for_f1 = [
        [
            {name: result.for_f1 for name, result in each.results.items()}
            for each in (study, findings.encoders)
            if each and each.title == study.title
        ]
        for study in findings.sounds
    ]
    rows += [_claim(claim, papers.F1_MEASURE, for_f1) for claim in papers.F1_CLAIMS]
    titles = [study.title for study in findings.sounds]
    return _table(
        "Claims", ["Better", "Than", "In", "Paper's gain", *titles], [r for r in rows if any(r[4:])]
    )


def _claim(
    claim: papers.Claim, measure: papers.Measure, lists: Sequence[Sequence[Mapping[str, Tally]]]
) -> list[str]:
    """Each list is judged by the first of its sets of tallies that has both methods."""
    better, worse = claim[:: measure.sign]
    figures, cells = measure.figures, []
    for candidates in lists:
        tallies = next((each for each in candidates if {*claim} <= each.keys()), None)
        if not tallies:
            cells.append("")
        elif measure.metric is not Counts.accuracy and _too_few_errors(tallies[better]):
            cells.append("too few errors")
        else:
            gain = tallies[better].gain(tallies[worse], measure.metric)
            cells.append(f"{_interval(gain, '+')} {outcome(gain)}")
    reported = f"{figures[better] - figures[worse]:+.1f}" if {*claim} <= figures.keys() else ""
    return [*claim, measure.name, reported, *cells]


def _pass_mark_tallies(study: Study) -> dict[str, Tally]:
    return {method: study.parts.tally(study.parts.scores[method] <= papers.PASS_MARK) for method in METHODS}


def _at_pass_mark(studies: Sequence[Study]) -> str:
    rows = [
        ["The paper", m, "", "", str(papers.ACCURACY[m]), str(papers.DETECTION_COST[m]), ""] for m in METHODS
    ]
    metrics = (Counts.false_acceptance, Counts.false_rejection, Counts.accuracy, Counts.detection_cost)
    for study in studies:
        for method, scores in study.parts.scores.items():
            estimates = map(_pass_mark_tallies(study)[method].estimate, metrics)
            rows.append([study.title, method, *map(_interval, estimates), _auc(scores, study.parts.wrong)])
    header = ["List", "Method", "False acceptance", "False rejection", "Accuracy", "Detection cost", "AUC"]
    return _table(f"Dong and Xie's figures, at a threshold of {papers.PASS_MARK}", header, rows)


def _by_list(studies: Sequence[Study], cut: str) -> str:
    paper = ["Paper"] * (cut == "F1")
    rows = [
        [name, *(str(papers.F1.get(name, "")) for _ in paper), *(_cell(each, name, cut) for each in studies)]
        for name in _names(studies)
    ]
    return _table(f"Sounds: {cut}", ["Method", *paper, *(each.title for each in studies)], rows)


def _tones(studies: Sequence[Study]) -> str:
    columns = [(each, cut) for cut in _CUTS for each in studies]
    # Tones compete only with tones, so separating initials from finals changes nothing.
    names = [name for name in _names(studies) if name not in ("gop1", "gop2")]
    rows = [[name, *(_cell(each, name, cut) for each, cut in columns)] for name in names]
    return _table("Tones", ["Method", *(f"{each.title}: {cut}" for each, cut in columns)], rows)


def _cell(study: Study, name: str, cut: str) -> str:
    """With a mark if the method is clearly above or below the default."""
    metric, tally_of = _CUTS[cut]
    tally = tally_of(study.results[name])
    gain = tally.gain(tally_of(study.results[DEFAULT_METHOD]), metric)
    mark = "" if _too_few_errors(tally) else {"held": " ▲", "reversed": " ▼"}.get(outcome(gain), "")
    return _interval(tally.estimate(metric)) + mark


def _too_few_errors(tally: Tally) -> bool:
    """Draws from a handful of errors all look alike, so their interval is too narrow to judge by."""
    return bool(tally.counts.true_rejects + tally.counts.false_accepts < _LEAST_ERRORS)


def _counts(study: Study) -> str:
    rows = []
    for name, result in study.results.items():
        counts = result.for_f1.counts
        shares = (np.asarray(result.training_f1), counts.precision(), counts.recall(), counts.accuracy())
        rows.append([name, *map(_percent, shares), *(f"{n:.0f}" for n in counts), f"{counts.kappa():.2f}"])
    header = ["Method", "F1 in training", "Precision", "Recall", "Accuracy", "TA", "FR", "FA", "TR", "Kappa"]
    return _table(f"Huang's counts: {study.parts.group} in {study.title}", header, rows)


def _commonest_errors(study: Study) -> str:
    parts, rows = study.parts, []
    wrong, scores = parts.wrong, parts.scores["gop1"]
    beside_error = np.bincount(parts.recording, wrong)[parts.recording] > wrong
    for phone, count in Counter(parts.expected[wrong].tolist()).most_common(_COMMONEST):
        own = parts.expected == phone
        shares = (
            *(_share(scores[own & side] < 0.5) for side in (wrong, ~wrong)),
            *(_share(wrong[own & side]) for side in (beside_error, ~beside_error)),
        )
        rows.append([CLASSES[phone], str(own.sum()), str(count), _auc(scores[own], wrong[own]), *shares])
    header = ["Phone", "Parts", "Wrong", "AUC of gop1", "Heard as another: if wrong", "If right"]
    header += ["Wrong: if the recording has another error", "If not"]
    return _table(f"The commonest errors in {study.title}", header, rows)


def _encoders(findings: Findings) -> str:
    if not (study := findings.encoders):
        return ""
    rows = [
        [
            name,
            str(papers.F1[name]),
            _percent(result.training_f1),
            *(_interval(tally_of(result).estimate(metric)) for metric, tally_of in _CUTS.values()),
        ]
        for name, result in study.results.items()
    ]
    size = f"{len(study.parts.speech)} recordings of {study.title}, with {study.parts.wrong.sum()} errors"
    return _table(f"Encoders: {size}", ["Method", "Paper", "F1 in training", "F1", "Balanced accuracy"], rows)


def _frames(findings: Findings) -> str:
    rows = [
        [name, f"{fit.cross_entropy:.2f}", _percent(fit.accuracy)]
        for name, fit in findings.frame_fits.items()
    ]
    return _table("Frames of dev natives", ["Model", "Cross-entropy", "Phones right"], rows)


def _names(studies: Sequence[Study]) -> list[str]:
    return list(studies[0].results) if studies else []


def _auc(scores: Reals, wrong: Flags) -> str:
    return _percent(auc(scores[~wrong].tolist(), scores[wrong].tolist())) if 0 < wrong.mean() < 1 else ""


def _share(flags: Flags) -> str:
    return _percent(float(flags.mean())) if len(flags) else ""


def _percent(share: float | Reals) -> str:
    return "" if np.isnan(share) else f"{100 * share:.1f}"


def _interval(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (100 * each for each in estimate)
    return "" if np.isnan(value) else f"{value:{sign}z.1f} ({low:z.1f}, {high:z.1f})"


def _table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Nothing if there are no rows."""
    head, *lines = (
        "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in (header, *rows)
    )
    return "\n".join([f"### {title}", "", head, "|" + "---|" * len(header), *lines, ""]) if lines else ""
