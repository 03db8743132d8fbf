"""Pleco's XML export. Its text export is an ordinary word list."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from zhengyin.tutor.errors import LessonError
from zhengyin.tutor.lessons.records import Entry, Row
from zhengyin.tutor.tables.records import check_rows

_MOST_TAGS_A_CARD = 30


def is_xml(text: str) -> bool:
    return text.lstrip().startswith(("<?xml", "<plecoflash", "<!DOCTYPE"))


def read_pleco(text: str, lesson: str, source: str) -> list[Row]:
    """A row for each category that a card is in."""
    check_rows(max(text.count("</card>"), text.count("<") // _MOST_TAGS_A_CARD), source)
    rows = [
        Row(line, category, _entry(card))
        for line, card in _cards(text, source)
        for category in [tag.get("category") or lesson for tag in card.findall("catassign")] or [lesson]
    ]
    check_rows(len(rows), source)
    return rows


def _entry(card: Element) -> Entry:
    headword = card.findtext("entry/headword[@charset='sc']") or card.findtext("entry/headword", "")
    pinyin = card.findtext("entry/pron[@type='hypy']") or card.findtext("entry/pron", "")
    return Entry(headword, pinyin, card.findtext("entry/defn", ""))


def _cards(text: str, source: str) -> list[tuple[int, Element]]:
    """Built on expat itself, because ElementTree forgets line numbers."""
    cards = []
    parser, builder = expat.ParserCreate(), TreeBuilder()
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = builder.start(tag, attributes)
        if tag == "card":
            cards.append((parser.CurrentLineNumber + blank_lines, element))

    def refuse_entities(*_: object) -> None:
        raise LessonError(f"{source} declares XML entities, which could expand without limit.")

    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_entities
    try:
        parser.Parse(text.lstrip().encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        raise LessonError(
            f"{source} is damaged at line {error.lineno + blank_lines}: {expat.ErrorString(error.code)}. "
            "Export it from Pleco again."
        ) from error
    if builder.close().tag != "plecoflash":
        raise LessonError(f"{source} is XML, but not a Pleco export. Save it as XLSX, CSV or plain text.")
    return cards
