"""Compiles an extension's definition into its contexts, value types and parts."""

import re

from clinsuite.validators.fhir.definitions import CORE, Definitions
from clinsuite.validators.fhir.packages.files import Json
from clinsuite.validators.fhir.packages.structures import element_row, maximum, stated_elements

# The value under the name of its one type, or as a slice by type.
_TYPED_VALUE = re.compile(r"\.(?:value\[x\]:)?(value[A-Z]\w*)$")


def extension(definition: Json, known: Definitions) -> Json | None:
    """Return the extension's row, or None if it derives from one that is not loaded."""
    if "snapshot" in definition:
        elements = {element["id"]: element for element in stated_elements(definition, "snapshot")}
    elif (inherited := _with_inherited(definition["url"], known)) is not None:
        elements = inherited
    else:
        return None
    contexts = [
        "Element" if context["type"] == "fhirpath" else _element_path(context)
        for context in definition.get("context", [])
    ]
    return _part(elements, "Extension", known) | {
        "contexts": contexts or ["Element"],
        "modifier": elements.get("Extension", {}).get("isModifier", False),
    }


def _element_path(context: Json) -> str:
    """Return a context's expression. One that names a slice or a profile gives its path."""
    expression: str = context["expression"]
    if context["type"] != "element":
        return expression
    return re.sub(r":[^.]*", "", expression.rpartition("#")[2])


def _with_inherited(url: str, known: Definitions) -> dict[str, Json] | None:
    """Return the elements of a differential, laid over those of the extensions it derives from."""
    if url == CORE + "Extension":
        return {}
    profile = known.profile(url)
    elements = _with_inherited(profile.base.partition("|")[0], known) if profile else None
    if profile and elements is not None:
        for element in profile.elements:
            elements[element["id"]] = elements.get(element["id"], {}) | dict(element)
    return elements


def _part(elements: dict[str, Json], prefix: str, known: Definitions) -> Json:
    own, value = elements.get(prefix, {}), _value(elements, prefix, known)
    row = element_row(value, known.profile_type) if value.get("max") != "0" else {}
    parts = {}
    for key in elements:
        if key.rpartition(":")[0] == f"{prefix}.extension":
            url = elements.get(f"{key}.url", {})
            if name := url.get("fixedUri") or url.get("patternUri"):
                parts[name] = _part(elements, key, known)
    is_open = not value.get("min") and elements.get(f"{prefix}.extension", {}).get("max") != "0"
    return {
        "min": int(own.get("min", 0)),
        "max": maximum(own.get("max", "*")),
        "types": row.get("types", []),
        "value_set": row.get("value_set", ""),
        "parts": parts,
    } | ({"open": True} if is_open else {})


def _value(elements: dict[str, Json], prefix: str, known: Definitions) -> Json:
    """Return the rules for `value[x]`, however the definition names that element."""
    fields = known.structure("Extension").fields
    value = elements.get(f"{prefix}.value[x]", {})
    typed = {
        key: match[1]
        for key in elements
        if (match := _TYPED_VALUE.search(key)) and key[: match.start()] == prefix
    }
    if len(typed) == 1:
        ((key, name),) = typed.items()
        is_only_type = ":" not in key[len(prefix) :] or elements[key].get("min")
        if name in fields and (is_only_type or len(value.get("type", [])) == 1):
            return {"type": [{"code": fields[name].type}]} | value | elements[key]
    return {"type": [{"code": f.type} for f in fields.values() if f.name == "value"]} | value
