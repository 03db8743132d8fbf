"""Render the course's model voice, check every clip, and ship those that pass."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from zhengyin.engine.clips import VOICE_FOLDER
from zhengyin.engine.prompt import Prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.training.voice.checking import Candidate, check
from zhengyin.training.voice.kokoro import Kokoro
from zhengyin.training.voice.renders import Renders
from zhengyin.training.voice.shipping import course_prompts, ship
from zhengyin.training.voice.takes import TAKES


def best_candidates(
    prompts: list[Prompt], renders: Renders, kokoro: Kokoro | None, *, polish: bool
) -> dict[Prompt, Candidate]:
    """With no `kokoro`, only the renders that are already there compete."""
    scorer, best = Scorer(), dict[Prompt, Candidate]()
    for number, take in enumerate(TAKES, 1):
        unclear = [prompt for prompt in prompts if prompt not in best or not best[prompt].is_clear]
        wanted = [prompt for prompt in unclear if polish or prompt not in best or best[prompt].faults]
        made = renders.make(kokoro, wanted, take) if kokoro else 0
        for prompt in unclear:
            if (samples := renders.load(prompt, take)) is not None:
                candidate = check(scorer, prompt, take, samples)
                best[prompt] = max(best.get(prompt, candidate), candidate, key=lambda each: each.merit)
        passing = sum(not candidate.faults for candidate in best.values())
        print(f"Take {number}: {len(wanted)} wanted, {made} rendered, {passing} pass so far.", flush=True)
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for the raw renders")
    parser.add_argument(
        "--voices", type=Path, help="kokoro-js's tarball; without it, nothing new is rendered"
    )
    parser.add_argument("--polish", action="store_true", help="also render again what passes only narrowly")
    parser.add_argument("--out", type=Path, default=VOICE_FOLDER)
    options = parser.parse_args()
    prompts, renders = course_prompts(), Renders(options.cache)
    kokoro = options.voices and Kokoro(options.voices, options.cache)
    best = best_candidates(prompts, renders, kokoro, polish=options.polish)
    if not best:
        parser.error(f"{options.cache} has no renders. Give --voices to make them.")
    passed = {prompt: best[prompt] for prompt in prompts if prompt in best and not best[prompt].faults}
    ship(passed, options.out)
    for prompt in prompts:
        if prompt not in passed:
            print(f"{prompt.text} has no clip.", "; ".join(best[prompt].faults) if prompt in best else "")
    voices = Counter(candidate.take.voice for candidate in passed.values())
    megabytes = sum(len(candidate.content) for candidate in passed.values()) / 1e6
    print(f"{len(passed)} of {len(prompts)} prompts pass both checks, in {megabytes:.1f} MB: {dict(voices)}")
    return int(len(passed) < len(prompts))


if __name__ == "__main__":
    sys.exit(main())
