"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.tables.records import MAX_COLUMNS, Line, Table, check_rows, check_size

_LAST_ROW = 1_048_576
_PICTURES = "xl/media/"


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def read_workbook(content: bytes, source: str) -> list[Table]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and drawings, which are not read
            _check_expansion(content, source)
            return list(_sheets(content, source))
    except TableError:
        raise
    except Exception as error:  # openpyxl lets each of its parsers' own errors through
        raise TableError(
            f"{source} is not an Excel workbook, or is damaged. Save it as XLSX, CSV or plain text."
        ) from error


def _check_expansion(content: bytes, source: str) -> None:
    """Refuse before openpyxl starts, since it would take many seconds to reach a limit."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if not part.filename.startswith(_PICTURES)]
        check_size(sum(part.file_size for part in parts), source)
        rows = 0
        for part in parts:
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if b"<!ENTITY" in xml.replace(b"\0", b""):
                raise TableError(f"{source} declares XML entities, which could expand without limit.")
            rows += xml.count(b"</c></row>")
        check_rows(rows, source)


def _sheets(content: bytes, source: str) -> Iterator[Table]:
    from openpyxl import load_workbook  # slow to import, and most files are text

    workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    count = 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        lines = []
        # Explicit bounds, because the size that a sheet declares is often wrong.
        rows = sheet.iter_rows(1, _LAST_ROW, 1, MAX_COLUMNS, values_only=True)
        for number, values in enumerate(rows, 1):
            if any(values):
                width = max(column for column, value in enumerate(values, 1) if value is not None)
                cells = tuple("" if value is None else str(value).strip() for value in values[:width])
                lines.append(Line(number, cells))
                check_rows(count := count + 1, source)
        yield Table(tuple(line for line in lines if line.filled), sheet=sheet.title)
