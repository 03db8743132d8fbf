"""One word of a sentence, to be tried again alone."""

from dataclasses import replace

from zhengyin.engine.prompt.records import Prompt, Syllable


def word_at(prompt: Prompt, index: int) -> range:
    """The syllables of the word around this one, and of the neighbours that give it its tones."""
    syllables, start, end = prompt.syllables, index, index + 1
    while start > 0 and _belong_together(syllables[start - 1], syllables[start]):
        start -= 1
    while end < len(syllables) and _belong_together(syllables[end - 1], syllables[end]):
        end += 1
    return range(start, end)


def word_prompt(prompt: Prompt, index: int) -> Prompt:
    """`word_at` as a prompt of its own. It accepts every reading that the sentence did."""
    *leading, last = (prompt.syllables[place] for place in word_at(prompt, index))
    syllables = (*leading, replace(last, after="", ends_word=True))
    text = "".join(each.text for each in syllables) or " ".join(str(each.pinyin) for each in syllables)
    return Prompt(text, syllables)


def _belong_together(first: Syllable, second: Syllable) -> bool:
    has_sandhi = first.spoken.tone != first.pinyin.tone
    return not first.after and (not first.ends_word or has_sandhi or second.spoken.tone == 5)
