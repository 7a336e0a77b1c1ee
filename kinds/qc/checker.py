"""Finds the defects that code can decide, with no model. In doubt it reports nothing."""

import re
from collections.abc import Callable, Iterator, Mapping

from clinsuite.kinds.qc.durations import DATE, Span, named_days, spans
from clinsuite.kinds.qc.lab_section import incomplete_tests
from clinsuite.kinds.qc.note_sections import sections
from clinsuite.kinds.qc.problems import MAX_DESCRIPTION_CHARACTERS, Problem, RuleBook

MAX_COMPLAINT_CHARACTERS = 20
MAX_COMPLAINT_SYMPTOMS = 3

_Note = Mapping[str, str]

_CLAUSE = re.compile(r"[^，,。；;\n]+")
_SENTENCE = re.compile(r"[^。\n]+")
_COLLOQUIAL = re.compile(
    "拉肚子|拉稀|闹肚子|肚子[疼痛胀]|心口[疼痛]|嗓子[疼痛哑]|发烧|喘不[上过]气|上不来气"
    "|没劲|没力气|睡不着|吃不下|不想吃|脑袋|尿不出|打摆子|抽风"
)
_GENERAL_CONDITION = re.compile(
    "睡眠|[夜纳]眠|[夜纳]寐|[眠寐纳][可差佳安欠尚]|食欲|胃纳|纳食|食纳|食量|吃奶|奶量|体重|体力"
    "|饮食(?!不[洁当节]|后|控制)|精神(?!紧张|刺激|压力|病|科)|大小便(?!失禁)|二便(?!失禁)"
    "|[大小]便(?:正常|如常|尚可|可)|一般情况"
)
_LEADS_BACK = re.compile("(?:[入来住]院|就诊)前$|(?:^|[，,。；; ]|患[者儿]|[但而且于自诉最])近$")
_ARRIVAL = re.compile("[^，,。；;]*(?:[入来住我]院|就诊|[门急]诊|收[入住治])")
_ANY_OPERATION = re.compile(
    "(?:否认|[无未、及和或与有过行受做曾经]|任何|一切|各[种类]|既往|外伤|外科|输血|过敏|史|^) ?$"
)
_NEGATION = re.compile("否认|没有|[无未]")
_OTHER = re.compile("其[他它余]|余无|余否认|重大手术")
_APART_FROM = re.compile("(?<![切摘清去拔剔])除[^。]{0,30}外(?![伤院科])")
_NOT_DONE = re.compile("否认|没有|[无未拟欲]|建议|拒绝|[为求要需]|准备|计划|择期|考虑")
_HISTORIES = {
    "手术": re.compile(
        "术后|(?:行|接受|做)[^，,。；;]{0,30}(?<![手技])术|(?:行|接受|做过?)手术|剖[宫腹]产"
    ),
    "输血": re.compile("输血|输注?(?:悬浮|浓缩|去白)?(?:红细胞|血浆|血小板|全血)"),
    "过敏": re.compile("(?<!抗)过敏(?!性|原|史[:：])"),
}
_ALLERGENS = {
    "药": "药|霉素|头孢|磺胺|西林|沙星|硝唑|卡因|阿司匹林|布洛芬|造影剂|对比剂",
    "食": "食|海鲜|[虾蟹鱼]|鸡蛋|牛奶|花生|芒果",
}


def check_note(text: str, book: RuleBook) -> list[Problem]:
    note = sections(text)
    return [
        Problem.of(book.rules[id], description[:MAX_DESCRIPTION_CHARACTERS])
        for id, check in CHECKS.items()
        if id in book.rules and (description := check(note))
    ]


def _complaint_without_duration(note: _Note) -> str | None:
    complaint = note.get("chief_complaint")
    if complaint == "":
        return "主诉为空，缺少症状及持续时间。"
    if complaint and not spans(complaint):
        return f"主诉“{_short(complaint)}”未写明症状的持续时间。"
    return None


def _complaint_wording(note: _Note) -> str | None:
    complaint = note.get("chief_complaint", "")
    if (length := sum(map(str.isalnum, complaint))) > MAX_COMPLAINT_CHARACTERS:
        return f"主诉共{length}个字，超过20个字，不够简明。"
    if word := _COLLOQUIAL.search(complaint):
        return f"主诉使用口语“{word[0]}”，未使用规范的医学术语。"
    parts = re.split("[、，,伴及和]", complaint)
    symptoms = [part for part in parts if part.strip("。 ") and not re.match("加重|再发", part)]
    if len(symptoms) > MAX_COMPLAINT_SYMPTOMS:
        return f"主诉并列{len(symptoms)}个症状，超过3个。"
    return None


