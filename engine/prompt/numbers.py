"""Digits to the characters that are said for them.

Three stand-ins mark where speakers differ: 贰 is 二 or 两, 俩 is 两 or 二, and 幺 is 幺 or 一.
"""

import re
from typing import Literal

Style = Literal["usual", "digits", "quantity"]

STAND_INS = {"贰": ("二", ("er4", "liang3")), "俩": ("两", ("liang3", "er4")), "幺": ("幺", ("yao1", "yi1"))}
"""Each with the character shown and the readings accepted."""

_AMOUNT = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_UNITS = {"℃": "摄氏度", "°C": "摄氏度", "℉": "华氏度", "°F": "华氏度", "°": "度"}
_SHARES = {"%": "百分之", "‰": "千分之"}
_CURRENCIES = {"¥": "元", "$": "美元", "€": "欧元", "£": "英镑", "NT$": "元", "HK$": "港元", "US$": "美元"}
NUMBER = (
    r"(?P<date>[12][0-9]{3}(?P<mark>[-/.])(?:1[0-2]|0?[1-9])(?P=mark)[0-3]?[0-9](?![0-9]))"
    r"|(?P<clock>[0-9]{1,3}:[0-9]{1,3}(?::[0-5][0-9])?(?![0-9]))"
    r"|(?P<code>\+[0-9]{2,}(?:[- ][0-9]{3,})+|(?:0[0-9]{1,3}|[48]00)(?:-[0-9]{3,})+"
    r"|[0-9]{3,4}(?:[- ][0-9]{3,4}){2,}|[0-9]+(?:\.[0-9]+){2,})"
    r"|(?P<fraction>[0-9]+/[0-9]+)"
    rf"|(?P<minus>(?<![0-9A-Za-z%-])[-−])?(?P<currency>(?:NT|HK|US)?\$|[¥€£])?(?P<amount>{_AMOUNT})"
    rf"(?:(?P<first_unit>[%‰℃°])?[-~–—〜](?P<upper>{_AMOUNT}))?"
    r"(?P<scale>(?(currency)[万亿萬億]?))(?P<unit>[%‰℃℉]|°[CF]?)?"
)
"""A pattern, whose matches `say` takes."""

_DIGITS = "零一二三四五六七八九"
_COUNTS = re.compile(
    "[个位只本张条件杯瓶碗块毛角元次遍趟天周年岁点分秒小星礼人名口家辆台部把支双对套间座棵朵片份节门种类米公厘毫千万亿"
    "百斤克吨里倍页句首篇封场顿头匹架艘颗粒根枝盒包袋箱盘群批项所栋幅段声步下回届枚美欧英港日层度两升寸尺亩磅笔道]|[kcm]?[gml]"
)
_ORDINAL = re.compile("年级|年班|月|日(?!元)|号|楼|路|班|世|分之|点[0-9]+[^分0-9]$")
_EITHER = re.compile("层|度|两|分(?!钟)|日|斤|米|元|角|年|页|人|届")
_CODE_BEFORE = re.compile(
    "(电话|号码|手机|热线|拨打?|打|房间号?|房号|邮编|编号|密码|车牌号?|航班|学号|尾号|分机|区号)[是为:： ]*$"
)
_CODE_AFTER = re.compile("号?房|室|路(?!程)|次(列车|航班|火车)|号?(航班|教室|宿舍)")


def say(match: re.Match[str], before: str, after: str, style: Style = "usual") -> str:
    """The words for a match of NUMBER, between the simplified texts `before` and `after`."""
    if style == "digits":
        return _spell(re.sub("[^0-9]", "", match[0]))
    if match["date"]:
        year, month, day = match["date"].split(match["mark"])
        return f"{_spell(year)}年{_integer(month)}月{_integer(day)}日"
    if match["clock"]:
        return _clock(match["clock"].split(":"), before, after)
    if match["code"]:
        if "." in match["code"]:
            return "点".join(map(_integer, match["code"].split(".")))
        return " ".join(_spell(group, "幺") for group in re.findall("[0-9]+", match["code"]))
    if match["fraction"]:
        top, bottom = match["fraction"].split("/")
        return f"{_integer(bottom)}分之{_integer(top)}"
    unit = match["unit"] or ""
    suffix = match["scale"] + _CURRENCIES.get(match["currency"], "") + _UNITS.get(unit, "")
    if match["currency"] and after.startswith(("元", "块", "美元")):
        suffix = match["scale"]
    following = "%" if unit in _SHARES else suffix + after
    amounts = [amount for amount in (match["amount"], match["upper"]) if amount]
    link = "比" if re.search("比分|比赛|以$", before) and not _COUNTS.match(following) else "到"
    words = link.join(_amount(amount, before, following, style) for amount in amounts)
    # After a character, a dash is seldom a minus sign unless a temperature follows.
    sign = "零下" if unit in _UNITS else "负" if re.search("(^|[是为于到至 ，])$", before) else " "
    return (sign if match["minus"] else "") + _SHARES.get(unit, "") + words + suffix


