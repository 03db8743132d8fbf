import pytest

from zhengyin.tutor.lessons.reader import read_pasted


def prompts(text: str) -> list[tuple[str, str, str]]:
    preview = read_pasted(text)
    assert preview.problems == ()
    return [(row.entry.text, row.entry.pinyin, row.entry.meaning) for row in preview.rows]


@pytest.mark.parametrize(
    "shape",
    [
        "{t} {p} {m}",
        "{t}{p} {m}",
        "{t}\u3000{p}\u3000{m}",
        "{n}. {t} ({p}) - {m}",
        "{n}) {t} [{p}] {m}",
        "{n} {t}   {p}   {m}",
        "{n}、{t}（{p}）：{m}",
        "{n}.\t{t} {p}\t{m}",
        "• {t} – {p} – {m}",
        "- **{t}** ({p}): {m}",
        "{t} / {p} / {m}",
        "{t} {p} = {m}",
        "{t}: {p}, {m}",
        "{t}，{p}，{m}",
        "{t} {p} ({m})",
        "{t} {p} “{m}”",
        "{p} {t} {m}",
        "{p} ({t}) {m}",
        "{m} - {t} - {p}",
        "{m}: {p} {t}",
        "{t} {m} ({p})",
        "{t}\n{p}\n{m}\n",
        "{p}\n{t}\n{m}",
        "{t} {p}\n  {m}",
        "| {t} | {p} | {m} |",
    ],
)
def test_a_word_list_in_any_layout(shape: str) -> None:
    words = [
        ("朋友", "péngyou", "friend, pal"),
        ("他们", "tā men", "they"),
        ("她", "tā", "she"),
        ("女儿", "nu:3'er2", "daughter"),
        ("咖啡", "kāfēi", "café"),
    ]
    text = "\n".join(shape.format(n=n, t=t, p=p, m=m) for n, (t, p, m) in enumerate(words, 1))
    assert prompts(text) == [
        ("朋友", "peng2 you5", "friend, pal"),
        ("他们", "ta1 men5", "they"),
        ("她", "ta1", "she"),
        ("女儿", "nv3 er2", "daughter"),
        ("咖啡", "ka1 fei1", "café"),
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("你好，我是学生。", ("你好，我是学生。", "", "")),
        ("你好,我是学生。", ("你好,我是学生。", "", "")),
        ("你好吗？ Nǐ hǎo ma? How are you?", ("你好吗？", "ni3 hao3 ma5", "How are you?")),
        ("好，走吧。 Hǎo, zǒu ba. OK, go.", ("好，走吧。", "hao3 zou3 ba5", "OK, go.")),
        ("A: 我用 iPhone 打电话。", ("我用 iPhone 打电话。", "", "")),
        ("我喜欢 Anna。", ("我喜欢 Anna。", "", "")),
        ("卡拉OK karaoke", ("卡拉OK", "", "karaoke")),
        ("T恤 T-shirt", ("T恤", "", "T-shirt")),
        ("T恤 T xù shirt", ("T恤", "xu4", "shirt")),
        ("的时候 de shíhou when", ("的时候", "de5 shi2 hou5", "when")),
        ("马可·波罗 Mǎkě·Bōluó Marco Polo", ("马可·波罗", "ma3 ke3 bo1 luo2", "Marco Polo")),
        ("谢谢 xiexie thanks", ("谢谢", "xie4 xie5", "thanks")),
        ("3 个人", ("3 个人", "", "")),
        ("3.5元", ("3.5元", "", "")),
        ("现在是8:30", ("现在是8:30", "", "")),
        ("一、二、三", ("一、二、三", "", "")),
        ("男 man", ("男", "", "man")),
        ("北京 Beijing", ("北京", "", "Beijing")),
        ("茶 thé", ("茶", "", "thé")),
        ("三 sān 3", ("三", "san1", "3")),
        ("您好 nín hǎo 问候语", ("您好", "nin2 hao3", "问候语")),
        ("你好 hello (polite: 您好)", ("你好", "", "hello (polite: 您好)")),
        ("书 shū (n.) book", ("书", "shu1", "(n.) book")),
        ("书 shū n. book", ("书", "shu1", "n. book")),
        ("老师(老師) lǎoshī teacher", ("老师", "lao3 shi1", "teacher")),
        ("老师[老師] lǎoshī teacher", ("老师", "lao3 shi1", "teacher")),
        ("老(lǎo)师(shī) teacher", ("老师", "lao3 shi1", "teacher")),
        ("老師 ㄌㄠˇ ㄕ teacher", ("老師", "lao3 shi1", "teacher")),
        ("mā má mǎ mà", ("", "ma1 ma2 ma3 ma4", "")),
        ("nǐhǎo ma - how are you", ("", "ni3hao3 ma5", "how are you")),
    ],
)
def test_one_line(line: str, expected: tuple[str, str, str]) -> None:
    assert prompts(line) == [expected]


def test_headings_name_lessons_and_instructions_are_not_prompts() -> None:
    handout = """Chinese 101
        Name: ________
        姓名：________

        Lesson 1: Greetings
        汉字 拼音 意思
        1. 再见 zàijiàn goodbye
        ------------
        Read these aloud:
        第二课 生词
        1. 苹果
        2. 第一课很难。
        """
    assert [(lesson.name, [e.text for e in lesson.entries]) for lesson in read_pasted(handout).lessons] == [
        ("Lesson 1: Greetings", ["再见"]),
        ("第二课 生词", ["苹果", "第一课很难。"]),
    ]


def test_misspelt_pinyin_is_reported_and_not_taken_for_a_meaning() -> None:
    preview = read_pasted("猫 māo cat\n\n狗 gǒp dog\n鱼 yú fish")
    assert [row.line for row in preview.problems] == [3]
    assert [entry.text for entry in preview.lessons[0].entries] == ["猫", "鱼"]
