import csv
import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from zhengyin.engine.errors import ZhengyinError
from zhengyin.tutor.lessons.reader import read_lessons, read_pasted
from zhengyin.tutor.lessons.records import Entry, Preview
from zhengyin.tutor.tables.records import MAX_BYTES, MAX_ROWS

WORDS = [
    ("朋友", "péngyou", "friend"),
    ("旅行", "lǚxíng", "to travel, a trip"),
    ("可爱", "kě'ài", '"cute"; lovely'),
    ("玩儿", "wánr", "to play"),
]
ENTRIES = [
    Entry("朋友", "peng2 you5", "friend"),
    Entry("旅行", "lv3 xing2", "to travel, a trip"),
    Entry("可爱", "ke3 ai4", '"cute"; lovely'),
    Entry("玩儿", "wanr2", "to play"),
]


def entries(preview: Preview) -> list[Entry]:
    assert preview.problems == ()
    return [row.entry for row in preview.rows]


def saved(folder: Path, content: bytes, name: str = "Week 1.csv") -> Path:
    (folder / name).write_bytes(content)
    return folder / name


def as_text(rows, separator: str = ",", **dialect) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    workbook.save(content := io.BytesIO())
    return content.getvalue()


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    order=st.permutations(range(4)),
    headings=st.sampled_from(
        [
            None,
            ("Hanzi", "Pinyin", "Meaning", "No."),
            ("生词", "拼音", "意思", "序号"),
            ("汉字 Characters", "Pīnyīn ", "English meaning", "#"),
            ("Chinese (Simplified)", "Pronunciation", "Word", "Page"),
            ("Mot", "Transcription", "Sens", "Page"),
        ]
    ),
    title=st.sampled_from(
        [[], [["Words to learn"], []], [["第三课 生词表"], []], [["Exported", "2024-01-02"]]]
    ),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    padded=st.booleans(),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gbk"]),
)
def test_every_way_of_saving_a_table_gives_the_same_prompts(
    tmp_path_factory, order, headings, title, separator, quoting, line_end, padded, encoding
) -> None:
    rows = [*filter(None, [headings]), *((*word, number) for number, word in enumerate(WORDS, 1))]
    rows = [*title, *([row[column] for column in order] for row in rows)]
    rows.insert(-1, [])
    if padded:
        rows = [[*row, *[""] * (5 - len(row))] for row in [*rows, [], []]]
    text = as_text(rows, separator, quoting=quoting, lineterminator=line_end)
    preview = read_lessons(saved(tmp_path_factory.mktemp("table"), text.encode(encoding)))
    assert entries(preview) == ENTRIES
    assert [lesson.name for lesson in preview.lessons] == ["Week 1"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "汉字,hànzì,character\n意思,yìsi,meaning",
            [("汉字", "han4 zi4", "character"), ("意思", "yi4 si5", "meaning")],
        ),
        ("她,she\n男,man\n龙,dragon", [("她", "", "she"), ("男", "", "man"), ("龙", "", "dragon")]),
        ("猫,māo,n.,cat\n跑,pǎo,v.,to run", [("猫", "mao1", "cat"), ("跑", "pao3", "to run")]),
        ("动物,猫,māo\n动物,狗,gǒu", [("猫", "mao1", ""), ("狗", "gou3", "")]),
        ("书,書,shū,book\n马,馬,mǎ,horse", [("书", "shu1", "book"), ("马", "ma3", "horse")]),
        ("Traditional,Simplified,Pinyin\n書,书,shū", [("书", "shu1", "")]),
        ("hanzi,pinyin,meaning\n走,zǒu,to walk, to go", [("走", "zou3", "to walk, to go")]),
        ('猫\tmāo\t"cat\n狗\tgǒu\ta "dog"', [("猫", "mao1", '"cat'), ("狗", "gou3", 'a "dog"')]),
        ("hanzi,pinyin,notes\n猫,,easy\n狗,-,\nhanzi,pinyin,notes", [("猫", "", ""), ("狗", "", "")]),
        ("hanzi,pinyin,meaning\n猫,māo,<b>=1+1</b>", [("猫", "mao1", "<b>=1+1</b>")]),
        ("pinyin,meaning\nmā,mother\nmǎ,horse", [("", "ma1", "mother"), ("", "ma3", "horse")]),
        ("sep=;\nhanzi;meaning\n猫;cat, kitten", [("猫", "", "cat, kitten")]),
        (
            "生词,拼音,,生词,拼音\n猫,māo,,鱼,yú\n狗,gǒu",
            [("猫", "mao1", ""), ("狗", "gou3", ""), ("鱼", "yu2", "")],
        ),
        ("你好,老师\n猫\n好,走吧", [("你好,老师", "", ""), ("猫", "", ""), ("好,走吧", "", "")]),
        ("动物\n\n猫 māo\n狗 gǒu", [("猫", "mao1", ""), ("狗", "gou3", "")]),
        ("生词\n猫\n狗", [("猫", "", ""), ("狗", "", "")]),
        ('"你好,老师"\n猫', [("你好,老师", "", ""), ("猫", "", "")]),
        ("猫\t<div>māo</div><div>cat</div>\n狗\tgǒu<br>dog", [("猫", "mao1", "cat"), ("狗", "gou3", "dog")]),
    ],
)
def test_tables_whose_columns_need_thought(text: str, expected: list[tuple[str, str, str]]) -> None:
    assert entries(read_pasted(text)) == [Entry(*fields) for fields in expected]


