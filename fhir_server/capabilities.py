"""Describes the record server in a CapabilityStatement that is short enough for a model to read."""

from typing import Any

from clinsuite.fhir_server.admission import Admission
from clinsuite.fhir_server.layers import VersionedStore
from clinsuite.fhir_server.parameters import supported
from clinsuite.fhir_server.reads import MAX_PAGE_SIZE, PAGE_SIZE
from clinsuite.fhir_server.resources import Resource

_MANUAL = (
    "Every R4 resource type offers read, vread, history, search, create, update, patch and delete. "
    "The types that have records or profiles are listed, each with its search parameters. "
    "Searches take _id, _lastUpdated, chains, _has, _include, _revinclude, _sort, _elements, "
    f"_summary and _count (default {PAGE_SIZE}, at most {MAX_PAGE_SIZE}). "
    "POST Type?criteria creates only if nothing matches. PATCH takes a JSON Patch, also as "
    '{"patch": [...]}, or a FHIRPath Patch. Every write is validated.'
)


def capabilities(store: VersionedStore, admission: Admission, base: str) -> Resource:
    def offer(type: str) -> dict[str, Any]:
        codes = sorted(code for code in supported(type) if not code.startswith("_"))
        profiles = admission.profiles_of(type)
        return {
            "type": type,
            **({"supportedProfile": profiles} if profiles else {}),
            "documentation": " ".join(codes) or "_id",
        }

    profiled = {type for type in admission.profiles.values() if type}
    types = sorted({*store.shared.types, *profiled, "Patient"})
    rest = {
        "mode": "server",
        "documentation": _MANUAL,
        "resource": list(map(offer, types)),
        "interaction": [{"code": "transaction"}, {"code": "batch"}],
    }
    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": store.now.isoformat(),
        "kind": "instance",
        "implementation": {"description": "Patient records", "url": base},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "patchFormat": ["application/json-patch+json", "application/fhir+json"],
        "rest": [rest],
    }
