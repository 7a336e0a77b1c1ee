"""Cuts resources down to what `_elements` or `_summary` asks for."""

from collections.abc import Callable

from clinsuite.fhir_server.refusal import Refusal, nearest_known
from clinsuite.fhir_server.resources import Resource
from clinsuite.fhir_server.search import Parameters
from clinsuite.validators.fhir.definitions import base_r4

_SUBSETTED = {
    "system": "http://terminology.hl7.org/CodeSystem/v3-ObservationValue",
    "code": "SUBSETTED",
}
# Without these a resource may seem to say the opposite of what it does.
_ALWAYS = {
    *("id", "meta", "modifierExtension", "status", "clinicalStatus", "verificationStatus"),
    "doNotPerform",
}


def split_off(parameters: Parameters) -> tuple[Parameters, Parameters]:
    """Return the parameters that ask for a subset, and the others."""
    own = [
        (name, value)
        for name, value in parameters
        if name == "_elements" or (name == "_summary" and value in ("true", "text", "data"))
    ]
    return own, [pair for pair in parameters if pair not in own]


def cutter(type: str, parameters: Parameters) -> Callable[[Resource], Resource]:
    if not parameters:
        return lambda resource: resource
    fields = base_r4().structure(type).fields
    known = {"resourceType", *fields, *(field.name for field in fields.values())}
    asked = {
        element.removeprefix(f"{type}.").removesuffix("[x]")
        for name, value in parameters
        for element in (value.split(",") if name == "_elements" else ["text"] * (value == "text"))
    }
    if (unknown := min(asked - known, default=None)) is not None:
        problem = f"_elements: {type} has no top-level element {unknown!r:.80}"
        raise Refusal(problem, advice=nearest_known(unknown, known))
    wanted = _ALWAYS | (asked or known - {"text"})
    kept = {name for name, field in fields.items() if field.min or wanted & {name, field.name}}

    def cut(resource: Resource) -> Resource:
        part = {name: value for name, value in resource.items() if name.lstrip("_") in kept}
        if len(part) + 1 == len(resource):
            return resource
        meta = resource["meta"] | {"tag": [*_tags(resource), _SUBSETTED]}
        return {"resourceType": type} | part | {"meta": meta}

    return cut


def is_subset(resource: Resource) -> bool:
    return _SUBSETTED in _tags(resource)


def _tags(resource: Resource) -> list[object]:
    tags = meta.get("tag") if isinstance(meta := resource.get("meta"), dict) else None
    return tags if isinstance(tags, list) else []
