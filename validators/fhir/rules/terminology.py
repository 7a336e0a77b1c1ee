"""Codes, against required value sets and their code systems."""

import re
from functools import lru_cache
from itertools import islice

from clinsuite.validators.fhir.definitions import CodeSystem, Definitions
from clinsuite.validators.fhir.definitions.value_sets import Code, ValueSet, any_of, of_version
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.report import MAX_LISTED, MAX_RANKED, Fault, Report, listed
from clinsuite.validators.fhir.resolving import is_absolute
from clinsuite.validators.fhir.terminology import displays, forms, ucum
from clinsuite.validators.fhir.terminology.lookup import is_member, server_of

# The German base profiles put these marks and the side in extensions, and not in the code.
_MARKS = {
    "http://fhir.de/CodeSystem/bfarm/icd-10-gm": re.compile(r"(.{3,6}?)[ †+*!.:GVZALRB-]{1,6}"),
    "http://fhir.de/CodeSystem/bfarm/ops": re.compile(r"(.{5,8}?)[ :↔LRB]{1,3}"),
}


def check_binding(node: Node, canonical: str, report: Report) -> None:
    if report.is_damaged(node):
        return
    is_coded = node.type in ("Coding", "CodeableConcept")
    if node.value is None and not (is_coded and node.children.keys() - {"id", "extension"}):
        return
    value_set = node.definitions.value_set(canonical)
    if node.value is not None and value_set:
        if value_set.has_plain_code(node.value):
            return
        if system := _open_system(value_set, node.definitions):
            check_code_in_system(node, system, report)
            return
    if is_found := membership(node, canonical):
        return
    if is_found is None or canonical.endswith("/all-languages"):
        report.not_checked("terminology-not-checked", node, canonical)
        return
    allowed = "" if report.is_full else allowed_codes(node.definitions, canonical, node.value or "")
    if node.value is not None:
        name = canonical.rpartition("/")[2]
        report.error("binding", node, value=node.value, value_set=name, allowed=allowed)
    else:
        systems = " / ".join(filter(None, value_set.systems)) if value_set else ""
        report.error("binding-concept", node, system=systems or canonical, allowed=allowed)


def membership(node: Node, value_set: str) -> bool | None:
    """Return whether the code, or any coding of the concept, is in the set. None is not known."""
    definitions = node.definitions
    known = definitions.value_set(value_set)
    if node.value is None:
        codings = node.all("coding") if node.type == "CodeableConcept" else [node]
        codes = [Code(c.text("system"), c.text("code"), c.text("version")) for c in codings]
        codes = [code for code in codes if code.system and code.code]
    elif known and known.has_plain_code(node.value):
        return True
    else:
        codes = [Code(system, node.value) for system in (known.systems if known else ())]
    if not (codes or known):
        return None
    return any_of(is_member(code, value_set, definitions) for code in codes)


def allowed_codes(definitions: Definitions, value_set: str, near: str) -> str:
    """Return the set's codes for a message, or of many those that are most like `near`."""
    known = definitions.value_set(value_set)
    systems = known.expansion if known else {}
    codes = (code for system, own in systems.items() for code in own or [system or "…"])
    return listed(dict.fromkeys(islice(codes, MAX_RANKED)), near) or "…"


def check_coding(coding: Node, report: Report) -> None:
    if "system" in coding.children:
        check_system_and_code(coding, report)
    elif "code" in coding.children:
        report.warning("code-without-system", coding)


def check_system_and_code(node: Node, report: Report) -> None:
    system = node.one("system")
    if system and system.value and check_system(system, report) and (code := node.one("code")):
        display = node.one("display") if node.type == "Coding" else None
        check_code_in_system(code, system.value, report, node.text("version"), display)


def check_system(system: Node, report: Report) -> bool:
    url = system.value or ""
    if report.is_damaged(system):
        return False
    if not is_absolute(url):
        report.error("system-absolute", system, value=url)
    elif system.definitions.is_value_set(url):
        report.error("system-is-value-set", system, value=url)
    return not report.is_damaged(system)


def check_code_in_system(
    node: Node, system: str, report: Report, version: str = "", display: Node | None = None
) -> None:
    if (code := node.value) is None or report.is_damaged(node):
        return
    if display and (not display.value or report.is_damaged(display)):
        display = None
    definitions = node.definitions
    loaded = definitions.code_systems(system)
    named = of_version(loaded, version)
    exists = any_of(own.has(code) for own in named) if named else None
    if exists:
        if display and not definitions.is_r4_system(system):
            _check_display(display, code, named, report)
    elif flaw := forms.flaw(system, code, definitions.tx):
        _error(node, flaw.key, report, **flaw.args)
    elif exists is False:
        _report_unknown(node, code, named, report)
    elif system in forms.PATTERNS or (system in forms.BY_GRAMMAR and definitions.tx != "off"):
        if system == ucum.SYSTEM and " " in code:
            args: dict[str, object] = {"value": code, "right": code.replace(" ", "_")}
            report.add(Fault("warning", "terminology.ucum-space", args, node, "", None))
    elif (right := _meant_system(system, definitions)) and report.is_first(("misspelt", system)):
        report.warning("system-misspelt", node, value=system, right=right)
    elif not _ask_server(node, Code(system, code, version), display, report):
        name = f"{system}|{version}" if loaded and not named else system
        report.not_checked("terminology-not-checked", node, name)


