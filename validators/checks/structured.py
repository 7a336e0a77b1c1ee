"""Checks answers that are XML, JSON or a search URL."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import Annotated, Any
from urllib.parse import unquote, unquote_plus

import jsonpath_rfc9535 as jsonpath
from lxml import etree
from pydantic import AfterValidator

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.conclusions import by_conclusion
from clinsuite.validators.checks.json_document import read_json, read_only_json
from clinsuite.validators.checks.short_answer import Texts, plain, readings
from clinsuite.validators.checks.xml import read_document, well_formed
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Evidence, Finding, evidence, unclear, unreadable
from clinsuite.validators.json_paths import compiled_query
from clinsuite.validators.registry import check

NAMESPACES = {
    "f": "http://hl7.org/fhir",
    "h": "http://www.w3.org/1999/xhtml",
    "v3": "urn:hl7-org:v3",
}
MAX_SHOWN_VALUES = 10

# A base URL ends where the resource type begins. Giving nothing of it back keeps the time linear.
_SEARCH = re.compile(
    r"(?:GET ++)?(?:https?://[^/\s?]++|\[\w+\]|<\w+>|\{\{?\w+\}\}?)?/?"
    r"(?>(?:[\w.~-]++/)*?(?=[A-Z][a-z][A-Za-z]++[/?]))(?P<path>[A-Za-z]++(?:/[^\s?/]++)*+)"
    r"/?\?(?P<query>[^\n?]*?)(?: HTTP/[0-9.]++)?"
)


def _selected(path: str, selection: Iterable[Any], equals: Sequence[str] | None) -> Finding:
    rest = iter(selection)
    if not (first := list(islice(rest, MAX_SHOWN_VALUES))):
        return Finding(False, (evidence("structure.nothing", expression=path),))
    found = " | ".join(map(_shown, first))
    values = chain(first, rest)
    if equals is None or all(any(_same(value, text) for text in equals) for value in values):
        return Finding(True, (evidence("structure.selects", expression=path, found=found),))
    expected = " | ".join(equals)
    fault = evidence("structure.differs", expression=path, found=found, expected=expected)
    return Finding(False, (fault,))


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    return storable(value if isinstance(value, str) else json.dumps(value))


def _same(value: Any, text: str) -> bool:
    if isinstance(value, str):
        return plain(value) == plain(text)
    if isinstance(value, bool) or value is None:
        return json.dumps(value) == text
    try:
        if isinstance(value, dict | list):
            return bool(value == json.loads(text))
        return Decimal(str(value)) == Decimal(text)
    except (ValueError, InvalidOperation):
        return False


def _valid_xpath(path: str) -> str:
    # libxml2 looks up prefixes and functions only when it reaches them.
    code = re.sub(r"""'[^']*'|"[^"]*\"""", "''", path)
    prefixes = set(re.findall(r"([A-Za-z_][\w.-]*):(?!:)", code))
    if unknown := prefixes - {*NAMESPACES, "xml"}:
        raise ValueError(f"unknown prefix `{min(unknown)}`. Known: {', '.join(NAMESPACES)}")
    try:
        etree.XPath(path, namespaces=NAMESPACES)(etree.Element("empty"))
    except etree.XPathError as error:
        raise ValueError(f"not an XPath 1.0 expression: {error}") from None
    for name in re.findall(r"([A-Za-z][\w-]*)\s*\(", code):
        try:
            etree.XPath(f"{name}()")(etree.Element("empty"))
        except etree.XPathError as error:
            if "Unregistered" in str(error) and name not in {"and", "or", "div", "mod"}:
                raise ValueError(f"XPath 1.0 has no function `{name}`") from None
    return path


@check("xpath")
def xpath(
    answer: Answer, path: Annotated[str, AfterValidator(_valid_xpath)], equals: Texts | None = None
) -> Finding:
    """The answer holds XML, and the XPath 1.0 expression `path` selects something or is true.

    With `equals`, every selected value must be that text, or one of that list. The prefixes are
    `f:` for FHIR, `h:` for XHTML and `v3:` for CDA; reach other namespaces with `local-name()`.
    Comments are ignored and a DTD is refused. Prose around the document is let pass; `xml.only`
    forbids it.
    """
    root = answer.derived(read_document).root
    if root is None:
        return unreadable(*well_formed(answer).evidence)
    results = [root.getroottree().xpath(part, namespaces=NAMESPACES) for part in _branches(path)]
    if isinstance(result := results[0], list):
        texts = (
            "".join(node.itertext()).strip() if etree.iselement(node) else str(node).strip()
            for node in chain.from_iterable(results)
        )
        return _selected(path, texts, equals)
    is_true = bool(result) and result == result  # NaN is false
    return _selected(path, [result] if is_true or equals else [], equals)


