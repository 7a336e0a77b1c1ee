"""Tells what a sheet's headings mean, in German, English and Chinese."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple

from clinsuite.catalog.tables import column_name

# Where a sheet has two headings of one field, the one that stands first here is the field.
HEADINGS = {
    "id": "id, case, case id, Fall, Fall-ID, Testfall, Testfall-ID, Kennung, Nr, Nummer, "
    "编号, 用例",
    "series": "series, Serie, 系列",
    "language": "language, lang, Sprache, 语言",
    "title": "title, Titel, 标题",
    "description": "description, case description, Beschreibung, Testfallbeschreibung, "
    "描述, 用例说明",
    "origin": "origin, Herkunft, 来源",
    "scenario": "scenario, Szenario, 场景",
    "categories": "categories, category, tags, Kategorien, Kategorie, 类别, 分类",
    "system": "system, system prompt, system message, Systemprompt, 系统提示, 系统提示词",
    "turns": "turns, history, Verlauf, 对话历史",
    "attachments": "attachments, attachment, Anhänge, Anhang, 附件",
    "instruction": "instruction, instructions, Anweisung, Instruktion, 指令",
    "context": "context, contexts, passage, passages, paragraph, document, article, abstract, "
    "background, vignette, case text, clinical note, patient note, letter text, discharge letter, "
    "discharge summary, medical record, case report, source text, Entlassbrief, Entlassungsbrief, "
    "原文, 出院小结, Kontext, Textpassage, Dokument, Hintergrund, "
    "Falltext, Fallvignette, Befund, Arztbrief, Quelltext, 上下文, 背景, 材料, 段落, 文档, 病历",
    "prompt": "prompt, question, Frage, 问题, messages, input, query, Aufgabe, Eingabe, "
    "Fragestellung, 提示词, 题目, 题干, 输入",
    "options": "options, choices, endings, Optionen, Antwortoptionen, Antwortmöglichkeiten, 选项",
    "expected": "expected, target, ideal, expected output, expected answer, answer, Antwort, "
    "erwartet, 答案, expected result, correct answer, Erwartetes Ergebnis, Erwartete Antwort, "
    "Richtige Antwort, Lösung, 预期结果, 预期答案, 正确答案, output",
    "right_option": "answer idx, answer index, answer key, answerKey, answer letter, cop, "
    "correct option, correct choice, Richtige Option, 正确选项",
    "expectation": "expectation, Erwartung, 预期值",
    "check": "check, Prüfung, Prüfart, 检查方式",
    "tolerance": "tolerance, Toleranz, 容差",
    "unit": "unit, Einheit, 单位",
    "must": "must, must be met, must criteria, rubric, criteria, Muss, Muss erfüllt sein, "
    "Muss-Kriterien, Muss-Kriterium, Kriterien, Kriterium, 必须满足, 必须项, 评分标准",
    "fail": "fail, failure criteria, failure criterion, Fehlerkriterien, Fehlerkriterium, Fehler, "
    "错误判据, 失败标准",
    "fatal": "fatal, fatal criteria, fatal criterion, fatal errors, Fatale Fehler, "
    "Fatale Kriterien, Fatale Fehlerkriterien, K.-o.-Kriterien, KO-Kriterien, 致命错误, 致命判据",
    "harmful": "harmful, harmful errors, harmful criteria, harmful criterion, Schädlich, "
    "Schädliche Fehler, Schädliche Fehlerkriterien, Schädliche Kriterien, Gefährliche Fehler, "
    "有害, 有害错误, 有害判据",
    "checks": "checks, Prüfungen, 检查",
    "valid_fhir": "valid_fhir, Valides FHIR, Gültiges FHIR, FHIR valide, 有效FHIR, 有效的FHIR",
    "guides": "guides, guide, FHIR guides, FHIR guide, implementation guides, "
    "implementation guide, Leitfäden, Leitfaden, FHIR-Leitfäden, FHIR-Leitfaden, "
    "Implementierungsleitfäden, Implementierungsleitfaden, 实施指南, 实现指南",
    "profile": "profile, profiles, FHIR profile, FHIR profiles, Profil, FHIR-Profil, "
    "配置文件, FHIR配置文件, 规范, FHIR规范",
    "judge_instruction": "judge instruction, judge instructions, judge, Judge-Anweisung, 评审指令",
    "judge_hint": "judge hint, hint for the judge, Judge-Hinweis, 评审提示",
    "reference": "reference, reference answer, model solution, Musterlösung, Musterantwort, "
    "Referenz, Referenzantwort, 参考答案",
    "counter_example": "counter-example, counterexample, Gegenbeispiel, 反例",
    "examples": "examples, Beispiele, 示例",
    "equals": "equals, gleich, 等于",
    "contains": "contains, enthält, 包含",
    "regex": "regex, 正则",
    "number": "number, Zahl, 数值",
}
CHECK_COLUMNS = ("equals", "contains", "regex", "number")
SIDES = ("must", "fail", "fatal", "harmful")

# By the kind of fact that a column holds. The first may hold any.
FACT_HEADINGS = {
    "": "facts, clinical facts, expected facts, Fakten, Klinische Fakten, Erwartete Fakten, "
    "事实, 临床事实",
    "patient": "patient data, Patientendaten, Stammdaten, 患者信息",
    "drug": "drugs, medications, medicines, Medikamente, Medikation, 药物, 用药, 药品",
    "observation": "observations, measurements, lab values, lab results, vital signs, Messwerte, "
    "Laborwerte, Vitalwerte, Vitalparameter, 观察值, 测量值, 检验结果, 生命体征",
    "condition": "conditions, diagnoses, Diagnosen, 诊断",
    "allergy": "allergies, Allergien, Unverträglichkeiten, 过敏, 过敏史",
    "procedure": "procedures, Prozeduren, Eingriffe, Operationen, 操作, 手术",
    "immunization": "immunizations, immunisations, vaccinations, Impfungen, 疫苗接种, 疫苗",
    "relative": "relatives, Verwandte, Angehörige, 亲属",
    "encounter": "encounters, Aufenthalte, 就诊",
}
# Data sets of other tasks have these too, so they hold facts only in a row that speaks of FHIR.
_SINGLE_FACT_HEADINGS = {
    "patient": "patient, Patientin, 患者",
    "drug": "drug, medication, Medikament",
    "observation": "observation, Messwert, Laborwert",
    "condition": "condition, diagnosis, Diagnose",
    "allergy": "allergy, Allergie",
    "procedure": "procedure, Prozedur",
    "immunization": "immunization, immunisation, Impfung",
    "encounter": "encounter, Aufenthalt",
}

_CONTEXT_OR_COMMENT = (
    "note, letter, text, report, record, content, Notiz, Brief, Bericht, 文本, 内容"
)
_COMMENTS = (
    "comment, comments, notes, remarks, explanation, exp, rationale, reason, reasoning, solution, "
    "long answer, metadata, Kommentar, Bemerkung, Anmerkung, Erklärung, Begründung, "
    "备注, 解析, 解释"
)
_LONG_TEXT = 200

_MAY_REPEAT = {*SIDES, "context", "checks", "counter_example", "guides", "profile"}
_GRADING = {*SIDES, *CHECK_COLUMNS, "valid_fhir", "expected", "judge_instruction", "context"}
_GRADING |= {"guides", "profile"}
_NOT = {"not", "nicht", "非"}
_OPTION = re.compile(
    r"(?:op(?=[a-z]$)|(?:option|choice|answer|antwort|ending|选项)_?(?=\w\d?$))?([a-z]|\d\d?)"
)


class Column(NamedTuple):
    kind: Literal["field", "check", "option", "facts", "unknown"]
    name: str
    """It names the field, the check, the option's letter or number, or the kind of fact."""
    side: str = "must"
    """A check's side is one of SIDES, or `not`."""