def test_a_bad_row_is_reported_by_its_line_and_the_rest_are_kept() -> None:
    preview = read_pasted(
        'hanzi,pinyin,meaning\n猫,māo,"a\ncat"\n\n狗,gǒp,dog\n鱼,yú ròu,fish\n,,bird\n你,n?,you\n马,mǎ,horse'
        "\nman,,男"
    )
    assert [row.line for row in preview.problems] == [5, 6, 7, 8, 10]
    assert "lost" in preview.problems[3].problem
    assert preview.lessons[0].entries == (Entry("猫", "mao1", "a cat"), Entry("马", "ma3", "horse"))


def test_a_lesson_column_divides_the_file_even_where_its_cells_are_merged() -> None:
    preview = read_pasted("Lesson,Hanzi\n1,猫\n,狗\nFood,米饭", "Book")
    assert [(lesson.name, len(lesson.entries)) for lesson in preview.lessons] == [("Book 1", 2), ("Food", 1)]


def test_a_workbook_gives_a_lesson_for_each_visible_sheet_of_prompts(tmp_path: Path) -> None:
    content = as_workbook(
        About=[["Made by Ms Li"]],
        Words=[["Unit words"], [], [None, "Meaning", "生词", "Pinyin"], *([7, m, t, p] for t, p, m in WORDS)],
        Animals=[["猫", "māo"], ["狗", "gǒp"]],
        hidden=[["鱼"]],
    )
    preview = read_lessons(saved(tmp_path, content, "Book.XLSX"))
    assert [lesson.name for lesson in preview.lessons] == ["Book/Words", "Book/Animals"]
    assert list(preview.lessons[0].entries) == ENTRIES
    assert [row.place for row in preview.problems] == ["sheet “Animals”, line 2"]


def test_anki() -> None:
    preview = read_pasted(
        "#separator:Semicolon\n#html:true\n"
        "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
        'a1;基础;HSK::One;"<i class=""big"">猫</i>";"māo&nbsp;[sound:1.mp3]<br>cat &amp; kitten";pets\n'
        "b2;基础;HSK::Two;<ruby>老<rt>lǎo</rt>师<rt>shī</rt></ruby>;teacher;\n"
    )
    assert entries(preview) == [Entry("猫", "mao1", "cat & kitten"), Entry("老师", "lao3 shi1", "teacher")]
    assert [(row.line, row.lesson) for row in preview.rows] == [(7, "HSK/One"), (8, "HSK/Two")]


