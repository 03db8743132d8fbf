"""Lines that divide a file into lessons, or only give it a title."""

import re

_NUMBERED = re.compile(
    r"(?:第\s*[\d一二三四五六七八九十百]+\s*(?:课|課|周|週|单元|單元|章)(?:$|[\s:：(（·—-]|生[词詞字]|[词詞][语語汇彙])"
    r"|(?:lesson|week|unit|chapter|hsk|level)\s*\d+\b)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"#|.{0,20}(?:生[词詞字]表|[词詞][汇彙语語]表|[单單][词詞字]表)$|(?:生[词詞字]|[词詞][汇彙语語]|句子|[课課]文)[:：]$"
    r"|(?:姓名|班[级級]|日期|学号|學號)\s*[:：]"
)


def lesson_named_by(line: str) -> str:
    """The name in `Week 3`, `第三课 生词` or Pleco's `//Course/Week 3`. Empty for any other line."""
    if line.startswith("//"):
        return line[2:].strip()
    heading = line.strip("#*= ")
    return heading.rstrip(":：") if _NUMBERED.match(heading) else ""


def is_title(line: str) -> bool:
    return _TITLE.match(line) is not None
