"""Reads FHIR's data types as the values of facts."""

import re
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation

from clinsuite.validators.facts.amounts import Amount, is_known, parse_amount, unit_of, usual_unit
from clinsuite.validators.facts.model import Coding, Concept, Fact, FactKind, FreeText
from clinsuite.validators.facts.moments import parse_moment
from clinsuite.validators.facts.words import folded, key_of
from clinsuite.validators.fhir.node import Node
from clinsuite.validators.fhir.resolving import memoised, targets_of

MAX_CODINGS = 20
"""Of one concept, only this many codings are read."""

_LARGEST_EXPONENT = 30
# FHIR's codes form a hierarchy, and an answer may give a code with the one above it.
_ABOVE = {"recurrence": "active", "resolved": "inactive", "remission": "inactive"}
_ABOVE |= {"differential": "suspected"}
_SIDE_CODES = {"7771000": "left", "24028007": "right", "51440002": "both"}
_SIDE_WORDS = {
    "left": re.compile(r"\b(?:left|link(?:s|e[mnrs]?)|linksseitig\w*|li)\b|左"),
    "right": re.compile(r"\b(?:right|recht(?:s|e[mnrs]?)|rechtsseitig\w*|re(?=\.))\b|右"),
    "both": re.compile(r"\b(?:bilateral\w*|both|beidseit\w+|bds)\b|[双两][侧肺下膝眼]"),
}


def new_fact(kind: FactKind, resource: Node, named: Node | None) -> Fact:
    subject = resource.one("subject") or resource.one("patient")
    return Fact(kind, concept_of(named), resource, named or resource, subject=subject)


def concept_of(node: Node | None) -> Concept:
    if node is None:
        return Concept()
    codings = [node] if node.type == "Coding" else node.all("coding")[:MAX_CODINGS]
    return Concept(
        tuple(Coding(c.text("system"), c.text("code").strip(), c.text("display")) for c in codings),
        tuple(
            filter(
                None, [node.text("text"), node.text("display") if node.type == "Reference" else ""]
            )
        ),
    )


def joined_concepts(concepts: Iterable[Concept]) -> Concept:
    concepts = list(concepts)
    return Concept(
        tuple(coding for concept in concepts for coding in concept.codings),
        tuple(text for concept in concepts for text in concept.texts),
    )


def target_of(reference: Node | None) -> Node | None:
    """Return the resource that is meant, also where the reference is not quite legal."""
    if reference is None:
        return None
    if targets := targets_of(reference):
        return targets[0]
    root = reference
    while root.parent is not None:
        root = root.parent
    return memoised(root, _by_type_and_id).get(reference.text("reference"))


def _by_type_and_id(root: Node) -> dict[str, Node]:
    return {f"{own.type}/{own.text('id')}": own for own in root.all("entry", "resource")}


def number_of(node: Node | None) -> Decimal | None:
    try:
        number = Decimal(node.value or node.stray_value) if node else None
    except InvalidOperation:
        return None
    if number is None or not number.is_finite():
        return None
    return number if abs(number.adjusted()) < _LARGEST_EXPONENT else None


def amount_of(node: Node | None) -> Amount | None:
    """Return a Quantity or a Range. A unit's code counts before its text."""
    if node is None:
        return None
    if "value" not in node.structure.fields:
        return range_of(node)
    if (number := number_of(node.one("value"))) is None:
        return None
    code, text = node.text("code"), node.text("unit")
    is_ucum = is_known(code) and not code.isdecimal()
    unit = code if is_ucum else unit_of(code) if not code.isdecimal() else ""
    return Amount(number, number, unit or unit_of(text) or text or code, node.text("comparator"))


def range_of(node: Node) -> Amount | None:
    low, high = amount_of(node.one("low")), amount_of(node.one("high"))
    if low and high:
        return Amount(low.low, (high.converted(low.unit) or high).high, low.unit)
    end = low or high
    return end and Amount(end.low, end.high, end.unit, ">" if low else "<")


