"""Keeps the resources by which the query found each patient."""

import json
from collections import defaultdict
from collections.abc import Sequence

from clinsuite.fhir_server.resources import Key, key_of, texts_in
from clinsuite.fhir_server.server import FhirServer

MAX_PATIENTS = 200
MAX_RESOURCES = 3
MAX_CHARACTERS = 2_000


def matches(server: FhirServer, found: Sequence[str]) -> dict[str, list[str]]:
    """Return as JSON each patient's resources that the query received.

    A query that asks for patients with `_has` receives none, and then all of them count.
    """
    wanted, resources = set(found[:MAX_PATIENTS]), server.store.resources
    own: dict[str, list[Key]] = defaultdict(list)
    for key, resource in resources.items() if wanted else ():
        targets = {key_of(text) for name, text in texts_in(resource) if name == "reference"}
        for id in wanted & {target.id for target in targets if target.type == "Patient"}:
            own[id].append(key)
    return {
        id: [
            json.dumps(resources[key], ensure_ascii=False, default=str)[:MAX_CHARACTERS]
            for key in ([k for k in own[id] if k in server.returned] or own[id])[:MAX_RESOURCES]
        ]
        for id in found
        if id in own
    }
