"""Resolves searches that stand for one resource: `If-None-Exist` and conditional references.

A transaction resolves conditional references last, as R4 says, so they also find what it writes. In
a batch or a single write, where R4 allows none, such a reference stays text.
"""

import re
from collections.abc import Collection
from urllib.parse import parse_qsl

from clinsuite.fhir_server import criteria
from clinsuite.fhir_server.queries import check_filled, parameters_in
from clinsuite.fhir_server.refusal import Flaw, Refusal
from clinsuite.fhir_server.resources import Key, relative, texts_in, with_references
from clinsuite.fhir_server.search import criteria_among, filled
from clinsuite.fhir_server.store import Store
from clinsuite.validators.fhir.definitions import base_r4
from clinsuite.validators.fhir.validation import read_document

MAX_ROUNDS = 10
"""This many conditional references may each depend on the one before."""

# Clients put the type or the whole URL before the query, although R4 asks for the query alone.
_BEFORE_QUERY = re.compile(r"^[^=?]*\?")


def existing(store: Store, type: str, condition: object) -> Key | None:
    """Return the resource that makes a conditional create needless."""
    if not isinstance(condition, str):
        raise Refusal("ifNoneExist is not a string")
    keys = matches_of(store, type, condition)
    if len(keys) > 1:
        raise Refusal(f"ifNoneExist {condition!r:.200} matches {len(keys)} resources", 412)
    return keys[0] if keys else None


def resolve_references(store: Store, keys: Collection[Key]) -> None:
    """Replace each `Type?query` in these resources by a reference to its one match."""
    written = {key: store.resources[key] for key in keys if key.type != "Bundle"}
    searches = {
        key: [
            text for name, text in texts_in(resource) if name == "reference" and searched_type(text)
        ]
        for key, resource in written.items()
    }
    holders = {search: key for key in searches for search in searches[key]}
    targets: dict[str, str] = {}
    # A search may go through a reference that is itself conditional, so it is run again.
    for _ in range(MAX_ROUNDS):
        matches = {search: matches_of(store, searched_type(search), search) for search in holders}
        found = {search: str(keys[0]) for search, keys in matches.items() if len(keys) == 1}
        if found == targets:
            break
        targets.clear()
        targets.update(found)
        for key in filter(searches.get, searches):
            store.put(key, with_references(written[key], lambda to: targets.get(to, to)))
    else:
        raise Refusal(f"conditional references depend on each other over {MAX_ROUNDS} steps")
    for search, matched in matches.items():
        if len(matched) != 1:
            problem = f"{len(matched)} resources" if matched else "no resource"
            raise Refusal(
                f"{holders[search]}: the conditional reference {search!r:.200} matches {problem}",
                412 if matched else 400,
                flaws=_flaws(store, holders[search], search) if store.strict else (),
            )


def _flaws(store: Store, key: Key, search: str) -> list[Flaw]:
    root = read_document(store.resources[key], base_r4()).root
    nodes = root.descendants() if root else ()
    return [Flaw(node.path, "It must match one.") for node in nodes if node.value == search][:1]


def searched_type(reference: str) -> str:
    """Return the type that a conditional reference searches, or nothing for a plain one."""
    type, mark, _ = relative(reference).removeprefix("/").partition("?")
    return type if mark and type in base_r4().resource_types else ""


def matches_of(store: Store, type: str, search: str) -> list[Key]:
    """Return the resources that a condition selects."""
    query = _BEFORE_QUERY.sub("", search)
    asked = criteria_among(parameters_in(query) if store.strict else filled(parse_qsl(query)))
    check_filled(store, type, asked)
    if not asked:
        # It would match whichever resource happens to be there.
        raise Refusal(f"the condition {search!r:.200} has no search parameter with a value")
    try:
        return [Key(type, id) for id in criteria.matches_here(store, type, asked)]
    except Refusal as refusal:
        raise refusal.within(f"the condition {search!r:.200}") from None
