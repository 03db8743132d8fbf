"""A file's bytes, text and tables."""

from pathlib import Path

import webencodings
from chardetng_py import EncodingDetector

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.tables.delimited import split_table
from zhengyin.tutor.tables.headings import Headings
from zhengyin.tutor.tables.records import MAX_BYTES, MEGABYTE, Table, check_size
from zhengyin.tutor.tables.workbook import is_workbook, read_workbook

_BOTH_CHINESE_SCRIPTS = b"sg"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"SQLite format": "a database",
}


def read_tables(path: Path, headings: Headings) -> list[Table]:
    """Each visible sheet of a workbook, or the one table of a text file."""
    content = read_content(path)
    if is_workbook(content):
        return read_workbook(content, path.name)
    return [split_table(decode(content, path.name), headings, path.name)]


def read_content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TableError(f"{path} cannot be opened: {error.strerror}.") from error
    check_size(len(content), path.name)
    for signature, kind in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise TableError(f"{path.name} is {kind}. Save it as XLSX, CSV or plain text.")
    return content


def decode(content: bytes, source: str) -> str:
    """A word or two of GBK may also be good Big5, so the text must not depend on where it is from."""
    detector = EncodingDetector()
    detector.feed(content[:MEGABYTE], last=len(content) <= MEGABYTE)
    guesses = {detector.guess(tld=region, allow_utf8=True) for region in (None, _BOTH_CHINESE_SCRIPTS)}
    texts: set[str] = {webencodings.decode(content, webencodings.lookup(g) or "ascii")[0] for g in guesses}
    text = texts.pop()
    if texts or text.count("\0") > len(text) / 4:
        raise TableError(
            f"{source} is not text, or its encoding cannot be told (a few words may be GBK or Big5). "
            "Save it as UTF-8 (in Excel, “CSV UTF-8”)."
        )
    return text
