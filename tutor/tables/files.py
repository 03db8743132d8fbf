"""A file's bytes, text and tables."""

from pathlib import Path

from charset_normalizer import from_bytes

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.tables.delimited import split_table
from zhengyin.tutor.tables.headings import Headings
from zhengyin.tutor.tables.records import MAX_BYTES, Table, check_size
from zhengyin.tutor.tables.workbook import is_workbook, read_workbook

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp950", "cp1252"]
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
    # The default threshold takes dense pinyin and rare characters for noise.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    cure = "Save it as UTF-8 (in Excel, “CSV UTF-8”)."
    if not matches:
        raise TableError(f"{source} is not text, or its encoding is unknown. {cure}")
    if len(matches) > 1 and not matches[0] < matches[1]:
        raise TableError(f"{source} is too short to tell its encoding, such as GBK or Big5. {cure}")
    return str(matches[0])
