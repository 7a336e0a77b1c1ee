"""Finds a test in the section 辅助检查 that lacks its place, date, item or result."""

import re
from collections.abc import Iterator, Sequence

from clinsuite.kinds.qc.durations import DATE, spans

_PLACE = re.compile(
    "[本我外该]院|医院|[门急]诊|卫生[院所室]|诊所|中心|保健院|附院|[一二三四五]院|社区|当地|[本我]科"
)
_SOURCES = (re.compile("[本我]院"), re.compile("外院|院外|当地|自带"))
_RELATIVE_DAY = re.compile("[今昨当前同次][日天晨]|[今昨当][晚夜]|入院[时前当后]")
_NOTHING_DONE = re.compile("(?:暂?[无缺]|未[查做检]|待[查完回])[^：:，,]{0,8}")
_PENDING = re.compile("未回|待回|未出|待报|待完善")
_ENTRY = re.compile(r"[^。；;\n]+[。；;\n]*")
_ITEM = "常规|生化|功能|电解质|凝血|血气|CT|MR|超|X线|[胸平]片|电图|镜|造影|病理|培养"
_TEST = re.compile(
    f"[^：:，,]{{0,40}}(?:{_ITEM}|化验)[^：:，,（(]{{0,6}}(?:[（(][^）)]{{0,40}}[）)])?[：:示]"
)
_OWN_LABEL = re.compile(rf"[^：:（(]{{2,30}}[（(][^）)]{{0,20}}(?:{DATE.pattern}|{_PLACE.pattern})")
_SHARED_LABEL = re.compile("同[日上期]|以[上下]|上述")
_LABEL_AT_END = re.compile(
    rf"(?:以上|上述|均|[（(])[^。；;：:]{{0,12}}(?:{DATE.pattern}|{_SOURCES[0].pattern}|外院)"
)
_ONLY_DONE = re.compile(
    rf"[^：:，,]{{0,40}}(?:已?行|已[查做]|完[成善])[^：:，,]{{0,12}}(?:{_ITEM})"
    r"(?:平扫|增强|扫描|检查|检验|[一二三四五六七八]项|[声图]|I){0,3}"
)
_ONLY_RESULT = re.compile(
    "[（）(),， ]*(?:化验|检验|检查|抽血)(?:结果)?[（）(),， ]*[：:示为]* ?"
    "(?:[阴阳]性|正常|异常|(?:未见|无)(?:明显)?异常)"
)
_SEPARATORS = "。；;\n "


def incomplete_tests(section: str) -> Iterator[tuple[str, list[str]]]:
    """Yield each incomplete passage with what it lacks."""
    entries = [entry.lstrip() for entry in _ENTRY.findall(section) if _is_done(entry)]
    for passage in _passages(entries):
        dated = DATE.search(passage) or _RELATIVE_DAY.search(passage)
        elements = {
            "检查机构": _PLACE.search(passage),
            "检查日期": dated or any(span.ago for span in spans(passage)),
        }
        if missing := [name for name, present in elements.items() if not present]:
            yield passage, missing
    for entry, following in zip(entries, [*entries[1:], ""], strict=False):
        text = entry.rstrip(_SEPARATORS)
        stands_alone = not following or _TEST.match(following) or DATE.match(following)
        if stands_alone and _ONLY_DONE.fullmatch(text):
            yield text, ["检查结果"]
        if _ONLY_RESULT.fullmatch(_PLACE.sub("", DATE.sub("", text))):
            yield text, ["项目名称"]


def _is_done(entry: str) -> bool:
    text = entry.strip(_SEPARATORS)
    is_pending = _PENDING.search(text) and not re.search("[，,]", text)
    return bool(text) and not is_pending and not _NOTHING_DONE.fullmatch(text)


def _passages(entries: Sequence[str]) -> Iterator[str]:
    """Yield the passages that each need a place and a date of their own."""
    if not (whole := "".join(entries)):
        return
    yield whole
    tests = [entry for entry in entries if _TEST.match(entry)]
    # In brackets after a test's name, a place and date are that test's alone.
    if any(map(_OWN_LABEL.match, tests)):
        yield from () if _SHARED_LABEL.search(whole) else tests
    elif not _LABEL_AT_END.search(whole):
        # Otherwise they run on to later tests from the same source, and never back.
        source = None
        for number, sentence in enumerate(re.split("[。\n]", whole)):
            if test := _TEST.match(sentence):
                named = next((each for each in _SOURCES if each.search(test[0])), source)
                if number == 0 or source not in (None, named):
                    yield sentence
                source = named