def _no_general_condition(note: _Note) -> str | None:
    if "history_present" not in note or _GENERAL_CONDITION.search(note["history_present"]):
        return None
    return "现病史未记录发病以来的精神、睡眠、饮食、大小便及体重等一般情况。"


def _incomplete_test(note: _Note) -> str | None:
    for text, missing in incomplete_tests(note.get("lab_exam", "")):
        return f"辅助检查“{_short(text)}”未注明{'和'.join(missing)}。"
    return None


def _onset_differs(note: _Note) -> str | None:
    history = note.get("history_present", "")
    # A history that opens by quoting the complaint would always agree with it.
    history = history.replace(note.get("chief_complaint", "").rstrip("。"), "")
    told = [span for span in spans(history) if _counts_back(history, span)]
    days = named_days(history)
    # 昨晚 is the onset where it opens the history. Further on it may date anything.
    opening = min([len(history.partition("。")[0]), *(span.start for span in told)])
    if days and days[0].start < opening and not _ARRIVAL.match(history, days[0].end):
        told.insert(0, days[0])
    # An onset given as a date cannot be compared without the day of admission.
    if not told or DATE.search(history, 0, told[0].start):
        return None
    # A worsening that the history does not date is not a contradiction.
    for number, stated in enumerate(spans(note.get("chief_complaint", ""))[: len(told)]):
        if not any(stated.fits(span) for span in (told + days if number else told)):
            nearest = min(told, key=lambda span: abs(span.shortest - stated.shortest))
            return f"主诉的时间为{stated.text}，现病史记录为{nearest.text}，起病时间不一致。"
    return None


def _counts_back(history: str, span: Span) -> bool:
    """Tell whether the span counts back from admission.

    3天前, 入院前3天, 近3天 and 3天来 do. 服药3天, 睡前2小时 and 步行近2小时 do not.
    """
    led = bool(_LEADS_BACK.search(history[max(span.start - 4, 0) : span.start]))
    return span.ago or led or history.startswith(("来", "以来"), span.end)


def _reported_and_denied(note: _Note) -> str | None:
    past = note.get("history_past", "")
    elsewhere = [note.get(field, "") for field in ("chief_complaint", "history_present")]
    for topic, pattern in _HISTORIES.items():
        # An empty pattern covers all that is reported.
        covered = {_covered(denial, topic) for denial in _denials(past, topic)}
        denied = re.compile("|".join(covered))
        for clause in _CLAUSE.findall("\n".join([*elsewhere, past])) if covered else ():
            match = pattern.search(clause)
            if not match or _NOT_DONE.search(clause, 0, match.end()) or _denies(clause, topic):
                continue
            if denied.search(clause):
                return f"病历记载“{_short(clause)}”，既往史却否认{topic}史，前后矛盾。"
    return None


def _covered(denial: str, topic: str) -> str:
    """Return a pattern for what the denial covers.

    无药物过敏 says nothing of pollen, nor 无眼部手术 of other operations.
    """
    if topic == "过敏":
        return "|".join(names for group, names in _ALLERGENS.items() if group in denial)
    before = denial.partition(topic)[0].strip()
    if topic == "手术" and not _ANY_OPERATION.search(before):
        return re.escape(re.split("否认|没有|[无未、及和或与过]", before)[-1].removesuffix("部"))
    return ""


def _denials(past: str, topic: str) -> Iterator[str]:
    """Yield the topic's denials, except those that leave room, such as 否认其他手术史."""
    for sentence in _SENTENCE.findall(past):
        if not _APART_FROM.search(sentence):
            for clause in _CLAUSE.findall(sentence):
                if _denies(clause, topic) and not _OTHER.search(clause):
                    yield clause


def _denies(clause: str, topic: str) -> bool:
    before, named, after = clause.partition(topic)
    if not named or after.startswith(("反应", "并发症", "不良反应", "性")):
        return False
    return bool(_NEGATION.search(before) or re.match(r"史[:： ]*(?:无|否认)", after))


def _short(text: str) -> str:
    text = text.strip().rstrip("。")
    return text if len(text) <= 30 else text[:30] + "…"


CHECKS: dict[str, Callable[[_Note], str | None]] = {
    "IC-ZS-01-V1": _complaint_without_duration,
    "EN-ZS-01-V1": _complaint_wording,
    "IC-XB-03-V1": _no_general_condition,
    "CO-XB-02-V1": _reported_and_denied,
    "CO-XB-04-V1": _onset_differs,
    "EN-FZ-01-V1": _incomplete_test,
}
