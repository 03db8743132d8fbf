"""Telling characters, pinyin and meaning apart in what a teacher typed."""

import re
import unicodedata
from functools import lru_cache
from itertools import product

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import read_prompt, readings_of, to_script
from zhengyin.engine.prompt.pinyin import is_pinyin
from zhengyin.tutor.lessons.records import Entry

MAX_LINE = 20_000

_HAN = "〇㐀-鿿豈-﫿⺀-⿕\U00020000-\U000323af"
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏɑɡḀ-ỿ\u0300-\u036fㄅ-ㄫˉˊˇˋ˙"
_HAS_HAN = re.compile(f"[{_HAN}]")
_WORD = re.compile(rf"[{_LETTER}](?:[{_LETTER}0-5]|(?<=[nlNL]u):|(?:['’‘ʼ`´·-]|//)(?=[{_LETTER}]))*")
_ONLY_PINYIN_HAS = re.compile("[āēīōūǖǘǚǜǎěǐǒǔăĕĭŏŭㄅ-ㄫ]|(?:[aeiouüv:r]|[aeiou]ng?)[1-5]", re.IGNORECASE)
_ACCENT = re.compile("[áéíóúàèìòùńňǹḿ]", re.IGNORECASE)

# A Latin word that belongs to a Chinese sentence, as in 卡拉OK. It has no tone.
_FOREIGN = r"(?![A-Za-z:]*[aeiouvngr:][1-5])[A-Za-z][A-Za-z0-9-]{0,30}+"
_INSIDE = r"(?:[0-9０-９，。！？、；：…“”‘’《》「」『』·～%％¥￥$.,!?:;\"]|(?<! )[-—/]| (?! ))"
_SENTENCE = re.compile(
    rf"[“‘《「『¥￥$]?(?:(?<![{_LETTER}0-9])(?:[A-Z]{{1,5}}|[0-9０-９][0-9０-９.:,%]{{0,20}} ?|{_FOREIGN}))?"
    rf"[{_HAN}]"
    rf"(?:{_INSIDE}{{0,40}}+(?:{_FOREIGN}(?: {_FOREIGN})?[ ，、]?)?[{_HAN}]|[(（][{_HAN}]+[)）])*+"
    rf"(?: ?[0-9](?:[0-9.:-]*[0-9])?%?(?![{_LETTER}.])|[A-Z]+(?![{_LETTER}0-9])| ?{_FOREIGN}(?=[。！？]))?"
    r"[。！？…”’》」』.!?]*"
)
_RUBY = re.compile(rf"(?<=[{_HAN}])[(（\[]([{_LETTER}1-5:' ]+)[)）\]] ?")
_OTHER_SCRIPT = re.compile(rf"([{_HAN}]+) ?[(（\[/|]? ?([{_HAN}-]+)[)）\]]?")
_SEPARATOR = re.compile(rf"[\t=|/{_HAN}]|\s\s|\s[-–—]")
_BRACKET = re.compile(r"[()（）\[\]【】]")
_MOST_TONELESS = 5
_LEADING = re.compile(r"^(?:[\s,;:=|/.!?，；：、。)）\]】*”》」]|[-–—→]+|[(（\[【]\s*[)）\]】])+")
_TRAILING = " \t,;:=|/，；：、(（[【*-–—→"
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b\u200e\u200f\u2060\ufeff\u00ad\ud800-\udfff]")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ue000-\uf8ff\xa0]")


def visible(text: str) -> str:
    """Composed accents, and none of the control characters that exports and web pages leave."""
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", _INVISIBLE.sub("", text))).strip()


def tidy(text: str) -> str:
    return " ".join(visible(text).split())


