"""The course's prompts in, and the folder of clips out."""

import csv
import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import numpy as np

from zhengyin.engine.clips import CLIP_SUFFIX, clip_name
from zhengyin.engine.opus import decode_clip
from zhengyin.engine.prompt import Prompt, read_prompt
from zhengyin.training.voice.checking import Candidate


def course_prompts() -> list[Prompt]:
    """One prompt for each clip that the built-in lessons need."""
    paths = sorted(Path(str(files("zhengyin.assets") / "lessons")).glob("*.zhengyin"))
    prompts = (
        read_prompt(entry["text"], entry.get("pinyin", ""))
        for path in paths
        for lesson in json.loads(path.read_bytes())["lessons"]
        for entry in lesson["entries"]
    )
    return list({clip_name(prompt): prompt for prompt in prompts}.values())


def ship(passed: Mapping[Prompt, Candidate], folder: Path) -> None:
    """Leave these clips in `folder` and no others, with a table that says what each is."""
    folder.mkdir(parents=True, exist_ok=True)
    clips = {folder / clip_name(prompt): candidate.content for prompt, candidate in passed.items()}
    for stale in set(folder.glob(f"*{CLIP_SUFFIX}")) - set(clips):
        stale.unlink()
    for path, content in clips.items():
        # Ogg numbers each stream at random, so the same sound written again would swell the history.
        if not (path.exists() and np.array_equal(decode_clip(path.read_bytes())[0], decode_clip(content)[0])):
            path.write_bytes(content)
    with (folder / "clips.tsv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t", lineterminator="\n")
        table.writerow(("audio", "text", "pinyin", "speaker", "lowest score"))
        for prompt, clip in passed.items():
            pinyin = " ".join(str(syllable.pinyin) for syllable in prompt.syllables)
            table.writerow(
                (clip_name(prompt), prompt.text, pinyin, clip.take.voice, f"{clip.lowest_score:.2f}")
            )
