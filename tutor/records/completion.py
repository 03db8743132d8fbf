"""How much of a lesson a learner has done, and how well."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from zhengyin.tutor.lessons.records import Lesson
from zhengyin.tutor.records.prompts import PromptKey, prompt_key, wording


@dataclass(frozen=True, slots=True)
class Completion:
    attempted: int
    prompts: int
    mark: float | None
    """The mean, over the prompts attempted, of the best mark for each."""

    @property
    def percent(self) -> int:
        return 100 * self.attempted // self.prompts if self.prompts else 0

    @property
    def done(self) -> bool:
        return self.percent == 100


class Syllabus:
    """A lesson's prompts. An attempt at one counts wherever it was made, and whatever its punctuation."""

    def __init__(self, prompts: Iterable[PromptKey]) -> None:
        distinct = {(wording(text or pinyin), pinyin) for text, pinyin in prompts}
        readings = Counter(word for word, _ in distinct)
        # Pinyin only tells 长 cháng from 长 zhǎng, so that a corrected reading keeps its attempts.
        self._prompts = {(word, wording(pinyin) if readings[word] > 1 else "") for word, pinyin in distinct}

    @classmethod
    def of(cls, lesson: Lesson) -> "Syllabus":
        repeats = Counter(wording(entry.text) for entry in lesson.entries)
        return cls(
            (entry.text, "")
            if entry.text and repeats[wording(entry.text)] == 1
            else prompt_key(entry.prompt())
            for entry in lesson.entries
        )

    def __contains__(self, prompt: PromptKey) -> bool:
        return not self._prompts.isdisjoint(_aliases(*prompt))

    def completion(self, best: Mapping[PromptKey, int]) -> Completion:
        """`best` is what `best_marks` gave."""
        marks = [best[prompt] for prompt in self._prompts if prompt in best]
        return Completion(len(marks), len(self._prompts), fmean(marks) if marks else None)


def best_marks(marks: Iterable[tuple[PromptKey, int]]) -> dict[PromptKey, int]:
    best: dict[PromptKey, int] = defaultdict(int)
    for prompt, mark in marks:
        for alias in _aliases(*prompt):
            best[alias] = max(best[alias], mark)
    return dict(best)


@lru_cache(maxsize=10_000)
def _aliases(text: str, pinyin: str) -> tuple[PromptKey, PromptKey]:
    return (wording(text or pinyin), ""), (wording(text or pinyin), wording(pinyin))
