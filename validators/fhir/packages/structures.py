"""Compiles StructureDefinitions: new types into structures, and profiles into their rules."""

import json
from collections.abc import Callable
from typing import Any

from clinsuite.validators.fhir.definitions import CORE, Definitions, Table
from clinsuite.validators.fhir.packages.files import Json

TypeAt = Callable[[str], str | None]
"""Gives the type that the StructureDefinition with this URL defines or constrains."""

_PROSE = frozenset(
    {"short", "definition", "comment", "requirements", "alias", "label", "example", "mapping"}
    | {"meaningWhenMissing", "orderMeaning", "isModifierReason", "isSummary", "code", "condition"}
    | {"description", "xpath", "extension"}
)


_IMPOSING = (CORE + "structuredefinition-imposeProfile", CORE + "structuredefinition-dependencies")
_LIMITS = {CORE + name for name in ("minLength", "regex", "maxDecimalPlaces", "maxSize")}


def packed(value: object) -> str:
    """Return a row as JSON text, which costs next to nothing to load until it is used."""
    return json.dumps(value, separators=(",", ":"))


def profile(definition: Json, is_base_known: bool = True) -> list[str]:
    """Return a profile's row. Without its base, a published snapshot stands in for both."""
    is_whole = not is_base_known and "snapshot" in definition
    elements = stated_elements(definition, "snapshot" if is_whole else "differential")
    extensions = definition.get("extension", ())
    contexts = definition.get("context", ())
    content = {
        "elements": list(map(_without_prose, elements)),
        "imposed": [e["valueCanonical"] for e in extensions if e["url"] in _IMPOSING],
        "paths": [context["expression"] for context in contexts if context["type"] == "fhirpath"],
        "invariants": definition.get("contextInvariant", []),
    }
    base = CORE + definition["type"] if is_whole else definition.get("baseDefinition", "")
    stated = {name: value for name, value in content.items() if value or name == "elements"}
    return [definition.get("version", ""), definition["type"], base, packed(stated)]


def stated_elements(definition: Json, first: str = "differential") -> list[Json]:
    """Return the elements of the view `first`, or else of the other one, each with an id."""
    view = definition.get(first) or definition.get("snapshot") or definition.get("differential", {})
    elements = []
    slices: dict[str, str] = {}
    for element in view.get("element", []):
        path = element["path"]
        if "id" not in element:
            # An element belongs to the slices that were last opened above it.
            slices = {p: name for p, name in slices.items() if path.startswith(p + ".")}
            slices[path] = f":{element['sliceName']}" if "sliceName" in element else ""
            steps = path.split(".")
            named = (s + slices.get(".".join(steps[: n + 1]), "") for n, s in enumerate(steps))
            element = element | {"id": ".".join(named)}
        elements.append(element)
    return elements


def _without_prose(element: Json) -> Json:
    kept = {key: value for key, value in element.items() if key.removeprefix("_") not in _PROSE}
    if limits := [e for e in element.get("extension", ()) if e.get("url") in _LIMITS]:
        kept["extension"] = limits
    if "binding" in kept:
        kept["binding"] = {k: v for k, v in kept["binding"].items() if k != "description"}
    if "constraint" in kept:
        kept["constraint"] = [
            {key: value for key, value in constraint.items() if key != "xpath"}
            for constraint in kept["constraint"]
        ]
    return kept


def structures(definition: Json, base: str, type_at: TypeAt) -> Json:
    """Return the type and each of its backbone elements: base, own elements and own invariants."""
    if definition["kind"] == "primitive-type":
        return {}
    is_profile = definition.get("derivation") == "constraint"
    name = definition["id" if is_profile else "type"]
    found: Json = {name: [base, [], []]}
    for element in stated_elements(definition):
        path = element["path"]
        parent, _, own_name = path.rpartition(".")
        if not parent:
            found[name][2] = _invariants(element, definition["url"])
        elif not is_profile and element.get("base", {}).get("path", path) == path:
            row = element_row(element, type_at)
            row |= {"name": own_name, "max": maximum(element["max"])}
            if binding := element.get("binding"):
                row["binding"] = [binding["strength"], binding.get("valueSet", "")]
            invariants = _invariants(element, definition["url"])
            if reference := element.get("contentReference"):
                target = reference.partition("#")[2]
                row["types"] = [{"code": "BackboneElement", "structure": target}]
            elif row["types"][0]["code"] in ("Element", "BackboneElement"):
                found[path], invariants = [row["types"][0]["code"], [], invariants], []
                row["types"][0]["structure"] = path
            if path == "Resource.id":
                # Published as a string, although the specification's text and schema say id.
                row["types"] = [{"code": "id"}]
            found[parent][1].append(row | {"invariants": invariants} if invariants else row)
    return found


def check_type(name: str, table: Table, known: Definitions) -> None:
    """Refuse a new type that could not be read, so that no document meets the fault later."""
    known.lineage(name)
    for path, (_, rows, _) in table["structures"].items():
        if path.partition(".")[0] == name:
            for type_ in (type_ for row in rows for type_ in row["types"]):
                if not known.is_type(type_["code"]):
                    raise ValueError(f"the type {type_['code']} in {path} is not loaded")
                if "structure" in type_:
                    known.structure(type_["structure"])


def maximum(written: str) -> str:
    if written != "*" and not (isinstance(written, str) and written.isdecimal()):
        raise ValueError(f"max is {written!r}, and must be the text of a number or *")
    return written


def element_row(element: Json, type_at: TypeAt) -> Json:
    row = {
        "min": int(element.get("min", 0)),
        "types": [_type_row(type_, type_at) for type_ in element.get("type", [])],
        "value_set": _required_value_set(element),
        "attribute": "xmlAttr" in element.get("representation", []),
    }
    return {key: value for key, value in row.items() if value}


def _type_row(type_: Json, type_at: TypeAt) -> Json:
    extensions = {e["url"].removeprefix(CORE): e for e in type_.get("extension", [])}
    fhir_type = extensions.get("structuredefinition-fhir-type", {}).get("valueUrl")
    row: dict[str, Any] = {"code": fhir_type or type_["code"]}
    if type_.get("profile") == [CORE + "SimpleQuantity"]:
        row["structure"] = "SimpleQuantity"
    targets = [type_at(url) for url in type_.get("targetProfile", [])]
    # A profile that is not loaded may be of any type.
    if targets and not {None, "Resource", "DomainResource"}.intersection(targets):
        row["targets"] = list(dict.fromkeys(targets))
    return row


def _invariants(element: Json, url: str) -> list[list[str]]:
    """Return the element's own constraints. A snapshot repeats those that it inherits."""
    return [
        [constraint["key"], constraint["severity"], constraint["expression"]]
        for constraint in element.get("constraint", [])
        if "expression" in constraint
        and constraint.get("source", url) == url
        and not any("bestpractice" in e["url"] for e in constraint.get("extension", []))
    ]


def _required_value_set(element: Json) -> str:
    binding = element.get("binding", {})
    if binding.get("strength") == "required":
        return str(binding.get("valueSet", "")).partition("|")[0]
    limits = [e for e in binding.get("extension", []) if e["url"].endswith("-maxValueSet")]
    return str(limits[0]["valueCanonical"]) if limits and "languages" in str(limits) else ""
