"""Checks dates, code systems, units and other elements of a FHIR answer, and names the line."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import AfterValidator

from clinsuite.validators.answer import Answer
from clinsuite.validators.cleaning import storable
from clinsuite.validators.evidence import Finding, evidence, unreadable
from clinsuite.validators.facts.moments import is_coarser, is_within, parse_moment
from clinsuite.validators.fhir.checks import MAX_EVIDENCE, compiles, lines_of, read_answer
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.registry import NoResult, check

_UCUM = "http://unitsofmeasure.org"
_DAY = len("2000-01-01")

_Faults = Iterator[tuple[Node, str, dict[str, Any]]]


def _moment(text: str) -> str:
    if (moment := parse_moment(text)) is None:
        raise ValueError(f"{text!r} is no date such as 2025-03, 2025-03-12 or 2025-03-12T08:30")
    return moment


@check("fhir.dates")
def fhir_dates(answer: Answer, allowed: list[Annotated[str, AfterValidator(_moment)]]) -> Finding:
    """Every date in the answer is one of those allowed, and no more precise than it.

    The Bundle's timestamp, `meta` and dates of birth are passed over. A time without a zone
    allows that time of day in any zone.
    """

    def is_allowed(stated: str) -> bool:
        return any(
            stated == own or is_coarser(stated, own) or (len(own) > _DAY and is_within(stated, own))
            for own in allowed
        )

    def faults(root: Node) -> _Faults:
        for node in root.descendants():
            is_date = node.type in ("date", "dateTime", "instant")
            is_technical = node.field.name in ("timestamp", "lastUpdated", "birthDate")
            if is_date and node.value and not is_technical and not is_allowed(node.value):
                yield node, "date-invented", {"found": node.value}

    return _finding(answer, faults)


@check("fhir.systems")
def fhir_systems(answer: Answer, codes: dict[str, list[str]]) -> Finding:
    """Wherever the answer uses one of these codes, it stands with the system that it is under."""
    systems = {code: system for system, own in codes.items() for code in own}

    def faults(root: Node) -> _Faults:
        for concept in (node for node in root.descendants() if "coding" in node.children):
            pairs = {(c.text("system"), c.text("code")) for c in concept.all("coding")}
            for coding in concept.all("coding"):
                system = systems.get(code := coding.text("code"))
                if system and (system, code) not in pairs:
                    found = coding.text("system") or "–"
                    yield coding, "wrong-system", {"code": code, "system": system, "found": found}

    return _finding(answer, faults)


@check("fhir.units")
def fhir_units(answer: Answer) -> Finding:
    """Every dose and result that has a unit has it as a code of UCUM, with the system.

    A further dose beside one in UCUM, such as a count of tablets, needs none. Nor does a reference
    range.
    """

    def has_code(node: Node) -> bool:
        return node.text("system") == _UCUM and bool(node.text("code"))

    def faults(root: Node) -> _Faults:
        for node in root.descendants():
            is_quantity = "comparator" in node.structure.fields
            if is_quantity and node.children.keys() & {"unit", "code"} and not has_code(node):
                above = node.parent and node.parent.parent
                doses = above.all("doseAndRate", "dose") if above else ()
                is_aside = node.resource.type == "Medication" or any(map(has_code, doses))
                if not is_aside and node.parent and node.parent.field.name != "referenceRange":
                    name = f"{node.text('value')} {node.text('unit') or node.text('code')}"
                    yield node, "no-ucum", {"name": name}

    return _finding(answer, faults)


@check("fhir.none")
def fhir_none(answer: Answer, expression: Annotated[str, AfterValidator(compiles)]) -> Finding:
    """The FHIRPath expression finds nothing. The evidence names the line of all that it finds."""
    from clinsuite.validators.fhir.fhirpath import EvaluationError, LimitError, compile_expression

    def faults(root: Node) -> _Faults:
        for item in compile_expression(expression, root.definitions).evaluate(root, {}):
            node = item if isinstance(item, Node) else root
            yield node, "unwanted", {"name": node.path.rpartition("resource.")[2]}

    try:
        return _finding(answer, faults)
    except LimitError as error:
        raise NoResult(str(error)) from None
    except EvaluationError as error:
        shown = " ".join(expression.split())
        return Finding(None, (evidence("fhir.path-error", expression=shown, detail=error),))


def _finding(answer: Answer, faults: Callable[[Node], _Faults]) -> Finding:
    if (root := answer.derived(read_answer).root) is None:
        return unreadable(evidence("facts.no-document"))
    found = [fault for _, fault in zip(range(MAX_EVIDENCE), faults(root), strict=False)]
    lines = lines_of(answer, [node for node, _, _ in found])
    places = zip(found, lines, strict=True)
    shown = (
        evidence(f"facts.{key}", line=line, **{name: storable(args[name]) for name in args})
        for (_, key, args), line in places
    )
    return Finding(not found, tuple(shown))