def amount_by_text(quantity: Node) -> Amount | None:
    """Return the amount as a person reads it, if the unit's text means other than its code."""
    coded, unit = amount_of(quantity), usual_unit(quantity.text("unit"))
    if not (coded and unit and is_known(coded.unit)) or "{" in unit + coded.unit:
        return None
    if unit == f"{coded.unit}/d":  # A daily maximum is often shown as mg/day.
        return None
    shown = Amount(coded.low, coded.high, unit, coded.comparator)
    one = Amount(Decimal(1), Decimal(1), unit).converted(coded.unit)
    return None if one and one.low == 1 else shown


def add_amount(fact: Fact, detail: str, node: Node | None) -> None:
    """Note a quantity, and again by its unit's text where that says something else."""
    fact.add(detail, amount_of(node), node)
    if node is not None and "unit" in node.structure.fields:
        fact.add(detail, amount_by_text(node), node.one("unit"))


def add_time(fact: Fact, detail: str, node: Node | None) -> None:
    """Note a date, an age, or a period, whose end is the detail `until`."""
    if node is None:
        return
    if node.type == "Period":
        start, end = node.one("start"), node.one("end")
        add_time(fact, detail, (end or start) if detail == "until" else start)
        # The end of an onset is not the end of the disease.
        if detail == "date" and node.field.name != "onset" and "until" not in fact.details:
            add_time(fact, "until", end)
    elif node.type == "Timing":
        add_time(fact, detail, node.one("event") or node.one("repeat", "bounds"))
    elif node.type == "string":
        text = node.value or ""
        fact.add(detail, FreeText(text, parse_moment(text) or parse_amount(text)), node)
    else:
        fact.add(detail, node.value or amount_of(node), node)


def add_word(fact: Fact, detail: str, node: Node | None, table: str = "") -> None:
    """Note a code, or a concept whose code or label is one of the table's words."""
    if node is None:
        return
    concept = concept_of(node)
    written = [node.value] if node.value else concept.codes
    keys = [key for text in written if (key := key_of(table or detail, text))]
    labels = [coding.display for coding in concept.codings] if keys else concept.labels
    keys += (key for text in labels if (key := key_of(table or detail, text)))
    for key in dict.fromkeys(keys):
        if key not in map(_ABOVE.get, keys):
            fact.add(detail, key, node)
    if not keys and (shown := concept.labels or written):
        fact.add(detail, FreeText(shown[0]), node)


def add_id(fact: Fact, resource: Node) -> None:
    numbers = frozenset(node.value for node in resource.all("identifier", "value") if node.value)
    fact.add("id", numbers or None, resource.one("identifier"))


def add_side(fact: Fact, holder: Node) -> None:
    """Note the side, from the body site, an extension as German profiles have it, or the name."""
    sites = holder.all("bodySite")
    for named in (*sites, *holder.all("code")):
        for extension in (n for n in named.descendants() if n.type == "Extension"):
            value = extension.one("value")
            if value and "seitenlokalisation" in extension.text("url"):
                add_word(fact, "side", value)
            elif value:
                _add_named_side(fact, value)
        _add_named_side(fact, named)
    unread = sites or holder.all("note")
    if unread and "side" not in fact.details:
        texts = concept_of(unread[0]).labels or concept_of(unread[0]).codes
        fact.add("side", FreeText(" ".join(texts)), unread[0])


def _add_named_side(fact: Fact, named: Node) -> None:
    concept = concept_of(named)
    text = folded(" ".join(concept.labels)[:1000])
    coded = {_SIDE_CODES[code] for code in concept.codes if code in _SIDE_CODES}
    worded = {side for side, words in _SIDE_WORDS.items() if words.search(text)}
    for side in coded | (worded if len(worded) == 1 else set()):
        fact.add("side", side, named)
    if len(worded) > 1:
        fact.add("side", FreeText(text), named)