def has_characters(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


@lru_cache(maxsize=16384)
def has_tones(text: str) -> bool:
    """Whether some word is meant as pinyin with a tone, even if misspelt. French accents do not count."""
    return bool(_ONLY_PINYIN_HAS.search(text)) or any(
        _ACCENT.search(word) and is_pinyin(word) for word in _WORD.findall(text)
    )


def spells(text: str, pinyin: str) -> bool:
    """Whether `pinyin` is a reading of `text`, tones aside. "she" is pinyin, but not of 她."""
    try:
        syllables = read_prompt(text, pinyin).syllables
    except PromptError:
        return False
    known = ((syllable.pinyin.letters, readings_of(syllable.text)) for syllable in syllables)
    return bool(text and pinyin) and all(
        letters in (reading.letters for reading in readings) for letters, readings in known if readings
    )


def one_script(text: str) -> str:
    """谢谢[謝謝] and 谢谢/謝謝 are one word. Pleco writes a dash for a character that does not change."""
    pair = _OTHER_SCRIPT.fullmatch(text) if re.search(r"[ (（\[/|]", text) else None
    if bracketed := re.fullmatch(r"([^\[\]]+)\[([^\[\]]+)\]", text):
        return bracketed[1] if len(bracketed[1]) == len(bracketed[2]) else text
    if pair and pair[1] != pair[2] and to_script(pair[1], "simplified") == to_script(pair[2], "simplified"):
        return pair[1]
    return text


def split_line(line: str) -> Entry | None:
    """The prompt in a line such as `你好 (nǐ hǎo) - hello`, in any order. None if there is none."""
    if len(ruby := [found for found in _RUBY.findall(line) if is_pinyin(found)]) > 1:
        entry = split_line(_RUBY.sub(lambda found: "" if found[1] in ruby else found[0], line))
        return entry and Entry(entry.text, " ".join(ruby), entry.meaning)
    sentence = _SENTENCE.search(line)
    if sentence is None:
        pinyin, meaning = split_gloss("", line)
        return Entry("", pinyin, meaning) if pinyin else None
    before, text, after = line[: sentence.start()], sentence[0], line[sentence.end() :]
    if (other := re.match(r" ?[\[【][^\[\]【】]+[\]】]", after)) and has_characters(other[0]):
        bracketed = f"{text}[{other[0].strip()[1:-1]}]"
        after = after[other.end() :] if one_script(bracketed) == text else after
    text = one_script(text)
    pinyin, after = split_gloss(text, after)
    if pinyin:
        before = _trimmed(before)
    else:
        pinyin, before = split_gloss(text, before)
    return Entry(text, pinyin, " ".join(filter(None, (before, after))))


def split_gloss(text: str, gloss: str, toneless: bool = True) -> tuple[str, str]:
    """The pinyin of `text` within `gloss`, and the rest, which is its meaning."""
    words = list(_WORD.finditer(gloss))
    toned = next((index for index, word in enumerate(words) if has_tones(word[0])), None)
    if toned is not None:
        start, end = _toned_span(text, gloss, words, toned)
    elif toneless and text and words and is_pinyin(words[0][0]):
        start = words[0].start()
        ends = (word.end() for word in _phrase(text, gloss, words[: len(text)]))
        end = next((e for e in ends if gloss[start:e].islower() and spells(text, gloss[start:e])), start)
    else:
        start = end = 0
    if start == end:
        return "", _trimmed(gloss)
    return gloss[start:end], " ".join(filter(None, (_trimmed(gloss[:start]), _trimmed(gloss[end:]))))


def _phrase(text: str, gloss: str, words: list[re.Match[str]]) -> list[re.Match[str]]:
    """As many of `words` as could be one phrase of pinyin, with any Latin names inside it."""
    phrase = words[:1]
    for word in words[1:]:
        between = gloss[min(phrase[-1].end(), word.end()) : max(phrase[-1].start(), word.start())]
        if _SEPARATOR.search(between) or (_BRACKET.search(between) and not _BRACKET.search(text)):
            break
        if not (has_tones(word[0]) or is_pinyin(word[0]) or word[0] in text):
            break
        phrase.append(word)
    return phrase


def _toned_span(text: str, gloss: str, words: list[re.Match[str]], first: int) -> tuple[int, int]:
    """Toneless words at either end are neutral tones while characters lack a syllable, and then English."""
    phrase = _phrase(text, gloss, words[first:])
    last = max(index for index, word in enumerate(phrase) if has_tones(word[0]))
    if not text:
        ends_clause = not _WORD.match(gloss[phrase[-1].end() :].removeprefix(" "))
        return phrase[0].start(), phrase[-1 if ends_clause else last].end()
    if last and phrase[last][0] == phrase[0][0] and phrase[0][0].istitle() and spells(text, phrase[0][0]):
        return phrase[0].span()  # a name as its own meaning: 北京 Běijīng Běijīng
    starts = [word.start() for word in _edges(text, _phrase(text, gloss, words[first::-1]))]
    ends = [word.end() for word in _edges(text, phrase[last:])]
    if len(starts) + len(ends) == 2:
        return starts[0], ends[0]
    fitting = (span for span in product(starts, ends) if spells(text, gloss[slice(*span)]))
    return next(fitting, (starts[0], ends[0]))  # a misspelling fits nowhere, and is reported later


def _edges(text: str, outward: list[re.Match[str]]) -> list[re.Match[str]]:
    """The words at which the pinyin may stop. It takes in those that the text has too, as in T恤."""
    following = [*(word[0] in text for word in outward[1:]), False]
    return [word for word, shared in zip(outward, following, strict=True) if not shared][:_MOST_TONELESS]


def _trimmed(meaning: str) -> str:
    meaning = _LEADING.sub("", meaning).rstrip(_TRAILING)
    if enclosed := re.fullmatch(r"[(（\[“\"]([^()（）\[\]“”\"]*)[)）\]”\"]", meaning):
        return enclosed[1]
    return meaning[:-1] if meaning[-1:] in (")", "）") and not re.search("[(（]", meaning) else meaning
