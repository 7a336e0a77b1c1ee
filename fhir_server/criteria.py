"""Finds the resources that a search's criteria select."""

from collections.abc import Hashable, Iterable, Mapping

from clinsuite.fhir_server import matching
from clinsuite.fhir_server.parameters import check_type, parameter_of, supported
from clinsuite.fhir_server.refusal import Refusal
from clinsuite.fhir_server.resources import Key, key_of, relative
from clinsuite.fhir_server.store import Store
from clinsuite.validators.fhir.definitions import base_r4


def select(store: Store, type: str, criteria: list[tuple[str, str]]) -> list[str]:
    """Return the ids that fit the criteria, in the order of creation."""
    # Searching here first refuses what is not supported, wherever the resources are kept.
    here = matches_here(store, type, criteria)
    found = store.matches_elsewhere(type, criteria)
    return sorted(here if found is None else found, key=store.ids(type).__getitem__)


def matches_here(store: Store, type: str, criteria: list[tuple[str, str]]) -> set[str]:
    """Return the ids that fit, with the changes of a running transaction."""
    selections = sorted((selected(store, type, name, value) for name, value in criteria), key=len)
    return set.intersection(*selections) if selections else set(store.ids(type))


def selected(store: Store, type: str, name: str, value: str) -> set[str]:
    def derive() -> set[str]:
        if name.startswith("_has:"):
            return _referred_to(store, type, name, value)
        if "." in name:
            return _chained(store, type, name, value)
        return _plain(store, type, name, value)

    return store.derived((type, name, value), derive)


def targets_of(type: str, code: str, wanted: str = "") -> Iterable[str]:
    """Return the types that a reference parameter leads to, or the wanted one of them."""
    parameter = parameter_of(type, code)
    if parameter.type != "reference":
        raise Refusal(f"{type}'s search parameter {code!r} is not a reference")
    targets = parameter.targets or base_r4().resource_types
    if wanted and wanted not in targets:
        raise Refusal(f":{wanted} is not supported for {type}'s search parameter {code!r}")
    return [wanted] if wanted else targets


def _plain(store: Store, type: str, name: str, value: str) -> set[str]:
    code, _, modifier = name.partition(":")
    kind = parameter_of(type, code).type
    values = [part for part in matching.split(value, ",") if part]
    ids = store.ids(type)
    if modifier == "missing":
        if value not in {"true", "false"}:
            raise Refusal(f"{name} takes true or false")
        return {id for id in ids if bool(store.elements(Key(type, id), code)) == (value == "false")}
    if (kind, modifier) == ("token", "not"):
        return ids.keys() - selected(store, type, code, value)
    if name == "_id":
        return {id for id in map(matching.unescaped, values) if id in ids} | {
            key.id for key in map(key_of, values) if key.type == type and key.id in ids
        }
    if (kind, modifier) == ("token", ""):
        return _found_under(store.coded(type, code), map(matching.token_of, values))
    if kind == "reference" and modifier != "identifier":
        targets = targets_of(type, code, modifier)
        references = (
            spelling
            for text in map(relative, map(matching.unescaped, values))
            for spelling in ([text] if "/" in text else [text, *(f"{t}/{text}" for t in targets)])
        )
        return _referring(store, type, code, references)
    assert store.now.tzinfo
    tests = [matching.matcher(kind, modifier, part, store.now.tzinfo) for part in values]
    return {
        id
        for id in ids
        if any(test(node) for node in store.elements(Key(type, id), code) for test in tests)
    }


def _referring(store: Store, type: str, code: str, references: Iterable[str]) -> set[str]:
    return _found_under(store.referrers(type, code), references)


def _found_under(index: Mapping[Hashable, set[str]], terms: Iterable[Hashable]) -> set[str]:
    """Return the ids under any of the terms. The set is valid until the next write."""
    found = [index[term] for term in terms if index.get(term)]
    return found[0] if len(found) == 1 else set().union(*found)


def _chained(store: Store, type: str, name: str, value: str) -> set[str]:
    link, _, inner = name.partition(".")
    code, _, wanted = link.partition(":")
    _check_one_level(name, inner)
    inner_code = inner.partition(":")[0]
    targets = [t for t in targets_of(type, code, wanted) if inner_code in supported(t)]
    if not targets:
        raise Refusal(f"nothing that {link!r} refers to has the search parameter {inner_code!r}")
    references = (f"{t}/{id}" for t in targets for id in selected(store, t, inner, value))
    return _referring(store, type, code, references)


def _referred_to(store: Store, type: str, name: str, value: str) -> set[str]:
    if name.count(":") < 3:
        raise Refusal(f"{name!r} is not of the form _has:Type:reference:parameter")
    _, source, code, inner = name.split(":", 3)
    _check_one_level(name, inner)
    check_type(source)
    targets_of(source, code, type)
    keys = (
        key_of(reference)
        for id in selected(store, source, inner, value)
        for reference in store.references(Key(source, id), code)
    )
    return {key.id for key in keys if key.type == type and key in store.resources}


def _check_one_level(name: str, inner: str) -> None:
    if "." in inner or inner.startswith("_has:"):
        raise Refusal(f"{name!r} is not supported: chains and _has go one level deep")
