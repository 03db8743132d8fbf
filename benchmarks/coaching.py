"""Measure the advice and the tone correction on a trial list (columns audio, text, pinyin, errors)."""

import argparse
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from zhengyin.engine.errors import RecordingError
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Scores
from zhengyin.engine.verdicts import DEFAULT_STRICTNESS, verdict
from zhengyin.training.trials.lists import read_list
from zhengyin.tutor.audio.files import read_audio
from zhengyin.tutor.audio.recording import Recording
from zhengyin.tutor.coaching.advice import advice, own_advice
from zhengyin.tutor.coaching.feedback import corrected_voice, judged_parts, tones_to_correct
from zhengyin.tutor.coaching.wording import LANGUAGES
from zhengyin.tutor.records.attempt import Attempt, Strictness

COMMONEST = 40


@dataclass
class Tallies:
    shares: dict[str, list[bool]] = field(default_factory=dict)
    confusions: Counter[str] = field(default_factory=Counter)
    generic: set[str] = field(default_factory=set)
    """The confusions that got only the advice for their expected sound."""
    seconds: list[float] = field(default_factory=list)

    def add(self, label: str, passed: bool) -> None:
        self.shares.setdefault(label, []).append(passed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every so many rows")
    arguments = parser.parse_args()
    scorer, tallies = Scorer(), Tallies()
    for row in read_list(arguments.list)[:: arguments.every]:
        recording = Recording(*read_audio(arguments.list.parent / row["audio"]))
        prompt = read_prompt(row["text"], row["pinyin"])
        scores = scores_of(scorer, recording, prompt)
        tallies.add("recordings scored", scores is not None)
        if scores:
            attempt = Attempt("", "", 0, "", row["text"], row["pinyin"], "mainland", scores)
            count_advice(tallies, attempt, prompt)
            planted = [int(error.split(":")[0]) for error in row["errors"].split() if ":tone" in error]
            count_corrections(tallies, scorer, attempt, recording, planted)
    commonest = [name for name, _ in tallies.confusions.most_common(COMMONEST)]
    for name in commonest:
        tallies.add("commonest confusions with advice of their own", name not in tallies.generic)
    for label, passed in tallies.shares.items():
        print(f"{label:56}{sum(passed):5} of {len(passed):<5}{sum(passed) / len(passed):7.1%}")
    lacking = [f"{name} ({tallies.confusions[name]})" for name in commonest if name in tallies.generic]
    print("Commonest without their own advice:", ", ".join(lacking) or "none")
    if tallies.seconds:
        print(f"A correction takes {1000 * sum(tallies.seconds) / len(tallies.seconds):.0f} ms of CPU")


def scores_of(scorer: Scorer, recording: Recording, prompt: Prompt) -> Scores | None:
    try:
        return scorer.score(recording.samples, recording.rate, prompt)
    except RecordingError:
        return None


def count_advice(tallies: Tallies, attempt: Attempt, prompt: Prompt) -> None:
    for index, part, found in judged_parts(attempt, Strictness()):
        if found == "wrong":
            scored = attempt.scores.syllables[index]
            advised = all(advice(prompt.syllables[index], scored, part, found, each) for each in LANGUAGES)
            own = own_advice(scored.reading, part) is not None
            tallies.add("wrong parts with advice in both languages", advised)
            tallies.add("wrong parts with their confusion's own advice", own)
            name = f"{part.kind} {part.expected}>{part.heard}"
            tallies.confusions[name] += 1
            if not own:
                tallies.generic.add(name)


def count_corrections(
    tallies: Tallies, scorer: Scorer, attempt: Attempt, recording: Recording, planted: list[int]
) -> None:
    """Only tones that are truly wrong and were marked count, since the learner is offered no others."""
    marked = tones_to_correct(attempt, Strictness())
    for index in planted:
        tallies.add("wrong tones marked wrong or doubtful", index in marked)
    caught = [index for index in planted if index in marked]
    if not caught:
        return
    start = time.process_time()
    corrected = corrected_voice(attempt, recording, Strictness())
    tallies.seconds.append(time.process_time() - start)
    after = scores_of(scorer, corrected, attempt.prompt())
    for index in caught:
        for place, part in enumerate(attempt.scores.syllables[index].parts):
            good = after and verdict(after.syllables[index].parts[place], DEFAULT_STRICTNESS) == "good"
            if part.kind == "tone":
                tallies.add("marked tones good after correction", bool(good))
            elif verdict(part, DEFAULT_STRICTNESS) == "good":
                tallies.add("their good sounds still good after correction", bool(good))


if __name__ == "__main__":
    main()
