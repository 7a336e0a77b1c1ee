"""Finds the resources that a search's criteria select."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping

from clinsuite.fhir_server import matching
from clinsuite.fhir_server.parameters import check_type, parameter_of, supported
from clinsuite.fhir_server.refusal import Refusal, nearest_known
from clinsuite.fhir_server.resources import Key, key_of, relative
from clinsuite.fhir_server.store import Store
from clinsuite.validators.fhir.definitions import base_r4

MAX_LINKS = 4
"""A strict store follows this many references in one chain or `_has`."""


def select(store: Store, type: str, criteria: list[tuple[str, str]]) -> list[str]:
    """Return the ids that fit the criteria, in the order of creation."""
    # Searching here first refuses what is not supported, wherever the resources are kept.
    here = matches_here(store, type, criteria)
    found = store.matches_elsewhere(type, criteria)
    return sorted(here if found is None else found, key=store.ids(type).__getitem__)


def matches_here(store: Store, type: str, criteria: list[tuple[str, str]]) -> set[str]:
    """Return the ids that fit, with the changes of a running transaction."""
    selections, scans = [], []
    for name, value in criteria:
        if test := _test_of(store, type, name, value):
            scans.append((name, value, test))
        else:
            selections.append(selected(store, type, name, value))
    if scans and not selections:
        selections.append(selected(store, type, *scans.pop(0)[:2]))
    found = set.intersection(*sorted(selections, key=len)) if selections else set(store.ids(type))
    # What has no index is tested only on the resources that the indexes leave.
    for _, _, test in scans:
        found = set(filter(test, found))
    return found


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
        references = [p.code for p in supported(type).values() if p.type == "reference"]
        raise Refusal(
            f"{type}'s search parameter {code!r} is not a reference",
            advice=nearest_known(code, references) if references else "",
        )
    targets = parameter.targets or base_r4().resource_types
    if wanted and wanted not in targets:
        raise Refusal(
            f":{wanted} is not supported for {type}'s search parameter {code!r}",
            advice=nearest_known(wanted, [*targets, "identifier", "missing"]),
        )
    return [wanted] if wanted else targets


def _test_of(store: Store, type: str, name: str, value: str) -> Callable[[str], bool] | None:
    """Return the test of an id for a criterion, or None if an index answers the criterion."""
    if name.startswith("_has:") or "." in name:
        return None
    code, _, modifier = name.partition(":")
    kind = parameter_of(type, code).type
    if modifier == "missing":
        if value not in {"true", "false"}:
            raise Refusal(f"{name} takes true or false")
        return lambda id: bool(store.elements(Key(type, id), code)) == (value == "false")
    if (kind, modifier) == ("token", "not"):
        excluded = selected(store, type, code, value)
        return lambda id: id not in excluded
    if (kind, modifier) == ("token", "") or (kind == "reference" and modifier != "identifier"):
        return None
    assert store.now.tzinfo
    values = filter(None, matching.split(value, ","))
    if (kind, modifier) == ("date", ""):
        dates = [matching.date_matcher(matching.unescaped(v), store.now.tzinfo) for v in values]
        return lambda id: any(
            test(span) for span in store.periods(Key(type, id), code) for test in dates
        )
    tests = [matching.matcher(kind, modifier, part, store.now.tzinfo) for part in values]
    return lambda id: any(
        test(node) for node in store.elements(Key(type, id), code) for test in tests
    )


def _plain(store: Store, type: str, name: str, value: str) -> set[str]:
    ids = store.ids(type)
    if test := _test_of(store, type, name, value):
        return set(filter(test, ids))
    code, _, modifier = name.partition(":")
    values = [part for part in matching.split(value, ",") if part]
    if name == "_id":
        return {id for id in map(matching.unescaped, values) if id in ids} | {
            key.id for key in map(key_of, values) if key.type == type and key.id in ids
        }
    if parameter_of(type, code).type == "token":
        return _found_under(store.coded(type, code), map(matching.token_of, values))
    targets = targets_of(type, code, modifier)
    references = (
        spelling
        for text in map(relative, map(matching.unescaped, values))
        for spelling in ([text] if "/" in text else [text, *(f"{t}/{text}" for t in targets)])
    )
    return _referring(store, type, code, references)


def _referring(store: Store, type: str, code: str, references: Iterable[str]) -> set[str]:
    return _found_under(store.referrers(type, code), references)


def _found_under(index: Mapping[Hashable, set[str]], terms: Iterable[Hashable]) -> set[str]:
    """Return the ids under any of the terms. The set is valid until the next write."""
    found = [ids for term in terms if (ids := index.get(term))]
    return found[0] if len(found) == 1 else set().union(*found)


def _chained(store: Store, type: str, name: str, value: str) -> set[str]:
    link, _, inner = name.partition(".")
    code, _, wanted = link.partition(":")
    _check_depth(store, name, inner)
    inner_code = re.split("[:.]", inner)[0]
    candidates = sorted(targets_of(type, code, wanted))
    if inner.startswith("_has:") and inner.count(":") > 2:
        targets = [t for t in candidates if t in targets_of(*inner.split(":")[1:3])]
    else:
        targets = [t for t in candidates if inner_code in supported(t)]
    if not targets:
        raise Refusal(
            f"nothing that {link!r} refers to has the search parameter {inner_code!r}",
            advice=nearest_known(inner_code, {code for t in candidates for code in supported(t)}),
        )
    references = (f"{t}/{id}" for t in targets for id in selected(store, t, inner, value))
    return _referring(store, type, code, references)


def _referred_to(store: Store, type: str, name: str, value: str) -> set[str]:
    if name.count(":") < 3:
        raise Refusal(f"{name!r} is not of the form _has:Type:reference:parameter")
    _, source, code, inner = name.split(":", 3)
    _check_depth(store, name, inner)
    check_type(source)
    targets_of(source, code, type)
    keys = (
        key_of(reference)
        for id in selected(store, source, inner, value)
        for reference in store.references(Key(source, id), code)
    )
    return {key.id for key in keys if key.type == type and key in store.resources}


def _check_depth(store: Store, name: str, inner: str) -> None:
    if store.strict:
        if name.count(".") + name.count("_has:") > MAX_LINKS:
            raise Refusal(f"{name!r:.200} follows more than {MAX_LINKS} references")
    elif "." in inner or inner.startswith("_has:"):
        raise Refusal(f"{name!r} is not supported: chains and _has go one level deep")