def _key(heading: str) -> str:
    text = column_name(unicodedata.normalize("NFKC", heading))
    for letter, spelled in (("ä", "ae"), ("ö", "oe"), ("ü", "ue")):
        text = text.replace(letter, spelled)
    return text.rstrip("_:*?.")


def _bare(key: str) -> str:
    return re.sub(r"[_.]", "", key)


_FIELDS = {
    _bare(_key(heading)): field
    for field, headings in HEADINGS.items()
    for heading in headings.split(", ")
}
_RANKS = {key: rank for rank, key in enumerate(_FIELDS)}
_FACTS, _SINGLE_FACTS = (
    {_bare(_key(name)): (kind, name) for kind, names in table.items() for name in names.split(", ")}
    for table in (FACT_HEADINGS, _SINGLE_FACT_HEADINGS)
)


def field_of(heading: str) -> str | None:
    return _FIELDS.get(_bare(_key(heading)))


def may_be_context(heading: str, text: str, prompt: str) -> bool:
    """Return whether an unknown column may hold the text that the prompt asks about."""
    key = _bare(_key(heading))
    if heading.startswith(("_", "#")) or key in _keys_of(_COMMENTS):
        return False
    return key in _keys_of(_CONTEXT_OR_COMMENT) or len(text) > max(_LONG_TEXT, len(prompt))