@lru_cache(maxsize=1024)
def _branches(path: str) -> list[str]:
    """Return the operands of a union, which libxml2 joins in quadratic time, or else the path."""
    if not isinstance(etree.Element("empty").xpath(path, namespaces=NAMESPACES), list):
        return [path]
    cuts, depth = [-1], 0
    for mark in re.finditer(r"""'[^']*'|"[^"]*"|[][()|]""", path):
        depth += (mark[0] in "[(") - (mark[0] in "])")
        if mark[0] == "|" and not depth:
            cuts.append(mark.start())
    return [path[start + 1 : end] for start, end in pairwise([*cuts, len(path)])]


@check("json.well_formed")
def json_well_formed(answer: Answer) -> Finding:
    """The answer is one JSON value (RFC 8259) and nothing else, bare or in one code fence."""
    document = answer.derived(read_only_json)
    if isinstance(document, Evidence):
        return Finding(False, (document,))
    return Finding(True, (evidence("structure.json"),))


def _valid_json_path(path: str) -> str:
    try:
        compiled_query(path)
    except jsonpath.JSONPathError as error:
        raise ValueError(f"not a JSONPath such as $.name[0].family: {error}") from None
    return path


@check("json.path")
def json_path(
    answer: Answer,
    path: Annotated[str, AfterValidator(_valid_json_path)],
    equals: Texts | None = None,
) -> Finding:
    """The answer holds JSON, and the JSONPath `path` (RFC 9535) selects at least one value.

    With `equals`, every selected value must be that text, or one of that list. Numbers compare by
    value, and `true`, `false` and `null` as written. To demand a type, use a filter such as
    `$[?@.dose == 5]`. An object that has a key twice is unreadable, as it gives two answers. Prose
    around a fenced document is let pass; `json.well_formed` forbids it.
    """
    document = answer.derived(read_json)
    if isinstance(document, Evidence):
        return unreadable(document)
    if document.ambiguity:
        return unreadable(document.ambiguity)
    return _selected(path, compiled_query(path).find(document.value).values(), equals)


def _parameter(written: str, decode: Callable[[str], str] = unquote) -> str:
    """Return `name=value`, decoded, with the alternatives between commas in a fixed order."""
    name, _, value = (plain(decode(part)) for part in written.partition("="))
    # In `_sort`, the order is the meaning.
    values = [value] if name == "_sort" else sorted(set(re.split(r"(?<!\\),", value)))
    return f"{name}={','.join(values)}"


def _valid_search(url: str) -> str:
    if not _SEARCH.fullmatch(url):
        raise ValueError("expected a search such as Patient?family=Meier")
    return url


@check("search_url")
def search_url(
    answer: Answer,
    url: Annotated[str, AfterValidator(_valid_search)],
    synonyms: Sequence[Texts] = (),
    explained: bool = False,
) -> Finding:
    """The answer is the FHIR search `url`, such as `Observation?patient=7&date=ge2024`.

    It must have the same path and the same parameters, and no others. These do not count: the
    order of parameters and of values between commas, percent-encoding, a leading `GET`, a base
    URL, and the decoration that `equals` ignores. Each list in `synonyms` holds parameters that
    mean the same, such as `[patient=7, subject=Patient/7]`. An answer that is not one search URL
    is unclear, unless `explained` allows an explanation as it does for `equals`.
    """
    if explained:
        return by_conclusion(answer, lambda part: search_url(part, url, synonyms), r"\?\S+=")
    wanted = _SEARCH.fullmatch(url)
    assert wanted, "validated as a parameter"
    bare = answer.derived(readings)[-1]
    # A long URL is often broken before its ? and &.
    given = _SEARCH.fullmatch(re.sub(r"(?<=[?&])\n *|\n *(?=[?&])", "", bare))
    if not given:
        return unclear(evidence("structure.no_search", found=bare))
    if given["path"] != wanted["path"]:
        fault = evidence("structure.other_path", found=given["path"], expected=wanted["path"])
        return Finding(False, (fault,))
    usual = {_parameter(form): _parameter(forms[0]) for forms in synonyms for form in forms}

    def meaning(written: str, decode: Callable[[str], str] = unquote) -> str:
        parameter = _parameter(written, decode)
        return usual.get(parameter, parameter)

    expected = {meaning(part) for part in wanted["query"].split("&") if part}
    # A plus is either a blank or itself, not yet encoded.
    found = {
        meaning(part) if meaning(part) in expected else meaning(part, unquote_plus)
        for part in given["query"].split("&")
        if part
    }
    faults = [evidence("structure.lacks", parameter=part) for part in sorted(expected - found)]
    surplus = sorted(found - expected)[:MAX_SHOWN_VALUES]
    faults += [evidence("structure.surplus", parameter=_shown(part)) for part in surplus]
    return Finding(not faults, tuple(faults) or (evidence("text.is", found=bare),))
