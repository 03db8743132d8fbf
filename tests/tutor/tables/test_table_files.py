import pytest

from zhengyin.tutor.errors import TableError
from zhengyin.tutor.tables.files import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("猫\n", "utf-8"),
        ("猫\n", "utf-16"),
        ("旅行,lǚxíng,trip\r\n", "gbk"),
        ("朋友\r\n老师\r\n学生\r\n", "gbk"),
        ("朋友\r\n老師\r\n學生\r\n", "big5"),
        ("ka1fei1,café au lait\r\n", "cp1252"),
    ],
)
def test_short_files_as_windows_saves_them(text: str, encoding: str) -> None:
    assert decode(text.encode(encoding), "words.txt") == text


def test_bytes_that_are_good_in_two_encodings_are_not_guessed_at() -> None:
    with pytest.raises(TableError, match="UTF-8"):
        decode("你好\r\n".encode("gbk"), "words.txt")
