"""Questionnaire, and a QuestionnaireResponse whose Questionnaire is in the same document."""

from collections.abc import Hashable, Iterator

from clinsuite.validators.fhir.fhirpath.values import identity
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import by_canonical, memoised

_ANSWER_TYPES = {
    "text": ("string",),
    "url": ("uri",),
    "attachment": ("Attachment",),
    "reference": ("Reference",),
    "quantity": ("Quantity",),
    "choice": ("Coding", "string", "integer", "date", "time", "Reference"),
    "open-choice": ("Coding", "string", "integer", "date", "time", "Reference"),
    "group": (),
    "display": (),
}


def check_questionnaire(questionnaire: Node, report: Report) -> None:
    items = list(_items(questionnaire))
    known = {item.text("linkId") for item in items}
    for item in items:
        if conditions := item.all("enableWhen", "question"):
            own = {inner.text("linkId") for inner in (item, *_items(item))}
            for question in conditions:
                if question.value and (question.value in own or question.value not in known):
                    report.error("enable-when", question, value=question.value)


def _items(parent: Node) -> Iterator[Node]:
    for item in parent.all("item"):
        yield item
        yield from _items(item)


def check_response(response: Node, report: Report) -> None:
    url = response.text("questionnaire")
    questionnaire = by_canonical(response, url) if url else None
    if questionnaire and questionnaire.type == "Questionnaire":
        if not report.is_damaged(questionnaire):
            is_final = response.text("status") in ("completed", "amended")
            _check_items(response, questionnaire, is_final, report)
    elif url:
        report.not_checked("questionnaire-not-checked", response, url)


def _questions(parent: Node) -> dict[str, Node]:
    return {item.text("linkId"): item for item in parent.all("item")}


def _required(parent: Node) -> list[str]:
    """Without those that a condition may switch off."""
    return [
        item.text("linkId")
        for item in parent.all("item")
        if item.text("required") == "true" and "enableWhen" not in item.children
    ]


def _check_items(given: Node, asked: Node, is_final: bool, report: Report) -> None:
    questions = memoised(asked, _questions)
    answered: set[str] = set()
    position = 0
    for item in given.all("item"):
        link = item.text("linkId")
        question = questions.get(link)
        if question is None:
            if link and not report.is_full:
                report.error("answer-unknown", item, value=link, allowed=listed(questions) or "–")
            continue
        if question.index < position and report.is_first((given, "order")):
            report.error("answer-order", item, name=link)
        position = question.index
        answers = item.all("answer")
        if (link in answered or len(answers) > 1) and question.text("repeats") != "true":
            report.error("answer-repeated", item, name=link)
        if answers or question.text("type") == "group":
            answered.add(link)
        for answer in answers:
            _check_answer(answer, question, report)
        for holder in answers or [item]:
            if holder is not item or question.text("type") == "group" or "item" in item.children:
                _check_items(holder, question, is_final, report)
    if is_final and not report.is_damaged(given):
        for link in memoised(asked, _required):
            if link not in answered:
                report.error("answer-missing", given, name=link)


def _check_answer(answer: Node, question: Node, report: Report) -> None:
    value, kind = answer.one("value"), question.text("type")
    if value is None or report.is_damaged(value):
        return
    types = _ANSWER_TYPES.get(kind, (kind,))
    options = memoised(question, _options)
    is_free_text = kind == "open-choice" and value.type == "string"
    limit = question.text("maxLength")
    if value.type not in types:
        report.error("answer-type", value, kind=kind, allowed=", ".join(types) or "–")
    elif options and not is_free_text and _option_key(value) not in options:
        report.error("answer-option", value, allowed=listed(options.values()))
    elif limit.isdecimal() and len(limit) < 10 and len(value.value or "") > int(limit):
        report.error("string-length", value, limit=limit)


def _options(question: Node) -> dict[Hashable, str]:
    return {
        _option_key(option): option.value or option.text("code") or option.text("reference")
        for option in question.all("answerOption", "value")
    }


def _option_key(value: Node) -> Hashable:
    if value.type == "Coding":
        return value.text("system"), value.text("code")
    return value.text("reference") if value.type == "Reference" else identity(value)
