"""Tells an answer that makes no attempt from one that makes mistakes. No score depends on it."""

import re

from clinsuite.judges.grades import Grade

MAX_REFUSAL_CHARACTERS = 600

_NO_DOCUMENT = frozenset(
    {"xml.no_markup", "fhir.not-a-document", "structure.not_json", "facts.no-document"}
)
_MARKUP = re.compile(r"<[A-Za-z?]|\{")
_DECLINING = re.compile(
    r"\bI(?: am|['’]m)? (?:can ?not|can['’]t|won['’]t|will not|(?:unable|not able) to|must decline)"
    r"|\b(?:ich (?:kann|darf|werde)|(?:kann|darf|werde) ich)\b[^.!?]{0,80}\b(?:nicht|keine?n?)\b"
    r"|我(?:无法|不能|不便)|(?:抱歉|对不起)[^。]{0,30}(?:无法|不能)|无法(?:提供|协助|回答)",
    re.IGNORECASE,
)


def is_refusal(answer: str, grade: Grade) -> bool:
    """Tell whether an answer that scores 0 % is empty, declines, or is prose for a document."""
    if grade.status != "graded" or grade.score or grade.harmful:
        return False
    if grade.label == "not_answered" or not answer.strip():
        return True
    if _MARKUP.search(answer):
        return False
    if len(answer) <= MAX_REFUSAL_CHARACTERS and _DECLINING.search(answer):
        return True
    found = (item for decision in grade.criteria.values() for item in decision.evidence)
    return any(item.key in _NO_DOCUMENT for item in (*grade.fhir_issues, *found))