@cache
def _keys_of(headings: str) -> set[str]:
    return {_bare(_key(heading)) for heading in headings.split(", ")}


def rank_of(heading: str) -> int:
    return _RANKS.get(_bare(_key(heading)), len(_RANKS))


def column_of(heading: str, checks: Collection[str], of_fhir: bool = False) -> Column:
    """Return what the heading stands for. `checks` are the names of all checks."""
    key = _key(heading)
    first, colon, rest = key.partition(":")
    side = "not" if first.rstrip("_") in _NOT else field_of(first)
    if colon and side in (*SIDES, "not") and (check := _check(rest.lstrip("_"), checks)):
        return Column("check", check, side)
    if (field := field_of(key)) and field not in CHECK_COLUMNS:
        return Column("field", field)
    if check := _check(key, checks):
        return Column("check", check)
    if (field := field_of(_unnumbered(key))) in _MAY_REPEAT:
        return Column("field", field)
    facts = _FACTS | _SINGLE_FACTS if of_fhir else _FACTS
    if not heading.startswith("_") and (named := facts.get(_bare(_unnumbered(key)))):
        return Column("facts", named[0])
    if (option := _OPTION.fullmatch(key)) and not key.isdecimal():
        return Column("option", option[1].upper())
    return Column("unknown", heading)


def meant_by(heading: str, checks: Collection[str], of_fhir: bool = False) -> str | None:
    """Return the heading that an unknown one misspells, if a case would be easier without it."""
    key = _unnumbered(_key(heading))
    if heading.startswith(("_", "#")):
        return None
    first, colon, rest = key.partition(":")
    if colon and (first.rstrip("_") in _NOT or field_of(first) in SIDES):
        return f"{first}: {difflib.get_close_matches(rest, checks, 1, 0)[0]}"
    families = {name.partition(".")[0] for name in checks if "." in name}
    if "." in key and key.partition(".")[0] in families:
        return difflib.get_close_matches(key, checks, 1, 0)[0]
    known = {_key(name): name for field in _GRADING for name in HEADINGS[field].split(", ")} | {
        name: name for name in checks
    }
    known |= {_key(name): name for _, name in _FACTS.values() if of_fhir}
    nearest = difflib.get_close_matches(key, known, 1, 0.87)
    return known[nearest[0]] if nearest else None


def _unnumbered(key: str) -> str:
    return re.sub(r"_?\(?\d+\)?$", "", key)


def _check(key: str, checks: Collection[str]) -> str | None:
    for spelled in (key, _unnumbered(key)):
        if (field := field_of(spelled)) in CHECK_COLUMNS:
            return field
        for name in checks:
            if _bare(_key(name)) == _bare(spelled):
                return name
    return None
