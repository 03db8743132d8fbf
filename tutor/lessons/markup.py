"""The HTML of flashcards, as plain text."""

import html
import re

_HIDDEN = re.compile(r"<(style|script|rp)\b.{0,5000}?</\1>|\[sound:[^\[\]]*\]", re.DOTALL | re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")


def has_markup(text: str) -> bool:
    return "[sound:" in text or "&nbsp;" in text or _TAG.search(text) is not None


def without_markup(text: str) -> str:
    """A line break becomes a tab, and ruby becomes 你[nǐ]."""
    text = _CLOZE.sub(r"\1", _HIDDEN.sub("", text)).replace("<rt>", "[").replace("</rt>", "]")
    return html.unescape(_TAG.sub("", _BREAK.sub("\t", text))).strip()
