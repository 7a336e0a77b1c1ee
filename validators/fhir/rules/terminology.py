"""Codes, against required value sets and the code systems that R4 defines."""

import re
from collections.abc import Mapping
from functools import lru_cache

from clinsuite.validators.fhir.definitions import Definitions
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import Report, listed
from clinsuite.validators.fhir.resolving import is_absolute

_LANGUAGE = re.compile(
    r"(?:[a-z]{2,3}(?:-[a-z]{3}){0,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?"
    r"(?:-(?:[a-z\d]{5,8}|\d[a-z\d]{3}))*(?:-[a-z\d](?:-[a-z\d]{2,8})+)*)|[xi](?:-[a-z\d]{1,8})+",
    re.ASCII | re.IGNORECASE,
)
# Systems whose codes are listed elsewhere, but have a form that can be checked.
_FORMS = {
    "urn:ietf:bcp:47": ("language-code", _LANGUAGE),
    "urn:ietf:bcp:13": ("mime-type", re.compile(r"[\w.+-]+/[\w.+-]+(?: ?;.*)?|xml|json|ttl")),
    "urn:iso:std:iso:4217": ("currency-code", re.compile("[A-Z]{3}")),
}
_EXTERNAL = ("http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org")


def check_binding(node: Node, value_set: str, report: Report) -> None:
    if report.is_damaged(node):
        return
    is_coded = node.type in ("Coding", "CodeableConcept")
    if node.value is None and not (is_coded and node.children.keys() - {"id", "extension"}):
        return
    if (systems := node.definitions.expansion(value_set)) is None:
        report.not_checked("terminology-not-checked", node, value_set)
    elif node.value is not None:
        _check_code(node, node.value, systems, value_set, report)
    else:
        codings = [node] if node.type == "Coding" else node.all("coding")
        if not any(_is_member(coding, systems) for coding in codings):
            _report_concept(node, systems, value_set, report)


def membership(node: Node, value_set: str) -> bool | None:
    """Return whether the code, or any coding of the concept, is in the set. None is not known."""
    if (systems := node.definitions.expansion(value_set.partition("|")[0])) is None:
        return None
    if node.value is not None:
        pairs = [(system, node.value) for system in systems]
    else:
        codings = node.all("coding") if node.type == "CodeableConcept" else [node]
        pairs = [(coding.text("system"), coding.text("code")) for coding in codings]
    is_open = False
    for system, code in pairs:
        codes = systems.get(system, {})
        if codes and _is_among(code, codes, system, node.definitions):
            return True
        is_open |= codes is None
    return None if is_open else False


def allowed_codes(definitions: Definitions, value_set: str, near: str) -> str:
    """Return the set's codes for a message, or of many those that are most like `near`."""
    systems = definitions.expansion(value_set.partition("|")[0]) or {}
    codes = {code: None for system, own in systems.items() for code in own or [system]}
    return listed(codes, near)


def check_coding(coding: Node, report: Report) -> None:
    if "system" in coding.children:
        check_system_and_code(coding, report)
    elif "code" in coding.children:
        report.warning("code-without-system", coding)


def check_system_and_code(node: Node, report: Report) -> None:
    system = node.one("system")
    if system and system.value and check_system(system, report) and (code := node.one("code")):
        check_code_in_system(code, system.value, report)


def check_system(system: Node, report: Report) -> bool:
    url = system.value or ""
    if report.is_damaged(system):
        return False
    if not is_absolute(url):
        report.error("system-absolute", system, value=url)
    elif system.definitions.is_value_set(url):
        report.error("system-is-value-set", system, value=url)
    return not report.is_damaged(system)


def check_code_in_system(code: Node, system: str, report: Report) -> None:
    if code.value is None or report.is_damaged(code):
        return
    definitions = code.definitions
    if known := definitions.code_system(system):
        if _is_among(code.value, known.codes, system, definitions):
            return
        if definitions.is_later_code(system, code.value):
            report.warning("later-code", code, value=code.value, system=system)
        else:
            allowed = "" if report.is_full else listed(known.codes, near=code.value)
            report.error("unknown-code", code, value=code.value, system=system, allowed=allowed)
    elif system in _FORMS:
        rule, form = _FORMS[system]
        if not form.fullmatch(code.value):
            report.error(rule, code, value=code.value)
    elif (right := _meant_system(system, definitions)) and report.is_first(("misspelt", system)):
        report.warning("system-misspelt", code, value=system, right=right)
    else:
        report.not_checked("terminology-not-checked", code, system)


@lru_cache(maxsize=1024)
def _meant_system(url: str, definitions: Definitions) -> str:
    """The known system of which this is a web address or the name before R4, if any."""
    plain = re.sub(r"^https?://(?:www\.)?", "http://", url).removesuffix(".html").rstrip("/")
    name = plain.removeprefix("http://hl7.org/fhir/").replace("/", "-")
    for known in (plain, f"http://terminology.hl7.org/CodeSystem/{name}"):
        if known in _EXTERNAL or definitions.code_system(known):
            return "" if known == url else known
    return ""


_Systems = Mapping[str, Mapping[str, None] | None]


def _check_code(node: Node, code: str, systems: _Systems, value_set: str, report: Report) -> None:
    for system, codes in systems.items():
        if codes is None:
            check_code_in_system(node, system, report)
            return
        if _is_among(code, codes, system, node.definitions):
            return
    allowed = listed({known: None for codes in systems.values() for known in codes or ()}, code)
    report.error("binding", node, value=code, value_set=_name(value_set), allowed=allowed)


def _is_member(coding: Node, systems: _Systems) -> bool:
    codes = systems.get(system := coding.text("system"), {})
    return codes is None or _is_among(coding.text("code"), codes, system, coding.definitions)


def _is_among(code: str, codes: Mapping[str, None], system: str, definitions: Definitions) -> bool:
    if code in codes:
        return True
    known = definitions.code_system(system)
    return bool(known and not known.is_case_sensitive) and code.lower() in map(str.lower, codes)


def _report_concept(node: Node, systems: _Systems, value_set: str, report: Report) -> None:
    if value_set.endswith("/all-languages"):
        report.not_checked("terminology-not-checked", node, value_set)
        return
    allowed = listed([code for codes in systems.values() for code in codes or ()]) or "…"
    report.error("binding-concept", node, system=" / ".join(systems), allowed=allowed)


def _name(value_set: str) -> str:
    return value_set.rpartition("/")[2]
