"""Finds where a generator wrote almost what the query asks for."""

import re
from collections.abc import Collection, Iterator
from itertools import islice

from rapidfuzz import fuzz, process

from clinsuite.fhir_server import matching
from clinsuite.fhir_server.criteria import selected
from clinsuite.fhir_server.parameters import supported
from clinsuite.fhir_server.resources import Key, Resource, key_of, texts_in
from clinsuite.fhir_server.server import FhirServer
from clinsuite.fhir_server.store import Store
from clinsuite.validators.evidence import Evidence, evidence

MAX_SHOWN = 6
MAX_COMPARED = 200
MIN_SIMILARITY = 88

_LITERAL = re.compile(r"""(["'])([^"'\n]{2,300})\1""")
_NAMING = frozenset({"profile", "system", "url", "code", "valueCode", "unit"})
# A query may accept several ways to write a fact, and a generator needs only one of them.
_ONLY_WHERE_NOBODY_IS_FOUND = ("cohort.no_value", "cohort.other_type", "cohort.no_patient")


def near_misses(server: FhirServer, service_code: str, found_someone: bool) -> list[Evidence]:
    store = server.store
    types = {key.type for key in store.resources} - {"Patient"}
    if not types:
        return [evidence("cohort.nothing_written")]
    searched = [*_in_searches(server, types)]
    explained = " ".join(hint.args.get("written", "") for hint in searched)
    in_code = (h for h in _in_code(store, service_code) if h.args["written"] not in explained)
    hints = [
        *islice(_overwritten(store), 1),
        *searched,
        *islice(_without_patient(store), 1),
        *in_code,
    ]
    if found_someone:
        hints = [hint for hint in hints if hint.key not in _ONLY_WHERE_NOBODY_IS_FOUND]
    return list({repr(hint): hint for hint in hints}.values())[:MAX_SHOWN]


def _in_searches(server: FhirServer, written_types: set[str]) -> Iterator[Evidence]:
    asked: dict[tuple[str, str], list[str]] = {}
    for type, criteria in server.searched.items():
        for name, value in criteria:
            source, code = name.split(":", 3)[1::2] if name.startswith("_has:") else (type, name)
            asked.setdefault((source, code), []).extend(filter(None, matching.split(value, ",")))
    asked_types = {*server.searched, *(type for type, _ in asked)} - {"Patient"}
    if (absent := asked_types - written_types) and (unasked := written_types - asked_types):
        names = {"written": ", ".join(sorted(unasked)), "asked": ", ".join(sorted(absent))}
        yield Evidence("cohort.other_type", names)
    for (type, code), values in asked.items():
        parameter = supported(type).get(code)
        is_name = parameter and parameter.type in {"token", "uri"} and code != "_id"
        if is_name and values and type in written_types:
            yield from _in_parameter(server.store, type, code, values[:MAX_COMPARED])


def _in_parameter(store: Store, type: str, code: str, asked: list[str]) -> Iterator[Evidence]:
    hits = {value: selected(store, type, code, value) for value in asked}
    unmet = [matching.unescaped(value) for value, ids in hits.items() if not ids]
    wanted = set().union(*hits.values())
    with_system = any("|" in value for value in asked)
    written = {
        f"{system}|{value}" if system and with_system else value: None
        for id in store.ids(type)
        if id not in wanted
        for node in store.elements(Key(type, id), code)
        for system, value in matching.codes(node)
    }
    if not written and not wanted:
        yield evidence("cohort.no_value", type=type, parameter=code, asked=unmet[0])
    by_word = {_last_word(value): value for value in unmet}
    values = list(written)[:MAX_COMPARED]
    pairs = [(value, by_word[word]) for value in values if (word := _last_word(value)) in by_word]
    # While some resources are found, another code is more likely meant than misspelt.
    if not pairs and not wanted:
        pairs = [(value, _nearest(value, unmet, 0)) for value in values]
    key = "cohort.other_profile" if code == "_profile" else "cohort.other_value"
    for value, nearest in pairs:
        yield evidence(key, parameter=code, written=value, asked=nearest)


def _in_code(store: Store, service_code: str) -> Iterator[Evidence]:
    """Yield near misses among the query's string literals, as queries filter much in Python."""
    written = {
        text: None
        for resource in store.resources.values()
        for name, text in texts_in(resource)
        if name in _NAMING
    }
    literals = {
        part for match in _LITERAL.finditer(service_code) for part in re.split("[|,=&]", match[2])
    }
    unmet = sorted(literals - written.keys() - {""})
    # The host and the folders are the same in all of a criterion's URLs.
    by_end = {literal.rpartition("/")[2]: literal for literal in unmet if literal[-1:] != "/"}
    by_letters = {_letters(literal): literal for literal in unmet if _letters(literal)}
    for text in islice((text for text in written if text not in literals), MAX_COMPARED):
        if "://" in text:
            nearest = by_end.get(_nearest(text.rpartition("/")[2], by_end, MIN_SIMILARITY), "")
            # The query may put the same URL together from parts.
            nearest = "" if text.endswith(nearest.rpartition("}")[2]) else nearest
        else:
            nearest = by_letters.get(_letters(text), "")
        if nearest:
            yield evidence("cohort.other_literal", written=text, asked=nearest)


def _overwritten(store: Store) -> Iterator[Evidence]:
    for key, first in store.replaced.items():
        for patient in sorted(_patients_of(first) - _patients_of(store.resources.get(key, {}))):
            yield evidence("cohort.overwritten", resource=str(key), patient=patient)


def _patients_of(resource: Resource) -> set[str]:
    targets = (key_of(text) for name, text in texts_in(resource) if name == "reference")
    return {target.id for target in targets if target.type == "Patient"}


def _without_patient(store: Store) -> Iterator[Evidence]:
    for key, resource in store.resources.items():
        if "patient" in supported(key.type):
            references = [text for name, text in texts_in(resource) if name == "reference"]
            targets = map(key_of, references)
            if not any(to.type == "Patient" and to in store.resources for to in targets):
                written = ", ".join(references) or "–"
                yield evidence("cohort.no_patient", type=key.type, written=written)


def _nearest(text: str, candidates: Collection[str], least: int) -> str:
    best = process.extractOne(text[:400], list(candidates), scorer=fuzz.ratio, score_cutoff=least)
    return best[0] if best else ""


def _last_word(value: str) -> str:
    return _letters(re.split("[|/]", value)[-1])


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()
