"""An outcome of tuning, in words."""

from zhengyin.engine.tuning.validation import Outcome, Status

_CONCLUSIONS: dict[Status, str] = {
    "kept": "The tuning is kept, and applies to new attempts. The kiosks get it with your next class file.",
    "too few": "That is too few to tune on. Give {} more, each on another recording.",
    "unclear": "The gain could be chance, so nothing was changed. Give about {} more verdicts.",
    "no better": "Tuning does not agree with you better, so nothing was changed.",
    "inconsistent": "The verdicts follow no pattern that can be heard, so nothing was changed.",
    "harmful": "Tuning would upset too many verdicts that you did not question, so nothing was changed.",
}


def sentences(outcome: Outcome) -> list[str]:
    said = [f"Verdicts: {outcome.verdicts:,}. Recordings: {outcome.recordings:,}."]
    if outcome.before is not None and outcome.after is not None:
        said.append(
            f"Agreement with you, on recordings held back: {100 * outcome.before:.1f} % before tuning, "
            f"{100 * outcome.after:.1f} % after."
        )
    return [*said, _CONCLUSIONS[outcome.status].format(f"{outcome.more:,}")]
