from pathlib import Path

import numpy as np
import pytest

from zhengyin.engine.clips import VOICE_FOLDER, clip_name
from zhengyin.engine.opus import decode_clip, encode_clip
from zhengyin.engine.prompt import read_prompt
from zhengyin.engine.scorer import Scorer
from zhengyin.engine.scores import Span
from zhengyin.training.voice.__main__ import best_candidates
from zhengyin.training.voice.checking import Candidate, check
from zhengyin.training.voice.contours import OCTAVES_PER_LEVEL, phrase_levels
from zhengyin.training.voice.kokoro import RATE
from zhengyin.training.voice.phonemes import spell
from zhengyin.training.voice.pitch_check import has_tone, track_levels
from zhengyin.training.voice.renders import Renders
from zhengyin.training.voice.shipping import course_prompts, ship
from zhengyin.training.voice.takes import TAKES


def buzz(tone: int) -> np.ndarray:
    levels = np.repeat(phrase_levels([tone], np.array([[0, 28]]), 28), RATE // 80)
    phase = 2 * np.pi * np.cumsum(220 * np.exp2((levels - 3) * OCTAVES_PER_LEVEL)) / RATE
    return sum(0.2 * np.sin(harmonic * phase) / harmonic for harmonic in range(1, 6)).astype(np.float32)


@pytest.mark.parametrize("tone", [1, 2, 3, 4])
def test_the_pitch_check_takes_a_tone_for_itself_alone(tone: int) -> None:
    levels = track_levels(buzz(tone), RATE, 220)
    assert [other for other in range(1, 6) if has_tone(levels, Span(0, 0.35), other, None)] == [tone]


def test_a_clip_with_another_tone_fails_both_checks() -> None:
    scorer, (samples, _) = Scorer(), decode_clip((VOICE_FOLDER / clip_name(read_prompt("书"))).read_bytes())
    right, wrong = (check(scorer, read_prompt(text), TAKES[0], samples).faults for text in "书树")
    assert right == ()
    assert wrong == ("shu4: tone wrong, heard 1", "shu4: the pitch track is not tone 4")


def test_a_later_take_replaces_one_that_fails(tmp_path: Path) -> None:
    prompt, renders = read_prompt("书"), Renders(tmp_path)
    for take, text in zip(TAKES, "十书", strict=False):
        renders.save(prompt, take, decode_clip((VOICE_FOLDER / clip_name(read_prompt(text))).read_bytes())[0])
    best = best_candidates([prompt], renders, None, polish=False)[prompt]
    assert best.take == TAKES[1]


def test_spelling_follows_sandhi_and_erhua() -> None:
    spelled = [
        "".join(str(spell(each)) for each in read_prompt(text).syllables) for text in ("你好", "一点儿")
    ]
    assert spelled == ["ni↗xau↓ ", "i↘tjɑɹ "]
    assert all(spell(syllable).final for prompt in course_prompts() for syllable in prompt.syllables)


def test_shipping_drops_stale_clips_and_leaves_unchanged_ones_alone(tmp_path: Path) -> None:
    def passed(*texts: str) -> dict:
        return {read_prompt(text): Candidate(TAKES[0], encode_clip(buzz(1), RATE), (), 1) for text in texts}

    ship(passed("妈", "八"), tmp_path)
    first = (tmp_path / clip_name(read_prompt("妈"))).read_bytes()
    ship(passed("妈"), tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("*.opus")] == [first]