def test_pleco_text() -> None:
    preview = read_pasted(
        "//Book/One\n旅行[-行]\tlu:3xing2\ttrip\ueab1travel\n//Book/Two\n结婚[結-]\tjie2//hun1\n猫[貓]"
    )
    assert entries(preview) == [
        Entry("旅行", "lv3 xing2", "trip travel"),
        Entry("结婚", "jie2 hun1"),
        Entry("猫"),
    ]
    assert [row.lesson for row in preview.rows] == ["Book/One", "Book/Two", "Book/Two"]


def test_pleco_xml(tmp_path: Path) -> None:
    xml = """<?xml version="1.0" encoding="UTF-8"?>
        <plecoflash formatversion="2"><cards>
        <card><entry><headword charset="tc">貓</headword><headword charset="sc">猫</headword>
          <pron type="hypy">mao1</pron><defn>cat &amp; kitten</defn></entry>
          <catassign category="Pets"/></card>
        <card><entry><headword>狗</headword><pron>gop3</pron></entry></card>
        </cards></plecoflash>"""
    preview = read_lessons(saved(tmp_path, xml.encode("utf-16"), "cards.xml"))
    assert [(lesson.name, lesson.entries) for lesson in preview.lessons] == [
        ("Pets", (Entry("猫", "mao1", "cat & kitten"),))
    ]
    assert [row.line for row in preview.problems] == [6]


def zipped(name: str, content: bytes) -> bytes:
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return archive.getvalue()


REFUSED = {
    "empty": (lambda: b"", "no prompts"),
    "headings alone": (lambda: b"hanzi,pinyin\n", "no prompts"),
    "English": (lambda: b"a long man\nshe can", "no prompts"),
    "saved as Windows-1252": (lambda: b"??,ni3hao3,hello\n??,xie4xie5,thanks", "letters were lost"),
    "old Excel": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as XLSX"),
    "Word": (lambda: zipped("word/document.xml", b"<w/>"), "not an Excel workbook"),
    "cut workbook": (lambda: as_workbook(Words=WORDS)[:900], "damaged"),
    "expanding workbook": (lambda: zipped("xl/sharedStrings.xml", b" " * (MAX_BYTES + 1)), "more than 30 MB"),
    "entities in a workbook": (
        lambda: zipped("xl/workbook.xml", b'<!DOCTYPE a [<!ENTITY b "c">]>'),
        "entities",
    ),
    "entities": (lambda: b'<!DOCTYPE plecoflash [<!ENTITY a "b">]><plecoflash>&a;</plecoflash>', "entities"),
    "cut XML": (lambda: b"<plecoflash>\n<cards><card", "line 2"),
    "other XML": (lambda: b'<?xml version="1.0"?><html/>', "not a Pleco export"),
    "too many rows": (lambda: "猫\n".encode() * (MAX_ROWS + 1), "more than 50,000 rows"),
    "too large": (lambda: b"a" * (MAX_BYTES + 1), "more than 30 MB"),
    "newer export": (lambda: b'{"format": "Zhengyin lessons", "version": 2}', "newer"),
    "other JSON": (lambda: b'{"words": []}', "not a file of Zhengyin lessons"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(tmp_path: Path, kind: str) -> None:
    content, cause = REFUSED[kind]
    with pytest.raises(ZhengyinError, match=cause):
        read_lessons(saved(tmp_path, content()))


PIECES = [
    *'猫儿一\t\n\n,;|" ()[]#/1.?:',
    "māo",
    "ni3",
    "ma",
    "cat",
    "hanzi",
    "pinyin",
    "<b>",
    "#deck column:1",
    "\ud800",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=30).map("".join))
def test_any_text_gives_readable_prompts_or_a_refusal(text: str) -> None:
    try:
        preview = read_pasted(text)
    except ZhengyinError:
        return
    for lesson in preview.lessons:
        for entry in lesson.entries:
            assert entry.prompt().syllables
            assert entry.checked() == entry
