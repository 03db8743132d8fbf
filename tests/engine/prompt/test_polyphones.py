"""One character in context: what must be accepted, and what must not."""

import pytest

from zhengyin.engine.prompt import read_prompt


def readings_at(marked):
    """Those of the character after the asterisk."""
    place = sum("一" <= character <= "鿿" for character in marked.partition("*")[0])
    return {str(reading) for reading in read_prompt(marked.replace("*", "")).syllables[place].accepted}


NAMES = [
    ("他住在平*阿县", "e1"),
    ("金*厦铁路", "xia4"),
    ("吴*少昆是画家", "shao4"),
    ("赵*得安", "de2"),
    ("冯文*都，清代画家", "du1"),
    ("周明，字*省斋", "xing3"),
    ("*单氏", "dan1"),
    ("李*子昂", "zi3"),
    ("郭*一平", "yi1"),
    ("上官婉*儿", "er2"),
    ("东京*都下雪了", "du1"),
    ("东京*都下雪了", "dou1"),
]
SEGMENTATIONS = [
    ("宜兰市*长是谁", "zhang3"),
    ("向老师*行长揖", "xing2"),
    ("鲤形目*的鱼很多", "de5"),
    ("三丁目*的商店", "de5"),
    ("工厂*为数十家商店加工面包", "wei4"),
]
WRITTEN_STYLE = [
    ("他曾*为这家杂志撰稿", "wei4"),
    ("次年，*为监察御史", "wei2"),
    ("这是他*为电影写的歌", "wei4"),
    ("我们以低价*为顾客提供午餐", "wei4"),
    ("政府决定*为灾民修建房屋", "wei4"),
    ("尽量*为读者节省时间", "wei4"),
    ("并*为每位选手挑选教练", "wei4"),
    ("汉朝的*长公主", "zhang3"),
    ("他在山*中过了一夜", "zhong1"),
    ("销售*量一直很高", "liang4"),
    ("高度*差为三米", "cha1"),
    ("汉*将李广", "jiang4"),
    ("注册*地设在上海", "di4"),
    ("相反*地，他留下了", "de5"),
    ("全队都幸免于*难", "nan4"),
    ("李强*得去上班", "dei3"),
]
WORDS = [
    ("因*为", "wei2"),
    ("唱*片", "pian1"),
    ("粤语*片", "pian1"),
    ("值*得", "de2"),
    ("舒*舒服服", "shu1"),
    ("刚*刚", "gang1"),
    ("环*杓关节", "shao2"),
]


@pytest.mark.parametrize(("text", "reading"), NAMES + SEGMENTATIONS + WRITTEN_STYLE + WORDS)
def test_a_plausible_reading_is_accepted(text, reading):
    assert reading in readings_at(text)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("王明*都去了", "dou1"),
        ("这张*都是我的", "dou1"),
        ("小王*还没来", "hai2"),
        ("张三*还钱", "huan2"),
        ("熊*长得很大", "zhang3"),
        ("我姓*单", "shan4"),
        ("*阿尔贝利是小镇", "a1"),
        ("银*行长期亏损", "hang2"),
        ("他在比赛*中获奖", "zhong1"),
        ("房价不*降反升", "jiang4"),
        ("这*行吗", "xing2"),
        ("此山*为全省最高峰", "wei2"),
        ("我*为你高兴", "wei4"),
        ("叶*片", "pian4"),
        ("灰*分", "fen4"),
        ("件*数", "shu4"),
        ("*甭", "beng2"),
    ],
)
def test_context_that_decides_leaves_one_reading(text, reading):
    assert readings_at(text) == {reading}