def _amount(amount: str, before: str, after: str, style: Style) -> str:
    whole, _, decimals = amount.replace(",", "").partition(".")
    if decimals:
        return f"{'贰' if whole == '2' else _integer(whole)}点{_spell(decimals)}"
    if style == "usual" and "," not in amount:
        if _is_year(whole, before, after):
            return _spell(whole)
        if len(whole) == 2 and whole[0] == "0" and after.startswith(("月", "日", "号", "点", "时")):
            return _integer(whole)
        if _is_code(whole, before, after):
            return _spell(whole, "幺" if len(whole) > 2 else "一")
    if (
        whole == "2"
        and _COUNTS.match(after)
        and not (_ORDINAL.match(after) or re.search("(第|初|周|星期)$", before))
    ):
        if after[0] == "年" and re.search("[了有过这近前后满约]$", before):
            return "两"
        return "俩" if _EITHER.match(after) or after[0] in "百千万亿" else "两"
    return _integer(whole)


def _is_year(digits: str, before: str, after: str) -> bool:
    if len(digits) == 2:
        return digits[1] == "0" and digits[0] in "07891" and after[:1] == "后"
    if not re.match("年|[到至和、][0-9]{3,4}年|届|级|赛季|学年", after):
        return len(digits) == 4 and before.endswith(("(", "（", "公元")) and digits[0] in "12"
    lasting = re.search("(有|了|约|近|达|过|距今|长达)$", before) or re.match(
        "年(前|来|之久|的?历史|多)", after
    )
    if len(digits) == 3:
        return before.endswith(("公元", "公元前", "西元")) or bool(re.match("年[0-9]+月", after))
    return len(digits) == 4 and digits < "2200" and not (lasting and digits.endswith("00"))


def _is_code(digits: str, before: str, after: str) -> bool:
    if len(digits) > 16 or (len(digits) > 1 and digits[0] == "0"):
        return True
    if len(digits) < 3:
        return False
    if _CODE_AFTER.match(after):
        return digits[1:].strip("0") != "" or after[0] != "路"
    counted = _COUNTS.match(after) or after[:1] in ("多", "余", "%")
    return not counted and bool(
        _CODE_BEFORE.search(before) or (len(digits) >= 7 and not digits.endswith("000"))
    )


def _clock(parts: list[str], before: str, after: str) -> str:
    hour, minute = parts[:2]
    if len(minute) != 2 or int(hour) > 24 or int(minute) > 59 or re.search("比分|比例|以$", before):
        return "比".join(map(_integer, parts))
    words = ("两" if int(hour) == 2 else _integer(hour)) + "点"
    for digits, unit in zip(parts[1:], "分秒", strict=False):
        if int(digits):
            words += ("零" if digits[0] == "0" else "") + _integer(digits) + unit
    return words.removesuffix(after[:1])


def _spell(digits: str, one: str = "一") -> str:
    return "".join(_DIGITS[int(digit)] for digit in digits).replace("一", one)


def _integer(digits: str) -> str:
    if len(digits) > 16:
        return _spell(digits)
    words = re.sub("^一十", "十", _places(int(digits))) or "零"
    return re.sub("(?<![十零])二(?=[千万亿])", "俩", words).replace("二百", "贰百")


def _places(number: int) -> str:
    for size, name in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            return _places(count) + name + ("零" if 0 < rest < size // 10 else "") + _places(rest)
    return _DIGITS[number] if number else ""
