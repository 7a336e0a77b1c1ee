"""Turns a strict server's writes into the plain creates, updates and deletes of a transaction."""

import re
from urllib.parse import quote, urlencode

from clinsuite.fhir_server import conditions
from clinsuite.fhir_server.calls import Call
from clinsuite.fhir_server.layers import VersionedStore
from clinsuite.fhir_server.parameters import check_type
from clinsuite.fhir_server.patching import patched
from clinsuite.fhir_server.refusal import Flaw, Refusal
from clinsuite.fhir_server.resources import ID, Key, Resource, key_of, with_references
from clinsuite.fhir_server.subsets import is_subset
from clinsuite.fhir_server.transaction import Entry

_FORMS = "Write with POST Type, or with PUT, PATCH or DELETE on Type/id or Type?criteria."


def current(store: VersionedStore, key: Key) -> Resource:
    if key in store.resources:
        return store.resources[key]
    if store.versions(key):
        raise Refusal(f"{key} was deleted", 410)
    raise Refusal(f"there is no {key}", 404)


def entry_of(store: VersionedStore, call: Call, base: str) -> Entry | None:
    """Return what the call writes, or None for the deletion of what is already gone."""
    method, steps = call.method, call.steps
    if steps:
        check_type(steps[0], 404)
    is_by_id = len(steps) == 2 and method != "POST" and not call.parameters
    if not is_by_id and not (len(steps) == 1 and (method == "POST" or call.parameters)):
        query = "?…" * bool(call.parameters)
        raise Refusal(f"{method} /{'/'.join(steps)}{query} is not supported", 405, advice=_FORMS)
    type, condition = steps[0], urlencode(call.parameters, quote_via=quote)
    if call.if_none_exist and method != "POST":
        raise Refusal("ifNoneExist goes with POST only")
    if method == "POST":
        if condition and call.if_none_exist:
            raise Refusal("give the condition in the url or as ifNoneExist, not in both")
        return _create(store, call, _resource(type, call.body, base), condition)
    key = Key(type, steps[1]) if is_by_id else _match(store, type, condition)
    if method == "PUT":
        return _update(store, call, key, _resource(type, call.body, base))
    if key is None:
        raise Refusal(f"no {type} matches the condition", 404)
    if method == "DELETE" and key not in store.resources and store.versions(key):
        return None
    resource = current(store, key)
    _check_version(store, key, call.if_match, 412)
    if method == "DELETE":
        return Entry(method, key, {}, None, None)
    return _update(store, call, key, _resource(type, patched(resource, call.body), base))


def _create(store: VersionedStore, call: Call, resource: Resource, condition: str = "") -> Entry:
    type = resource["resourceType"]
    # Other entries may refer to this one by these names, unless they are those of another resource.
    id = resource.get("id", "")
    id = "" if store.versions(Key(type, str(id))) else id
    full_url = call.full_url if not store.versions(key_of(str(call.full_url))) else None
    if_none_exist = condition or call.if_none_exist
    return Entry("POST", Key(type, ""), resource | {"id": id}, full_url or "", if_none_exist)


def _update(store: VersionedStore, call: Call, key: Key | None, resource: Resource) -> Entry:
    type, id = resource["resourceType"], resource.get("id")
    if key is None:
        if call.if_match:
            raise Refusal(f"no {type} matches the condition, so none has that version", 412)
        if id is None:
            return _create(store, call, resource)
        if (key := Key(type, str(id))) in store.resources:
            raise Refusal(f"{key} exists, but does not match the condition", 409)
    if id != key.id and (id is not None or not call.parameters):
        flaw = Flaw(f"{type}.id", f"It must be {key.id!r}, not {id!r:.80}.")
        raise Refusal(f"the {type} was not saved", flaws=[flaw])
    if not ID.fullmatch(key.id):
        flaw = Flaw(f"{type}.id", "An id has 1 to 64 of the characters A-Z a-z 0-9 - .")
        raise Refusal(f"the {type} was not saved", flaws=[flaw])
    _check_version(store, key, call.if_match, 412)
    if key in store.resources:
        _check_version(store, key, resource.get("meta", {}).get("versionId"), 409)
    return Entry("PUT", key, resource | {"id": key.id}, call.full_url or "", None)


def _match(store: VersionedStore, type: str, condition: str) -> Key | None:
    keys = conditions.matches_of(store, type, condition)
    if len(keys) > 1:
        raise Refusal(f"the condition matches {len(keys)} resources, and must match one", 412)
    return keys[0] if keys else None


def _check_version(store: VersionedStore, key: Key, given: object, status: int) -> None:
    if not given:
        return
    version = re.sub(r'^(W/)?"|"$', "", str(given))
    latest = max(store.versions(key), default=None)
    if version != str(latest) and not (version == "*" and key in store.resources):
        state = f"is at version {latest}" if latest else "does not exist"
        problem = f"{key} {state}, and the request is for {version!r:.80}. Read it again."
        raise Refusal(
            "version conflict", status, flaws=[Flaw(f"{key.type}.meta.versionId", problem)]
        )


def _resource(type: str, body: object, base: str) -> Resource:
    found = body.get("resourceType") if isinstance(body, dict) else None
    if not isinstance(body, dict) or found != type:
        flaw = Flaw(
            type, f"The body must be an object with resourceType {type}, not {found!r:.80}."
        )
    elif not isinstance(body.get("meta", {}), dict):
        flaw = Flaw(f"{type}.meta", "It must be an object.")
    elif is_subset(body):
        flaw = Flaw(f"{type}.meta.tag", "It is SUBSETTED. Read the whole resource first.")
    else:
        resource: Resource = with_references(body, lambda to: to.removeprefix(f"{base}/"))
        return resource
    raise Refusal(f"the {type} was not saved", flaws=[flaw])
