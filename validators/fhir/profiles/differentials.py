"""Reads what one ElementDefinition of a differential says into an element of the snapshot."""

import re
from collections.abc import Mapping
from typing import Any

from clinsuite.validators.fhir.definitions import CORE
from clinsuite.validators.fhir.profiles.elements import (
    Binding,
    Constraint,
    Discriminator,
    Element,
    Slicing,
    Type,
)

Json = Mapping[str, Any]

_VALUE = re.compile(r"(_?)(fixed|pattern|minValue|maxValue)[A-Z]\w*")
_LIMITS = ("minLength", "regex", "maxDecimalPlaces", "maxSize")
_ALWAYS_BASE = {"ele-1", "dom-2", "dom-3", "dom-4", "dom-5", "dom-6", "con-3"}
_SYSTEM_TYPE = "http://hl7.org/fhirpath/System."


def apply(element: Element, stated: Json) -> None:
    """Narrow the element."""
    element.min = int(stated.get("min", element.min))
    if "max" in stated:
        element.max = None if stated["max"] == "*" else int(stated["max"])
    element.must_support = stated.get("mustSupport", element.must_support)
    if types := stated_types(stated):
        element.types = tuple(_narrowed(own, element.types) for own in types)
    if stated.get("contentReference", "").startswith("#"):
        element.content_reference = stated["contentReference"][1:]
    if "binding" in stated:
        element.binding = _binding(stated["binding"], element.binding)
    if "slicing" in stated:
        element.slicing = stated_slicing(stated["slicing"], element)
    element.values |= _values(stated)
    is_simple = any(CORE + "SimpleQuantity" in own.profiles for own in element.types)
    # A published snapshot repeats FHIR's own. Elsewhere, a key such as `inv-1` is free.
    base_keys = element.base.keys | _ALWAYS_BASE | ({"sqty-1"} if is_simple else set())
    for constraint in stated.get("constraint", ()):
        is_advice = extension_value(constraint, "elementdefinition-bestpractice")
        if "expression" in constraint and constraint.get("key") not in base_keys:
            severity = "warning" if is_advice else constraint.get("severity", "error")
            key, human = constraint.get("key", "?"), constraint.get("human", "")
            element.constraints[key] = Constraint(key, severity, constraint["expression"], human)


def stated_types(stated: Json) -> list[Type]:
    merged: dict[str, Type] = {}
    for entry in stated.get("type", ()):
        code = entry.get("code", "")
        if not code or code.startswith(_SYSTEM_TYPE):
            continue
        notes = entry.get("_profile") or []
        parts = [extension_value(note or {}, "elementdefinition-profile-element") for note in notes]
        profiles = tuple(
            f"{url}#{parts[number]}" if parts[number:] and parts[number] else url
            for number, url in enumerate(entry.get("profile", ()))
        )
        # Older tools repeat a type for each of its profiles.
        earlier = merged.get(code, Type(code))
        merged[code] = Type(
            code,
            earlier.profiles + profiles,
            earlier.targets + tuple(entry.get("targetProfile", ())),
            tuple(entry.get("aggregation", ())),
        )
    return list(merged.values())


def extension_value(holder: Json, name: str) -> Any:
    """Return the value of one of FHIR's own extensions on a JSON object, or None."""
    for extension in holder.get("extension", ()):
        if extension.get("url") == CORE + name:
            return next((value for key, value in extension.items() if key[:5] == "value"), None)
    return None


def _narrowed(own: Type, inherited: tuple[Type, ...]) -> Type:
    """Return the type with the inherited rules that it does not restate, as they still hold."""
    earlier = next((type_ for type_ in inherited if type_.code == own.code), own)
    return Type(
        own.code, *(mine or theirs for mine, theirs in zip(own[1:], earlier[1:], strict=True))
    )


def _binding(stated: Json, inherited: Binding) -> Binding:
    most = extension_value(stated, "elementdefinition-maxValueSet")
    for additional in stated.get("extension", ()):
        if additional.get("url", "").endswith("/additional-binding"):
            parts = {part.get("url"): part for part in additional.get("extension", ())}
            is_binding = parts.get("purpose", {}).get("valueCode") in ("required", "maximum")
            if is_binding and "usage" not in parts and "any" not in parts:
                most = parts.get("valueSet", {}).get("valueCanonical")
    return Binding(
        stated.get("strength", inherited.strength),
        stated.get("valueSet", inherited.value_set),
        most or inherited.most,
    )


def stated_slicing(stated: Json, element: Element) -> Slicing:
    inherited = element.slicing or Slicing()
    own = (Discriminator(entry["type"], entry["path"]) for entry in stated.get("discriminator", ()))
    return Slicing(
        tuple(dict.fromkeys((*inherited.discriminators, *own))) or element.usual_discriminators,
        stated.get("rules", inherited.rules),
        stated.get("ordered", inherited.ordered),
    )


def _values(stated: Json) -> dict[str, Any]:
    values = {
        # A primitive that is fixed with its extensions may have extensions.
        "pattern" if match[2] == "fixed" and f"_{key}" in stated else match[2]: value
        for key, value in stated.items()
        if (match := _VALUE.fullmatch(key)) and not match[1]
    }
    if "maxLength" in stated:
        values["maxLength"] = stated["maxLength"]
    for holder in (stated, *stated.get("type", ())):
        is_own = (
            not holder.get("code", "").startswith(_SYSTEM_TYPE) if holder is not stated else True
        )
        for name in _LIMITS if is_own else ():
            if (value := extension_value(holder, name)) is not None:
                values[name] = value
    return values
