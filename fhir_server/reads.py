"""Answers a strict server's reads: resources, their versions, and searches."""

from typing import Any

from clinsuite.fhir_server import subsets
from clinsuite.fhir_server.calls import Call
from clinsuite.fhir_server.layers import VersionedStore
from clinsuite.fhir_server.parameters import check_type
from clinsuite.fhir_server.queries import check_filled, compartment
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Key, Resource
from clinsuite.fhir_server.search import Parameters, check_format, search
from clinsuite.fhir_server.writes import current

PAGE_SIZE = 20
MAX_PAGE_SIZE = 200

_FORMS = "Read Type/id, Type/id/_history, Type?criteria, Patient/id/Type or metadata."


def read(store: VersionedStore, call: Call, base: str) -> Resource:
    steps, parameters = call.steps, call.parameters
    if steps:
        check_type(steps[0], 404)
    match steps if not any(step.startswith("$") for step in steps) else []:
        case [type]:
            return _search(store, type, parameters, base)
        case [type, id] if id != "_history":
            return _subset(current(store, Key(type, id)), parameters)
        case [type, id, "_history"]:
            check_format(parameters)
            return _history(store, Key(type, id), base)
        case [type, id, "_history", version]:
            return _subset(_version(store, Key(type, id), version), parameters)
        case [owner, id, type]:
            check_type(type, 404)
            criterion = compartment(owner, id, type)
            current(store, Key(owner, id))
            return _search(store, type, [criterion, *parameters], base)
    raise Refusal(f"GET /{'/'.join(steps)} is not supported", 405, advice=_FORMS)


def _search(store: VersionedStore, type: str, parameters: Parameters, base: str) -> Resource:
    subset, rest = subsets.split_off(parameters)
    cut = subsets.cutter(type, subset)
    check_filled(store, type, rest)
    bundle = search(
        store, type, rest, base, page_size=PAGE_SIZE, max_page_size=MAX_PAGE_SIZE, linked=subset
    )
    for entry in bundle.get("entry", ()):
        if entry["search"]["mode"] == "match":
            entry["resource"] = cut(entry["resource"])
    return bundle


def _subset(resource: Resource, parameters: Parameters) -> Resource:
    subset, rest = subsets.split_off(parameters)
    check_format([pair for pair in rest if pair != ("_summary", "false")])
    return subsets.cutter(resource["resourceType"], subset)(resource)


def _version(store: VersionedStore, key: Key, version: str) -> Resource:
    for number, resource in store.versions(key).items():
        if str(number) == version:
            if resource is None:
                raise Refusal(f"version {version} of {key} is its deletion", 410)
            return resource
    raise Refusal(f"there is no version {version!r} of {key}", 404)


def _history(store: VersionedStore, key: Key, base: str) -> Resource:
    if not (versions := store.versions(key)):
        raise Refusal(f"there is no {key}", 404)

    def entry(number: int) -> dict[str, Any]:
        resource = versions[number]
        status = "200 OK" if versions.get(number - 1) else "201 Created"
        return {
            "fullUrl": f"{base}/{key}",
            **({"resource": resource} if resource else {}),
            "request": {"method": "PUT" if resource else "DELETE", "url": str(key)},
            "response": {
                "status": status if resource else "204 No Content",
                "etag": f'W/"{number}"',
            },
        }

    entries = [entry(number) for number in reversed(versions)]
    return {"resourceType": "Bundle", "type": "history", "total": len(entries), "entry": entries}