def _open_system(value_set: ValueSet, definitions: Definitions) -> str:
    """Return the system, if the set is all of one whose codes are not listed."""
    if len(value_set.includes) != 1 or value_set.excludes or value_set.ready:
        return ""
    rule = value_set.includes[0]
    is_part = rule.concepts or rule.filters or rule.value_sets
    return "" if is_part or definitions.code_system(rule.system) else rule.system


def _report_unknown(node: Node, code: str, versions: list[CodeSystem], report: Report) -> None:
    system = versions[0]
    marked = _MARKS[system.url].fullmatch(code) if system.url in _MARKS else None
    if node.definitions.is_later_code(system.url, code):
        report.warning("later-code", node, value=code, system=system.url)
    elif marked and any(own.has(marked[1]) for own in versions):
        _error(node, "terminology.code-with-mark", report, value=code, right=marked[1])
    elif not report.is_full:
        is_large = len(system.codes) > MAX_RANKED
        allowed = listed(
            system.neighbours(code, 4 * MAX_LISTED) if is_large else system.codes, code
        )
        name = f"{system.url}|{system.version}" if len(versions) == 1 else system.url
        report.error("unknown-code", node, value=code, system=name.rstrip("|"), allowed=allowed)


def _check_display(display: Node, code: str, versions: list[CodeSystem], report: Report) -> None:
    names = [name for own in versions for name in own.names(own.find(code) or code)]
    if not names:
        return
    language = _language(display)
    verdict = displays.judge(display.value or "", names, language, versions)
    if verdict != "right":
        right = next((name for name in names if name.language == language), names[0]).text
        _report_display(display, Code(versions[0].url, code), verdict, right, report)


def _ask_server(node: Node, code: Code, display: Node | None, report: Report) -> bool:
    """Return whether a server has decided if the code exists."""
    if report.is_full or (server := server_of(node.definitions)) is None:
        return False
    exists, right = server.in_system(code)
    if exists is False:
        _error(node, "terminology.code-refused", report, value=code.code, system=code.system)
    # The display is a question of its own, since a plain "false" does not say which was wrong.
    elif (
        exists
        and display
        and not displays.is_same(text := display.value or "", right)
        and server.in_system(code, text).result is False
    ):
        # A server does not say which languages it has. LOINC and SNOMED CT have English.
        is_sure = code.system in forms.EXTERNAL and _language(display) == "en"
        _report_display(display, code, "wrong" if is_sure else "doubtful", right or "–", report)
    return exists is not None


def _report_display(
    display: Node, code: Code, verdict: displays.Verdict, right: str, report: Report
) -> None:
    args: dict[str, object] = {"value": display.value, "code": code.code, "right": right}
    if verdict == "wrong":
        _error(display, "terminology.display", report, **args)
    elif verdict == "doubtful":
        report.add(Fault("warning", "terminology.display-doubtful", args, display, "", None))
    elif report.is_first(("display", code.system, language := _language(display))):
        key, args = "terminology.display-not-checked", {"name": code.system, "language": language}
        report.add(Fault("information", key, args, display, "", None, checked=False))


def _language(node: Node) -> str:
    """Return the language, without its region, of the nearest resource that states one."""
    resource = node.resource
    while not (language := resource.text("language")) and resource.parent is not None:
        resource = resource.parent.resource
    return language.partition("-")[0].lower()


def _error(node: Node, key: str, report: Report, /, **args: object) -> None:
    if not report.is_full:
        report.add(Fault("error", key, args, node, "", None))
        report.mark_damaged(node)


@lru_cache(maxsize=1024)
def _meant_system(url: str, definitions: Definitions) -> str:
    """The known system of which this is a web address or the name before R4, if any."""
    plain = re.sub(r"^https?://(?:www\.)?", "http://", url).removesuffix(".html").rstrip("/")
    name = plain.removeprefix("http://hl7.org/fhir/").replace("/", "-")
    for known in (plain, f"http://terminology.hl7.org/CodeSystem/{name}"):
        if known in forms.EXTERNAL or definitions.code_system(known):
            return "" if known == url else known
    return ""
