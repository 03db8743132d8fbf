"""Telling characters, pinyin and meaning apart in what a teacher typed."""

import re
import unicodedata

from zhengyin.engine.errors import PromptError
from zhengyin.engine.prompt import read_prompt, readings_of, to_script
from zhengyin.engine.prompt.pinyin import is_pinyin, parse_pinyin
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
    rf"[“‘《「『¥￥$]?(?:(?<![{_LETTER}0-9])(?:[A-Z]{{1,5}}|[0-9０-９][0-9０-９.:,%]{{0,20}} ?|{_FOREIGN}))?[{_HAN}]"
    rf"(?:{_INSIDE}{{0,40}}+(?:{_FOREIGN}(?: {_FOREIGN})?[ ，、]?)?[{_HAN}]|[(（][{_HAN}]+[)）])*+"
    rf"(?: ?[0-9](?:[0-9.:-]*[0-9])?%?(?![{_LETTER}.])|[A-Z]+(?![{_LETTER}0-9])| ?{_FOREIGN}(?=[。！？]))?"
    r"[。！？…”’》」』.!?]*"
)
_RUBY = re.compile(rf"(?<=[{_HAN}])[(（\[]([{_LETTER}1-5:' ]+)[)）\]] ?")
_OTHER_SCRIPT = re.compile(rf"([{_HAN}]+) ?[(（\[/|]? ?([{_HAN}-]+)[)）\]]?")
_BETWEEN_WORDS = re.compile(r"[,.!?;:，。！？、…“”\"]* ?[“\"]?")
_LEADING = re.compile(r"^(?:[\s,;:=|/.!?，；：、。)）\]】*]|[-–—→]+|[(（\[【]\s*[)）\]】])+")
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


def has_tones(text: str) -> bool:
    """Whether some word is meant as pinyin with a tone, even if misspelt. French accents do not count."""
    return bool(_ONLY_PINYIN_HAS.search(text)) or any(
        _ACCENT.search(word) and is_pinyin(word) for word in _WORD.findall(text)
    )


def spells(text: str, pinyin: str) -> bool:
    """Whether `pinyin` is a reading of `text`, tones aside. "she" is pinyin, but not of 她."""
    try:
        given, syllables = parse_pinyin(pinyin), read_prompt(text).syllables
    except PromptError:
        return False
    return len(given) == len(syllables) and all(
        reading.letters == syllable.pinyin.letters
        or any(reading.letters == other.letters for other in readings_of(syllable.text[:1]))
        for reading, syllable in zip(given, syllables, strict=True)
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
    if toned is None and not (toneless and text and words and is_pinyin(words[0][0])):
        return "", _trimmed(gloss)
    first = toned or 0
    run = _run_of_pinyin(gloss, words[first:])
    start = words[first].start()
    if toned is None:
        ends = (word.end() for word in run if gloss[start : word.end()].islower())
        end = next((end for end in ends if spells(text, gloss[start:end])), None)
    else:
        end = _end_of_pinyin(text, gloss, run)
    if end is None:
        return "", _trimmed(gloss)
    meaning = " ".join(filter(None, (_trimmed(gloss[:start]), _trimmed(gloss[end:]))))
    return gloss[start:end], meaning


def _run_of_pinyin(gloss: str, words: list[re.Match[str]]) -> list[re.Match[str]]:
    """The first words that could be one phrase of pinyin, with any Latin names inside it."""
    run = words[:1]
    for word in words[1:]:
        could_be = has_tones(word[0]) or is_pinyin(word[0]) or not word[0].islower()
        if not could_be or not _BETWEEN_WORDS.fullmatch(gloss, run[-1].end(), word.start()):
            break
        run.append(word)
    return run


def _end_of_pinyin(text: str, gloss: str, run: list[re.Match[str]]) -> int:
    """Toneless words at the end are neutral tones while characters lack a syllable, and then English."""
    start = run[0].start()
    last = max(index for index, word in enumerate(run) if has_tones(word[0]))
    for index in range(last + 1, len(run)):
        if not run[index][0].islower() and run[index][0] not in text:
            run = run[:index]
            break
    if not text:
        closed = not _WORD.match(gloss[run[-1].end() :].removeprefix(" "))
        return run[-1 if closed else last].end()
    if len(run) > 1:
        try:
            wanted = len(read_prompt(text).syllables)
            for index, word in enumerate(run):
                # A name may come again as its own meaning: 北京 Běijīng Běijīng.
                complete = index >= last or (run[index + 1][0] == run[0][0] and run[0][0].istitle())
                if complete and len(parse_pinyin(gloss[start : word.end()])) >= wanted:
                    named = index + 1 < len(run) and run[index + 1][0] in text
                    return run[index + named].end()
        except PromptError:
            pass  # the row is checked as a whole later, with a message that names the place
    return run[last].end()


def _trimmed(meaning: str) -> str:
    meaning = _LEADING.sub("", meaning).rstrip(_TRAILING)
    if enclosed := re.fullmatch(r"[(（\[“\"]([^()（）\[\]“”\"]*)[)）\]”\"]", meaning):
        return enclosed[1]
    return meaning[:-1] if meaning[-1:] in (")", "）") and not re.search("[(（]", meaning) else meaning
