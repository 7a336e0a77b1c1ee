"""Builds a search's result, with its order, paging and included resources."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote, urlencode

from clinsuite.fhir_server import criteria, matching
from clinsuite.fhir_server.parameters import parameter_of, supported
from clinsuite.fhir_server.refusal import Refusal, nearest_known
from clinsuite.fhir_server.resources import Key, Resource, key_of
from clinsuite.fhir_server.store import MAX_RESOURCES, Store
from clinsuite.validators.fhir.node import Node

Parameters = list[tuple[str, str]]

_CHOICES = {
    "_format": ("json", "application/json", "application/fhir+json", "application/fhir json"),
    "_pretty": ("true", "false"),
    "_summary": ("count", "false"),
    "_total": ("none", "estimate", "accurate"),
}
_RESULT_PARAMETERS = {"_count", "_offset", "_sort", "_include", "_revinclude", *_CHOICES}
_ITERATED = ("_include:iterate", "_revinclude:iterate")


def filled(parameters: Parameters) -> Parameters:
    """Leave out the parameters without a value, which R4 has a server ignore."""
    return [(name, value) for name, value in parameters if value.strip(", ")]


def criteria_among(parameters: Parameters) -> Parameters:
    return [(name, value) for name, value in parameters if name not in _RESULT_PARAMETERS]


def check_format(parameters: Parameters) -> None:
    """Refuse the parameters that a request other than a search cannot take."""
    for name, value in parameters:
        if name not in {"_format", "_pretty"} or value not in _CHOICES[name]:
            raise Refusal(f"{name}={value} is not supported here")


def search(
    store: Store,
    type: str,
    parameters: Parameters,
    base: str,
    *,
    page_size: int = MAX_RESOURCES,
    max_page_size: int | None = None,
    linked: Sequence[tuple[str, str]] = (),
) -> Resource:
    """Return a page of results. Its links also carry `linked`, which the caller applies."""
    for name, value in parameters:
        if name in _CHOICES and value not in _CHOICES[name]:
            advice = nearest_known(value, _CHOICES[name])
            raise Refusal(f"{name}={value} is not supported", advice=advice)
    last = dict(parameters)
    # Some queries never follow a link to the next page, so by default there is none.
    count, offset = _whole(last, "_count", page_size), _whole(last, "_offset", 0)
    count = min(count, max_page_size or count)
    count = 0 if last.get("_summary") == "count" else count
    repeated = [pair for pair in parameters if store.strict and pair[0] in _ITERATED]
    asked = [pair for pair in criteria_among(parameters) if pair not in repeated]
    keys = [Key(type, id) for id in criteria.select(store, type, asked)]
    sorts = [code for name, value in parameters if name == "_sort" for code in value.split(",")]
    for code in reversed(sorts):
        keys = _sorted(store, type, keys, code)
    page = keys[offset : offset + count]
    modes = dict.fromkeys(page, "match")
    for name, value in parameters:
        if name in {"_include", "_revinclude"}:
            for key in _included(store, type, page, name, value):
                modes.setdefault(key, "include")
    _include_repeatedly(store, repeated, modes)

    def link(relation: str, start: int) -> dict[str, str]:
        kept = [pair for pair in (*parameters, *linked) if pair[0] != "_offset"]
        query = urlencode(kept + [("_offset", str(start))] * bool(start))
        return {"relation": relation, "url": f"{base}/{type}?{query}".removesuffix("?")}

    links = [link("self", offset)]
    if count and offset + count < len(keys):
        links.append(link("next", offset + count))
    if count and offset:
        links.append(link("previous", max(0, offset - count)))
    entries = [
        {
            "fullUrl": f"{base}/{quote(str(key))}",
            "resource": store.resources[key],
            "search": {"mode": mode},
        }
        for key, mode in modes.items()
    ]
    bundle = {"resourceType": "Bundle", "type": "searchset", "total": len(keys), "link": links}
    return bundle | ({"entry": entries} if entries else {})


def _whole(parameters: dict[str, str], name: str, default: int) -> int:
    text = parameters.get(name, str(default))
    if not text.isdecimal() or len(text) > 12:
        raise Refusal(f"{name} takes a whole number")
    return int(text)


def _sorted(store: Store, type: str, keys: list[Key], order: str) -> list[Key]:
    code, descending = order.removeprefix("-"), order.startswith("-")
    kind = parameter_of(type, code).type

    def values(node: Node) -> list[Any]:
        if kind in {"quantity", "number"}:
            return list(matching.range_of(node) or ())
        if kind == "token":
            return [code for _, code in matching.codes(node)]
        return [text.casefold() for text in matching.strings(node)]

    def values_of(key: Key) -> list[Any]:
        if kind == "date":
            return [moment for span in store.periods(key, code) for moment in span]
        return [value for node in store.elements(key, code) for value in values(node)]

    first = max if descending else min
    ranks = {key: first(found) for key in keys if (found := values_of(key))}
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=descending)
    return ranked + [key for key in keys if key not in ranks]


def _include_repeatedly(store: Store, parameters: Parameters, modes: dict[Key, str]) -> None:
    """Apply each `:iterate` to all that is in the result, until that adds nothing."""
    newest = list(modes)
    while parameters:
        found: list[Key] = []
        for name, value in parameters:
            name = name.removesuffix(":iterate")
            source = value.partition(":")[0]
            types = [source] if name == "_include" else sorted({key.type for key in newest})
            for type in types or [source]:
                keys = [key for key in newest if key.type == type]
                found += _included(store, type, keys, name, value)
        if not (newest := [key for key in found if key not in modes]):
            return
        modes.update(dict.fromkeys(newest, "include"))


def _included(store: Store, type: str, page: list[Key], name: str, value: str) -> list[Key]:
    if store.strict and name == "_include" and value in ("*", f"{type}:*"):
        codes = [p.code for p in supported(type).values() if p.type == "reference"]
        return [key for c in codes for key in _included(store, type, page, name, f"{type}:{c}")]
    source, code, wanted, *rest = [*value.split(":"), "", ""]
    if not code or any(rest) or (name == "_include" and source != type):
        advice = "To go on from an included resource, write _include:iterate." if code else ""
        raise Refusal(f"{name}={value} is not supported: write Type:parameter", advice=advice)
    targets = criteria.targets_of(source, code, wanted)
    if name == "_revinclude":
        index = store.referrers(source, code)
        ids = {id for key in page if type in targets for id in index.get(str(key), ())}
        return [Key(source, id) for id in sorted(ids, key=store.ids(source).__getitem__)]
    keys = (key_of(reference) for key in page for reference in store.references(key, code))
    return [key for key in keys if key.type in targets and key in store.resources]
